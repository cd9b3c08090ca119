// A square is one number: its row times the width, plus its column.
const { width, entries, letters, labels } = puzzle;
const byId = (id) => document.getElementById(id);
const grid = byId("grid");
const elements = new Map(
  [...grid.querySelectorAll("[data-square]")].map((element) => [+element.dataset.square, element]),
);
const rowOf = (square) => Math.floor(square / width);
const columnOf = (square) => square % width;
const itemOf = (entry) => document.querySelector(`[data-entry="${entries.indexOf(entry)}"]`);
const sideways = puzzle.rtl ? -1 : 1;
const arrows = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -sideways], ArrowRight: [0, sideways] };
document.body.style.setProperty("--columns", width);

// A sandboxed frame, a private window or a file opened from disk may have no storage, or find it empty.
// So the tab's own history has a copy, which lasts through a reload.
// The editor's Play tab keeps nothing, or a pupil on that computer would find the teacher's answers.
const storageKey = `gridwright-${document.body.dataset.identity}`;
const isPreview = location.href === "about:srcdoc";
function remember(progress) {
  if (isPreview) return;
  try { localStorage.setItem(storageKey, JSON.stringify(progress)); } catch {}
  try { history.replaceState({ [storageKey]: progress }, ""); } catch {} // Safari limits how often
}
function stored() {
  try { return JSON.parse(localStorage.getItem(storageKey)); } catch { return null; }
}
function recall() {
  if (isPreview) return [];
  return stored() ?? history.state?.[storageKey] ?? [];
}

// A tab that was asleep has missed the events, and catches up when it is shown.
function onProgressElsewhere(catchUp) {
  const heed = () => !puzzle.solved && !isPreview && catchUp();
  addEventListener("storage", ({ key }) => key === storageKey && heed());
  document.addEventListener("visibilitychange", () => !document.hidden && recall().length && heed());
}

const scroller = document.querySelector(".scroll");
function showWhereItScrolls() {
  const [inner, outer] = [grid, scroller].map((each) => each.getBoundingClientRect());
  scroller.parentNode.classList.toggle("more-left", inner.left < outer.left - 2);
  scroller.parentNode.classList.toggle("more-right", inner.right > outer.right + 2);
}
scroller.addEventListener("scroll", showWhereItScrolls);
new ResizeObserver(showWhereItScrolls).observe(scroller);

function announce(text, done = false, earned = true) {
  document.body.classList.toggle("done", done && earned);
  byId("status").textContent = done ? `${earned ? labels.well_done : labels.all_shown} ${puzzle.ending}` : text;
}

// Starting again can be undone, until the solver has begun anew.
function offerUndo(undo) {
  byId("undo").hidden = !undo;
  byId("undo").onclick = () => (undo(), offerUndo(null), byId("clear").focus());
}

// One square is in the page's tab order at a time.
function takeTabStop(square) {
  for (const element of grid.querySelectorAll('[tabindex="0"]')) element.tabIndex = -1;
  elements.get(square).tabIndex = 0;
}

// The next square in a direction, passing over any that are blocked.
function neighbour(square, [down, across]) {
  const lastRow = rowOf(Math.max(...elements.keys()));
  let [row, column] = [rowOf(square) + down, columnOf(square) + across];
  for (; row >= 0 && row <= lastRow && column >= 0 && column < width; row += down, column += across) {
    if (elements.has(row * width + column)) return row * width + column;
  }
  return square;
}
