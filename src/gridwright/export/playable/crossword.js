
const given = new Set(puzzle.given);
const alphabet = new Set(Object.values(letters));
const typed = new Map(puzzle.solved ? [] : recall());
const clusters = new Intl.Segmenter();
let entry = entries[0];
let square = entry.squares[0];
let lastTyped = null;
const revealed = new Set(typed.get("revealed"));
typed.delete("revealed");

const letterAt = (at) => (given.has(at) || puzzle.solved ? letters[at] : typed.get(at) ?? "");
const nameOf = (word) => `${word.number} ${labels[word.direction]}: ${word.clue}`;
const crossingAt = (at) => entries.filter((word) => word.squares.includes(at));

function show() {
  for (const [at, input] of elements) {
    if (input.value !== letterAt(at)) input.value = letterAt(at);
    input.classList.toggle("given", given.has(at));
    input.parentNode.classList.toggle("lit", entry.squares.includes(at));
  }
  entry.squares.forEach((at, index) => {
    elements.get(at).ariaLabel = `${index + 1}/${entry.squares.length}, ${nameOf(entry)}`;
  });
  document.querySelector("[aria-current]")?.removeAttribute("aria-current");
  itemOf(entry)?.setAttribute("aria-current", "true");
  byId("current").replaceChildren(`${entry.number} ${labels[entry.direction]}: `, entry.shown());
  takeTabStop(square);
}

function go(at, direction = entry.direction) {
  const words = crossingAt(at);
  [square, entry] = [at, words.find((word) => word.direction === direction) ?? words[0]];
  show();
  elements.get(at).focus();
  elements.get(at).select();
}

const goTo = (word) => go(word.squares[0], word.direction);
const turn = () => go(square, entry.direction === "across" ? "down" : "across");
const along = (step) => entry.squares[entry.squares.indexOf(square) + step] ?? square;
const wrong = () => [...elements.keys()].filter((at) => letterAt(at) !== letters[at]);

function put(at, letter) {
  if (!given.has(at)) typed.set(at, letter);
  elements.get(at).removeAttribute("aria-invalid");
  remember([...typed, ["revealed", [...revealed]]]);
  if (letter) offerUndo(null);
  report("");
}

const unaccented = (letter) => letter.normalize("NFD").replace(/\p{M}/gu, "");
const lacksAccent = (at) => letterAt(at) !== letters[at] && unaccented(letterAt(at)) === unaccented(letters[at]);

function report(text) {
  const faults = wrong();
  const isFull = (squares) => squares.every(letterAt);
  const nearly = entries.some((word) => isFull(word.squares) && word.squares.some(lacksAccent));
  const hints = [text || (faults.length && isFull(faults) ? labels.mistakes : ""), nearly ? labels.accents : ""];
  announce(hints.join(" ").trim(), !faults.length && !puzzle.solved, revealed.size < entries.length / 2);
}

// A vowel sign, or the J of IJ, belongs to the square that was typed just before.
function joinsLast(cell) {
  const before = lastTyped === null ? "" : typed.get(lastTyped) ?? "";
  const joined = before + cell;
  const begun = [...alphabet].some((letter) => letter.startsWith(joined));
  return before !== "" && (begun || [...clusters.segment(joined)].length === 1);
}

function type(text) {
  for (const { segment } of clusters.segment(text.normalize())) {
    if (!/[\p{L}\p{M}\p{N}]/u.test(segment) && !alphabet.has(segment)) continue;
    const capital = alphabet.has(segment) ? segment : segment.toUpperCase();
    const small = alphabet.has(segment) ? null : segment.toLowerCase();
    for (const cell of (segment === "I" ? null : puzzle.respelt[small]) ?? [capital]) {
      if (joinsLast(cell)) {
        put(lastTyped, typed.get(lastTyped) + cell);
      } else {
        // Solvers type over a given letter, or skip it. Both should work.
        while (given.has(square) && cell !== letters[square] && along(1) !== square) square = along(1);
        put(square, cell);
        [lastTyped, square] = [square, along(1)];
      }
    }
  }
  go(square);
}

