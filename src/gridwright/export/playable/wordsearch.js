
const sought = entries.filter((entry) => !entry.bonus);
const ends = (entry) => [entry.squares[0], entry.squares.at(-1)];
// By entry: the ends at which it was found. A word inside another may be found in either.
const found = new Map(puzzle.solved ? entries.map((entry, n) => [n, ends(entry)]) : recall());
let anchor = null;
let dragging = false;

function between(from, to) {
  const [down, across] = [rowOf(to) - rowOf(from), columnOf(to) - columnOf(from)];
  if (down && across && Math.abs(down) !== Math.abs(across)) return [from];
  const step = Math.sign(down) * width + Math.sign(across);
  return Array.from({ length: Math.max(Math.abs(down), Math.abs(across)) + 1 }, (_, n) => from + n * step);
}

function select(squares) {
  for (const element of grid.querySelectorAll("[aria-selected]")) element.removeAttribute("aria-selected");
  for (const square of squares) elements.get(square).setAttribute("aria-selected", "true");
}

function loop([from, to]) {
  const [down, across] = [rowOf(to) - rowOf(from), columnOf(to) - columnOf(from)];
  const turn = (Math.atan2(down, across) * 180) / Math.PI;
  const rect = document.createElementNS(byId("loops").namespaceURI, "rect");
  const transform = `translate(${columnOf(from) + 0.5} ${rowOf(from) + 0.5}) rotate(${turn})`;
  const shape = { x: -0.4, y: -0.4, width: Math.hypot(down, across) + 0.8, height: 0.8, rx: 0.4, transform };
  for (const [name, value] of Object.entries(shape)) rect.setAttribute(name, value);
  return rect;
}

function show(news = "") {
  byId("loops").replaceChildren(...[...found.values()].map(loop));
  entries.forEach((entry, index) => {
    itemOf(entry)?.classList.toggle("found", found.has(index));
    itemOf(entry)?.querySelector(".tick").toggleAttribute("hidden", !found.has(index));
  });
  const count = sought.filter((entry) => found.has(entries.indexOf(entry))).length;
  announce(`${news}${count}/${sought.length} ${labels.found}`, count === sought.length && !puzzle.solved);
  remember([...found]);
}

function finish(square) {
  const spelt = (squares) => squares.map((at) => letters[at]).join();
  const line = between(anchor, square);
  const matching = (squares) => entries.filter((entry) => spelt(entry.squares) === spelt(squares));
  const own = entries.filter((entry) => ends(entry).includes(anchor) && ends(entry).includes(square));
  const candidates = own.length ? own : [...matching(line), ...matching([...line].reverse())];
  const entry = candidates.find((word) => !found.has(entries.indexOf(word)));
  if (entry) found.set(entries.indexOf(entry), [anchor, square]);
  anchor = null;
  select([]);
  show(entry ? `✓ ${entry.answer}. ` : "✗ ");
}

// Choosing one square starts a word, choosing another ends it, and the same one lets go.
function choose(square) {
  if (anchor !== null && anchor !== square) return finish(square);
  anchor = anchor === null ? square : null;
  select(anchor === null ? [] : [anchor]);
}

function squareUnder({ clientX, clientY }) {
  const square = document.elementFromPoint(clientX, clientY)?.dataset.square;
  return square === undefined ? null : +square;
}

grid.addEventListener("pointerdown", (event) => {
  const square = squareUnder(event);
  if (square === null || event.button) return;
  takeTabStop(square);
  choose(square);
  dragging = anchor !== null;
});
grid.addEventListener("pointermove", (event) => {
  if (anchor !== null) select(between(anchor, squareUnder(event) ?? anchor));
});
document.addEventListener("pointerup", (event) => {
  const square = squareUnder(event);
  if (dragging && anchor !== null && square !== null && square !== anchor) finish(square);
  dragging = false;
});
// A screen reader sends a click with no pointer.
grid.addEventListener("click", ({ target, detail }) => {
  if (!detail && target.dataset.square) choose(+target.dataset.square);
});
grid.addEventListener("keydown", (event) => {
  const square = +event.target.dataset.square;
  if (event.key in arrows) {
    const next = neighbour(square, arrows[event.key]);
    takeTabStop(next);
    elements.get(next).focus();
    if (anchor !== null) select(between(anchor, next));
  } else if (event.key === "Enter" || event.key === " ") choose(square);
  else if (event.key === "Escape" && anchor !== null) choose(anchor);
  else return;
  event.preventDefault();
});

byId("reveal").onclick = () => {
  const entry = sought.find((word) => !found.has(entries.indexOf(word)));
  if (!entry) return;
  const [start] = entry.squares;
  found.set(entries.indexOf(entry), ends(entry));
  show(`${entry.answer}: ${labels.row} ${rowOf(start) + 1}, ${labels.column} ${columnOf(start) + 1}. `);
};
byId("clear").onclick = () => (found.clear(), show());

takeTabStop(0);
show();
