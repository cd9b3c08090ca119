
const given = new Set(puzzle.given);
const alphabet = new Set(Object.values(letters));
const typed = new Map(puzzle.solved ? [] : recall());
const clusters = new Intl.Segmenter();
let entry = entries[0];
let square = entry.squares[0];
let lastTyped = null;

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
  byId("current").textContent = nameOf(entry);
  takeTabStop(square);
}

function go(at, direction = entry.direction) {
  const words = crossingAt(at);
  [square, entry] = [at, words.find((word) => word.direction === direction) ?? words[0]];
  show();
  elements.get(at).focus();
  elements.get(at).select();
}

const goTo = (word) => go(word.squares.find((at) => !letterAt(at)) ?? word.squares[0], word.direction);
const turn = () => go(square, entry.direction === "across" ? "down" : "across");
const along = (step) => entry.squares[entry.squares.indexOf(square) + step] ?? square;
const wrong = () => [...elements.keys()].filter((at) => letterAt(at) !== letters[at]);

function put(at, letter) {
  if (!given.has(at)) typed.set(at, letter);
  elements.get(at).removeAttribute("aria-invalid");
  remember([...typed]);
  announce("", wrong().length === 0);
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

let tappedAgain = false;
grid.addEventListener("pointerdown", ({ target }) => (tappedAgain = target === document.activeElement));
grid.addEventListener("click", ({ target }) => {
  lastTyped = null;
  if (target.dataset.square) tappedAgain ? turn() : go(+target.dataset.square);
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
  announce(`${labels.score}: ${entries.filter(isRight).length}/${entries.length}${names}`, !wrong().length);
};
byId("reveal").onclick = () => {
  for (const at of entry.squares) put(at, letters[at]);
  announce(`${entry.number} ${labels[entry.direction]}: ${entry.answer}`, !wrong().length);
  show();
};
byId("clear").onclick = () => {
  for (const at of [...typed.keys()]) put(at, "");
  show();
};

show();
announce("", !puzzle.solved && !wrong().length);
