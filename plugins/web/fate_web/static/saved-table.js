// Keeps Python's database file and the browser's storage in step. Nothing is answered before it is saved.
import { PAGE_BYTES, readFile, readHead, save } from "./storage.js";

export const FOLDER = "/game";
const FILE = `${FOLDER}/fatewright.db`;
const BUILD = new URL(".", import.meta.url).href;
const ATTEMPTS = 20;

export class SavedTable {
  /** @type {string | undefined} The one that the file holds. Empty before the first save. */
  #revision;
  /** @type {Set<number>} */
  #changed = new Set();
  #isKept = true;

  /**
   * @param {any} files Emscripten's file system
   * @param {(method: string, args: unknown[]) => any} python
   */
  constructor(files, python) {
    this.files = files;
    this.python = python;
    files.mkdir(FOLDER);
  }

  /** @param {Uint8Array} content */
  #replaceFile(content) {
    this.python("close", []);
    if (this.files.analyzePath(FILE).exists) this.files.unlink(FILE);
    this.files.writeFile(FILE, content);
    this.#changed.clear();
    const { node } = this.files.lookupPath(FILE);
    const { write } = node.stream_ops;
    /** @type {(...args: [unknown, unknown, number, number, number]) => number} */
    const noting = (...args) => {
      this.#note(args[4], args[3]);
      return write(...args);
    };
    node.stream_ops = { ...node.stream_ops, write: noting };
  }

  /** @type {(start: number, length: number) => void} */
  #note(start, length) {
    for (let page = Math.floor(start / PAGE_BYTES); page * PAGE_BYTES < start + length; page++) this.#changed.add(page);
  }

  async #catchUp() {
    const revision = (await readHead())?.revision ?? "";
    if (revision === this.#revision) return;
    if (this.#revision && !revision) {
      this.#note(0, this.files.stat(FILE).size); // the storage was cleared, and this tab has the only copy
      this.#revision = "";
      return;
    }
    const stored = await readFile();
    this.#replaceFile(stored.content);
    this.#revision = stored.revision;
  }

  /** @param {import("./types.js").View} view */
  async #save(view) {
    const { contents, usedBytes: size } = this.files.lookupPath(FILE).node;
    const bytes = new Uint8Array(contents.buffer, contents.byteOffset, size);
    const pages = new Map(
      [...this.#changed].map((page) => [page, bytes.slice(page * PAGE_BYTES, (page + 1) * PAGE_BYTES)]),
    );
    const revision = pages.size ? crypto.getRandomValues(new Uint32Array(2)).join() : (this.#revision ?? "");
    if (!(await save(this.#revision ?? "", { revision, size, build: BUILD, view }, pages))) return false;
    this.#changed.clear();
    this.#revision = revision;
    return true;
  }

  /**
   * @param {string} method
   * @param {unknown[]} args
   * @param {number} entries how much of the story the view holds
   * @returns {Promise<import("./types.js").Outcome>}
   */
  async call(method, args, entries) {
    const view = () => this.python("view", [entries]);
    const run = () => (method === "view" ? undefined : this.python(method, args));
    for (let attempt = 0; this.#isKept && attempt < ATTEMPTS; attempt++) {
      try {
        await this.#catchUp();
      } catch {
        if (!this.files.analyzePath(FILE).exists) this.#replaceFile(new Uint8Array()); // or else play on with that
        this.#isKept = false;
        break;
      }
      const outcome = { value: run(), view: view() };
      try {
        if (await this.#save(outcome.view)) return outcome;
        this.#revision = undefined; // another tab got there first, so play it again on top of that
      } catch {
        if (!this.#changed.size) return outcome;
        if (!(await readHead().catch(() => undefined))) {
          this.#isKept = false;
          return { ...outcome, storage: "refused" };
        }
        this.#revision = undefined;
        await this.#catchUp().catch(() => (this.#isKept = false));
        return this.#isKept ? { view: view(), storage: "full" } : { ...outcome, storage: "refused" };
      }
    }
    return this.#isKept ? { view: view(), storage: "busy" } : { value: run(), view: view(), storage: "refused" };
  }
}
