// Search, with its index loaded on first use. Results are built as text nodes, never as HTML.
(() => {
  const form = document.querySelector(".search");
  const input = form.querySelector("input");
  const results = form.querySelector(".results");
  const root = document.documentElement.dataset.root;
  const plain = (text) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  let loading;

  const loadIndex = () =>
    (loading ??= new Promise((onload) => {
      document.head.append(Object.assign(document.createElement("script"), { src: `${root}/assets/search-index.js`, onload }));
    }));

  function link(entry, word) {
    const start = Math.max(0, plain(entry.text).indexOf(word) - 30);
    const excerpt = `${entry.page} · ${start ? "…" : ""}${entry.text.slice(start, start + 110)}…`;
    const anchor = Object.assign(document.createElement("a"), { href: `${root}/${entry.url}`, textContent: entry.title });
    anchor.append(Object.assign(document.createElement("small"), { textContent: excerpt }));
    return anchor;
  }

  async function search() {
    await loadIndex();
    const words = plain(input.value).split(/\s+/).filter(Boolean);
    if (!words.length) return results.replaceChildren();
    const inTitle = (entry) => words.filter((word) => plain(entry.title).includes(word)).length;
    const found = window.searchIndex
      .filter((entry) => words.every((word) => plain(`${entry.title} ${entry.text}`).includes(word)))
      .sort((a, b) => inTitle(b) - inTitle(a));
    results.replaceChildren(...(found.length ? found.slice(0, 12).map((entry) => link(entry, words[0])) : [results.dataset.nothing]));
  }

  form.hidden = false;
  input.addEventListener("input", search);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    results.querySelector("a")?.click();
  });
  form.addEventListener("keydown", (event) => event.key === "Escape" && results.replaceChildren());
  document.addEventListener("click", (event) => event.target !== input && setTimeout(() => results.replaceChildren()));
})();