function erase() {
  if (!letterAt(square) || given.has(square)) square = along(-1);
  put(square, "");
  go(square);
}

grid.addEventListener("input", (event) => {
  if (event.inputType?.startsWith("delete")) return erase();
  // Phone keyboards compose even plain letters, and must not be waited for. Dead keys must be.
  if (event.isComposing && (puzzle.composed || !/\p{Lu}|\p{Ll}|\p{Lo}|\p{N}/u.test(event.data))) return;
  const text = event.data ?? event.target.value;
  event.target.dataset.taken = event.isComposing ? "yes" : "";
  type(text);
});
grid.addEventListener("compositionend", ({ target, data }) => {
  if (!target.dataset.taken) type(data);
  target.dataset.taken = "";
});

grid.addEventListener("keydown", (event) => {
  if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
  const next = entries[entries.indexOf(entry) + (event.shiftKey ? -1 : 1)];
  if (event.key in arrows) {
    const direction = arrows[event.key][0] ? "down" : "across";
    const turns = direction !== entry.direction && crossingAt(square).length > 1;
    go(turns ? square : neighbour(square, arrows[event.key]), direction);
  } else if (event.key === "Tab" && next) goTo(next); // past either end, Tab leaves the grid
  else if (event.key === "Enter") goTo(next ?? entries[0]);
  else if (event.key === " " && lastTyped !== null) return event.preventDefault(); // as in "sweet pea"
  else if (event.key === " ") turn();
  else if (event.key === "Home") go(entry.squares[0]);
  else if (event.key === "End") go(entry.squares.at(-1));
  else if (event.key === "Backspace") erase();
  else if (event.key === "Delete") (put(square, ""), show());
  else if (event.key === "Escape") byId("check").focus();
  else return;
  lastTyped = null;
  event.preventDefault();
});

// A letter typed with the focus elsewhere goes to the square that is lit.
document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey }) => {
  if (!grid.contains(target) && !ctrlKey && !metaKey && /^[\p{L}\p{N}]$/u.test(key)) go(square);
});

let tappedAgain = false;
grid.addEventListener("pointerdown", ({ target }) => (tappedAgain = target === document.activeElement));
grid.addEventListener("click", ({ target }) => {
  lastTyped = null;
  if (!target.dataset.square) return;
  const starting = entries.filter((word) => word.squares[0] === +target.dataset.square);
  if (tappedAgain) turn();
  else go(+target.dataset.square, starting.length === 1 ? starting[0].direction : entry.direction);
});
// A screen reader can move the focus with no key and no click.
grid.addEventListener("focusin", ({ target }) => {
  if (+target.dataset.square !== square) go(+target.dataset.square);
});
for (const word of entries) {
  itemOf(word)?.addEventListener("click", () => ((lastTyped = null), goTo(word)));
}

byId("check").onclick = () => {
  const mistakes = wrong().filter(letterAt);
  for (const at of mistakes) elements.get(at).setAttribute("aria-invalid", "true");
  const isRight = (word) => word.squares.every((at) => letterAt(at) === letters[at]);
  const faulty = entries.filter((word) => word.squares.some((at) => mistakes.includes(at)));
  const names = faulty.map((word) => ` ✗ ${word.number} ${labels[word.direction]}`).join("");
  report(`${labels.score}: ${entries.filter(isRight).length}/${entries.length}${names}`);
};
byId("reveal").onclick = () => {
  if (entry.squares.some((at) => letterAt(at) !== letters[at])) revealed.add(entries.indexOf(entry));
  for (const at of entry.squares) put(at, letters[at]);
  report(`${entry.number} ${labels[entry.direction]}: ${entry.answer}`);
  show();
};
byId("clear").onclick = () => {
  const [before, shown] = [[...typed].filter(([, letter]) => letter), [...revealed]];
  revealed.clear();
  for (const [at] of before) put(at, "");
  show();
  if (!before.length) return;
  offerUndo(() => {
    for (const index of shown) revealed.add(index);
    for (const [at, letter] of before) put(at, letter);
    show();
  });
};

show();
report("");
