// Search, with its index loaded on first use. Results are built as text nodes, never as HTML.
(() => {
  /** @typedef {{url: string, page: string, title: string, also: string, text: string, weight: number}} Entry */
  const form = /** @type {HTMLFormElement} */ (document.querySelector(".search"));
  const input = /** @type {HTMLInputElement} */ (form.querySelector("input"));
  const results = /** @type {HTMLElement} */ (form.querySelector(".results"));
  const root = document.documentElement.dataset.root;
  /** @type {(text: string) => string} */
  const plain = (text) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  /** @type {(text: string) => string[]} Without a plural's s, so that "ties" finds "tie". */
  const wordsOf = (text) => (plain(text).match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => word.replace(/(?<=...)s$/, ""));
  /** @type {Promise<{entry: Entry, named: string[], body: string[]}[]> | undefined} */
  let loading;

  function loadIndex() {
    loading ??= new Promise((onload, onerror) => {
      const src = `${root}/assets/search-index.js`;
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    }).then(() =>
      /** @type {Entry[]} */ (Reflect.get(window, "searchIndex")).map((entry) => ({
        entry,
        named: wordsOf(`${entry.title} ${entry.also}`),
        body: wordsOf(`${entry.page} ${entry.text}`),
      })),
    );
    return loading;
  }

  /** @type {(word: string, among: string[]) => number} Chinese and Japanese have no spaces, so any part counts. */
  const fit = (word, among) =>
    among.includes(word)
      ? 2
      : Number(among.some((each) => (/^[a-z]/.test(word) ? each.startsWith(word) : each.includes(word))));

  /** @type {(entry: Entry, word: string) => HTMLElement} */
  function link(entry, word) {
    const start = Math.max(0, plain(entry.text).indexOf(word) - 30);
    const excerpt = `${entry.page} · ${start ? "…" : ""}${entry.text.slice(start, start + 110)}…`;
    const anchor = Object.assign(document.createElement("a"), {
      href: `${root}/${entry.url}`,
      textContent: entry.title,
    });
    anchor.append(Object.assign(document.createElement("small"), { textContent: excerpt }));
    return anchor;
  }

  async function search() {
    const index = await loadIndex().catch(() => (loading = undefined));
    const words = wordsOf(input.value);
    if (!words.length) return results.replaceChildren();
    if (!index) return results.replaceChildren(results.dataset.failed ?? "");
    const found = index
      .map(({ entry, named, body }) => ({ entry, fits: words.map((word) => 3 * fit(word, named) || fit(word, body)) }))
      .filter(({ fits }) => fits.every(Boolean))
      .map(({ entry, fits }) => ({ entry, score: entry.weight * fits.reduce((sum, each) => sum + each) }))
      .sort((a, b) => b.score - a.score);
    const links = found.slice(0, 12).map(({ entry }) => link(entry, words[0]));
    results.replaceChildren(...(links.length ? links : [results.dataset.nothing ?? ""]));
  }

  form.hidden = false;
  input.addEventListener("input", search);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    results.querySelector("a")?.click();
  });
  form.addEventListener("keydown", (event) => {
    const stops = [input, ...results.querySelectorAll("a")];
    const place = stops.indexOf(/** @type {HTMLInputElement} */ (event.target));
    const next = { ArrowDown: place + 1, ArrowUp: place - 1, Escape: 0 }[event.key];
    if (next === undefined) return;
    if (event.key === "Escape") results.replaceChildren();
    else event.preventDefault();
    stops[next]?.focus();
  });
  document.addEventListener("click", (event) => event.target !== input && setTimeout(() => results.replaceChildren()));
})();
