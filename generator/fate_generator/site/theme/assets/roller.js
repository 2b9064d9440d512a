// Makes the chart's cells selectable, and rolls. Every answer is looked up in ranges that the engine worked out.
(() => {
  const { dice, bands, events, words } = JSON.parse(document.getElementById("roller-data").textContent);
  const form = document.querySelector(".roller");
  const { odds, chaos, roll, answer } = form.elements;
  const make = (tag, properties = {}) => Object.assign(document.createElement(tag), properties);

  const grid = [...document.querySelectorAll(".chart tbody tr")].map((row) =>
    [...row.querySelectorAll("td")].map((cell) => {
      const button = make("button", { type: "button", className: "cell", ariaLabel: cell.dataset.label });
      button.append(...cell.firstElementChild.childNodes);
      cell.replaceChildren(button);
      return button;
    }),
  );

  function typedFaces() {
    const text = dice.sides === 100 && roll.value.trim() === "00" ? "100" : roll.value.trim();
    const faces = text.split(/[\s,.+]+/).map((face) => (/^\d+$/.test(face) ? Number(face) : 0));
    return faces.length === dice.number && faces.every((face) => face >= 1 && face <= dice.sides) ? faces : null;
  }

  function showRanges(ranges) {
    const segments = ranges.map(([kind, , low, high]) => make("span", { className: kind, style: `flex: ${high - low + 1}` }));
    const captions = ranges.map(([kind, label, low, high]) => {
      const caption = make("li", { className: kind });
      caption.append(make("b", { textContent: low === high ? low : `${low}–${high}` }), label);
      return caption;
    });
    form.querySelector(".bar").replaceChildren(...segments);
    form.querySelector(".ranges ul").replaceChildren(...captions);
  }

  function showAnswer(ranges) {
    const faces = typedFaces();
    if (!faces) {
      const advice = roll.value.trim() ? words.mistyped : words.empty;
      return answer.replaceChildren(make("small", { textContent: advice }));
    }
    const total = faces.reduce((sum, face) => sum + face);
    const [, label] = ranges.find(([, , low, high]) => low <= total && total <= high);
    const rolled = events[chaos.value].includes(faces.join()) ? words.event : words.rolled;
    answer.replaceChildren(make("b", { textContent: label }), make("small", { textContent: rolled.replaceAll("{total}", total) }));
    const share = (total - dice.number + 0.5) / (dice.number * (dice.sides - 1) + 1);
    form.querySelector(".bar").append(make("i", { style: `left: ${share * 100}%` }));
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

  function choose(row, column) {
    if (!grid[row]?.[column]) return;
    [odds.selectedIndex, chaos.selectedIndex, roll.value] = [row, column, ""];
    form.classList.toggle("in-use", innerHeight > 500);
    update();
    chosenButton().style.scrollMarginBottom = `${form.offsetHeight}px`;
    chosenButton().focus({ preventScroll: true });
    chosenButton().scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  const moves = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
  grid.forEach((buttons, row) =>
    buttons.forEach((button, column) => {
      button.addEventListener("click", () => choose(row, column));
      button.addEventListener("keydown", (event) => {
        if (!moves[event.key]) return;
        event.preventDefault();
        choose(row + moves[event.key][0], column + moves[event.key][1]);
      });
    }),
  );
  form.addEventListener("input", update);
  form.addEventListener("submit", (event) => event.preventDefault());
  form.querySelector("button").addEventListener("click", () => {
    roll.value = Array.from({ length: dice.number }, () => 1 + Math.floor(Math.random() * dice.sides)).join(" ");
    update();
  });
  form.hidden = false;
  update();
})();
