// Makes the chart's cells selectable, and rolls. Every answer is looked up in ranges that the engine worked out.
(() => {
  /** @typedef {[kind: string, label: string, low: number, high: number]} Band */
  /** @type {(selector: string) => HTMLElement} */
  const one = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  /** @type {<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, properties: object) => HTMLElementTagNameMap[Tag]} */
  const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const { dice, bands, modifiers, events, words } = JSON.parse(one("#roller-data").textContent ?? "");
  const [form, answer] = [one(".roller"), one(".roller output")];
  const [odds, chaos] = form.querySelectorAll("select");
  const [roll] = form.querySelectorAll("input");
  const REMEMBERED = `fatewright ${new URL(".", location.href).pathname} chaos`;
  const PAUSE_MS = 1500; // after which typing starts a new roll
  let pause = 0;

  const grid = [...document.querySelectorAll(".chart tbody tr")].map((row) =>
    [...row.querySelectorAll("td")].map((cell) => {
      const button = make("button", { type: "button", className: "cell", ariaLabel: cell.dataset.label });
      button.append(...cell.children[0].childNodes);
      cell.replaceChildren(button);
      return button;
    }),
  );

  function typedFaces() {
    const text = dice.sides === 100 && roll.value.trim() === "00" ? "100" : roll.value.trim();
    const faces = text.split(/[\s,.+]+/).map((face) => (/^\d+$/.test(face) ? Number(face) : 0));
    return faces.length === dice.number && faces.every((face) => face >= 1 && face <= dice.sides) ? faces : null;
  }

  /** @param {Band[]} ranges */
  function showRanges(ranges) {
    const segments = ranges.map(([kind, , low, high]) =>
      make("span", { className: kind, style: `flex: ${high - low + 1}` }),
    );
    const captions = ranges.map(([kind, label, low, high]) => {
      const caption = make("li", { className: kind });
      caption.append(make("b", { textContent: low === high ? low : `${low}–${high}` }), label);
      return caption;
    });
    one(".bar").replaceChildren(...segments);
    one(".ranges ul").replaceChildren(...captions);
  }

  /** @param {Band[]} ranges */
  function showAnswer(ranges) {
    const faces = typedFaces();
    if (!faces) {
      const advice = roll.value.trim() ? words.mistyped : words.empty;
      return answer.replaceChildren(make("small", { textContent: advice }));
    }
    const total = faces.reduce((sum, face) => sum + face);
    const [, label] = ranges.find(([, , low, high]) => low <= total && total <= high) ?? [];
    const rolled = events[chaos.value].includes(faces.join()) ? words.event : words.rolled;
    const modifier = modifiers?.[odds.value][chaos.value];
    const sum = modifiers
      ? `${faces.join(" + ")} ${modifier < 0 ? "−" : "+"} ${Math.abs(modifier)} = ${total + modifier}`
      : total;
    answer.replaceChildren(
      make("b", { textContent: label }),
      make("small", { textContent: rolled.replaceAll("{total}", sum) }),
    );
    const share = (total - dice.number + 0.5) / (dice.number * (dice.sides - 1) + 1);
    one(".bar").append(make("i", { style: `left: ${share * 100}%` }));
  }

  const chosenButton = () => grid[odds.selectedIndex][chaos.selectedIndex];

  function update() {
    for (const button of grid.flat()) {
      button.ariaPressed = String(button === chosenButton());
      button.tabIndex = button === chosenButton() ? 0 : -1;
    }
    showRanges(bands[odds.value][chaos.value]);
    showAnswer(bands[odds.value][chaos.value]);
  }

  /** @type {(use: (storage: Storage) => void) => void} A browser may refuse, and then it is only forgotten. */
  function withStorage(use) {
    try {
      use(localStorage);
    } catch {}
  }

  const remember = () => withStorage((storage) => storage.setItem(REMEMBERED, chaos.value));

  function recall() {
    withStorage((storage) => {
      const factor = storage.getItem(REMEMBERED);
      if (factor && factor in events) chaos.value = factor;
    });
    update();
  }

  /** @type {(row: number, column: number) => void} */
  function choose(row, column) {
    if (!grid[row]?.[column]) return;
    [odds.selectedIndex, chaos.selectedIndex, roll.value] = [row, column, ""];
    form.classList.toggle("in-use", innerHeight > 500);
    remember();
    update();
    chosenButton().style.scrollMarginBottom = `${form.offsetHeight}px`;
    chosenButton().focus({ preventScroll: true });
    chosenButton().scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  for (const [row, buttons] of grid.entries()) {
    for (const [column, button] of buttons.entries()) {
      button.addEventListener("click", () => choose(row, column));
      button.addEventListener("keydown", (event) => {
        const move = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
        if (!move) return;
        event.preventDefault();
        choose(row + move[0], column + move[1]);
      });
    }
  }
  form.addEventListener("input", update);
  chaos.addEventListener("change", remember);
  for (const name of ["focus", "click"]) roll.addEventListener(name, () => roll.select());
  roll.addEventListener("input", () => {
    clearTimeout(pause);
    pause = setTimeout(() => typedFaces() && document.activeElement === roll && roll.select(), PAUSE_MS);
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    roll.select();
  });
  one(".roller button").addEventListener("click", () => {
    roll.value = Array.from({ length: dice.number }, () => 1 + Math.floor(Math.random() * dice.sides)).join(" ");
    update();
  });
  addEventListener("pageshow", () => setTimeout(recall)); // after Back, the browser refills the menus and says nothing
  form.hidden = false;
  recall();
})();
