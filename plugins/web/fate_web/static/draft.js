// The workshop's draft. The YAML is the only copy: each tap rewrites it, and all else is drawn from it.
import { one } from "./dom.js";
import { python } from "./python.js";
import { small } from "./storage.js";

/** @import { Outcome, Rules } from "./types.js" */

const PAUSE_MS = 250;
let typing = 0;
let edits = Promise.resolve();

export const draft = {
  /** The last that had no mistake. @type {Rules | null} */
  rules: null,
  /** @type {{line: number, text: string}[]} */
  problems: [],
  isValid: false,
  isKept: true,
  failure: "",
  /** What came of the last tap in each part of the page. @type {Record<string, string[]>} */
  news: {},
  draw: () => {},
};

export const editor = () => /** @type {HTMLTextAreaElement} */ (one("#yaml"));

export async function check() {
  const source = editor().value;
  const { value, failure } = await python({ part: "workshop", method: "check", args: [source] });
  if (source !== editor().value) return;
  draft.failure = failure ?? "";
  if (value)
    Object.assign(draft, {
      problems: value.problems,
      isValid: Boolean(value.rules),
      rules: value.rules ?? draft.rules,
    });
  draft.draw();
}

function keep() {
  draft.isKept = small.set("draft", editor().value);
  draft.draw();
}

export function typed() {
  keep();
  clearTimeout(typing);
  typing = setTimeout(check, PAUSE_MS);
}

/** @param {string} source */
export function replace(source) {
  editor().value = source;
  keep();
  return check();
}

/**
 * One at a time, each on the text as the last one left it.
 * @type {(method: string, args: unknown[], upload?: File) => Promise<Outcome>}
 */
export function edit(method, args, upload) {
  const done = edits.then(async () => {
    for (;;) {
      const source = editor().value;
      const outcome = await python({ part: "workshop", method, args: [source, ...args], upload });
      if (source !== editor().value) continue; // it was typed in meanwhile
      if (!outcome.failure) await replace(outcome.value.source ?? outcome.value);
      return outcome;
    }
  });
  edits = done.then(() => {});
  return done;
}
