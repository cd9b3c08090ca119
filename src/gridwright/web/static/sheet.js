// What is on show: the printed pages, the key, the editor or the player. Printing prints just that.

import { anotherLayout, showBoard } from "./board.js";
import { all, byId, element, fill, note } from "./elements.js";
import { ask, Refusal, wasStopped } from "./engine.js";
import { flow, freshPuzzle, onChange, settled, tryAgain } from "./flow.js";
import { say } from "./language.js";
import { failureNote, fixButtons, problemNote, reporting } from "./notes.js";
import { fromBase64 } from "./pictures.js";
import { commit, current, isFilled, localPaper } from "./store.js";

const pageSize = new CSSStyleSheet();
document.adoptedStyleSheets = [pageSize];

let view = "puzzle";
/** @type {{of: Puzzle | null, solved: boolean, stop?: AbortController, arriving?: Promise<void>, isHere?: boolean, problems: Problem[], failure?: unknown}} */
let pages = { of: null, solved: false, problems: [] };
/** @type {Puzzle | null} */
let playing = null;
let shownId = "";

export const showsKey = () => view === "key";

/** @param {string[]} sources @param {string} description */
async function setPages(sources, description) {
  const images = sources.map((src) => element("img", { src, alt: description }));
  await Promise.all(images.map((image) => image.decode()));
  return () => {
    for (const old of all("#pages img")) URL.revokeObjectURL(old.src);
    byId("pages").replaceChildren(...images);
    if (images.length) pageSize.replaceSync(`@page { margin: 0; size: ${images[0].naturalWidth}px ${images[0].naturalHeight}px; }`);
  };
}

/** @param {string} svg */
export const pictureUrl = (svg) => URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));

/** @param {Puzzle} puzzle @param {boolean} solved */
function fetchPages(puzzle, solved) {
  pages.stop?.abort();
  /** @type {typeof pages} */
  const own = { of: puzzle, solved, stop: new AbortController(), problems: [] };
  const load = async () => {
    const isReadyMade = current().isExample && !solved;
    const reply = isReadyMade ? { problems: [], lists: [], description: say("crossword") } : await ask("preview", { puzzle, solved }, { signal: own.stop?.signal });
    const sources = isReadyMade ? [new URL(`generated/example-${localPaper}.svg`, import.meta.url).href] : reply.pages.map(pictureUrl);
    const put = await setPages(sources, reply.description);
    if (pages !== own) return;
    put();
    own.problems = reply.problems;
    /** @type {{heading: string, lines: {number: number | null, text: string}[]}[]} */
    const lists = reply.lists;
    byId("in-words").hidden = !lists.length;
    byId("clues").replaceChildren(...lists.flatMap(({ heading, lines }) => [
      element("h3", {}, heading),
      element("ul", {}, ...lines.map(({ number, text }) => element("li", { dir: "auto" }, `${number ?? ""} ${text}`))),
    ]));
  };
  pages = own;
  own.arriving = load().catch((error) => {
    if (wasStopped(error) || pages !== own) return;
    own.failure = error;
    byId("pages").replaceChildren();
  }).then(() => {
    own.isHere = true;
    if (pages === own) show();
  });
}

const play = reporting("output-notes", async (/** @type {Puzzle} */ puzzle) => {
  const file = await ask("download", { puzzle: { ...puzzle, looks: { ...puzzle.looks, key: "page" } }, format: "html" });
  byId("player").setAttribute("srcdoc", await fromBase64(file.data).text());
});

/** @param {Puzzle} puzzle */
function summary(puzzle) {
  const placed = puzzle.entries.filter((entry) => !entry.added).length;
  const faulty = puzzle.problems.filter((problem) => problem.severity === "error").length;
  const ready = say("ready", say(puzzle.kind), placed, placed + puzzle.unplaced.length, puzzle.width, puzzle.height);
  return [current().isExample && say("example"), ready, faulty && say("faulty", faulty)].filter(Boolean).join(" ");
}

/** @param {Unplaced[]} lost */
function lostNote(lost) {
  const names = lost.slice(0, 8).map((word) => word.answer).join(", ") + (lost.length > 8 ? ", …" : "");
  return note("error", say("leftOut", names), ...fixButtons(lost[0].fixes));
}

function show() {
  const [doc, puzzle] = [current(), freshPuzzle()];
  if (doc.id !== shownId) {
    // Nothing of another document stays on show, or goes to the printer.
    for (const id of ["pages", "clues", "output-notes", "sharing-notes", "set-notes", "book-notes", "book-plan"]) byId(id).replaceChildren();
    [shownId, view] = [doc.id, view === "edit" ? view : "puzzle"];
  }
  if (puzzle && (pages.of !== puzzle || pages.solved !== showsKey())) fetchPages(puzzle, showsKey());
  if (puzzle && view === "play" && playing !== puzzle) play((playing = puzzle));
  const isEmpty = !flow.isBusy && !flow.failure && !doc.rows.some(isFilled);
  // Until its pages come, which on the site can be some time, the bare grid stands in for them.
  const standsIn = view !== "edit" && view !== "play" && !byId("pages").children.length;
  byId("result").classList.toggle("stale", flow.isBusy || Boolean(puzzle && !pages.isHere));
  byId("made").hidden = !doc.puzzle || isEmpty || Boolean(flow.failure);
  byId("status").textContent = flow.isBusy ? say("making") : puzzle ? summary(puzzle) : say(isEmpty ? "empty" : "noPuzzle");
  byId("pages").classList.toggle("behind", view === "edit" || view === "play");
  byId("editor").hidden = view !== "edit" && !standsIn;
  byId("editor").classList.toggle("waiting", standsIn);
  byId("player").hidden = view !== "play";
  byId("kept").checked = doc.kept;
  for (const each of all("[data-view]")) each.ariaPressed = String(each.dataset.view === view);
  if (!byId("editor").hidden) showBoard(doc.puzzle);
  const failure = flow.failure ?? (puzzle && pages.failure);
  const retry = () => ((pages = { of: null, solved: false, problems: [] }), tryAgain());
  const [lost, warnings] = puzzle ? [puzzle.unplaced, pages.problems] : [[], []];
  fill(byId("trouble"), [String(failure), failure instanceof Refusal && failure.option, lost, warnings], () => [
    ...(failure ? [failureNote(failure, retry)] : []), ...(lost.length ? [lostNote(lost)] : []), ...warnings.map(problemNote),
  ]);
}

for (const each of all("[data-view]")) {
  each.onclick = () => {
    view = each.dataset.view ?? "puzzle";
    if (pages.solved !== showsKey()) byId("pages").replaceChildren();
    show();
  };
}
byId("kept").onchange = () => commit({ kept: byId("kept").checked, locked: [] });
byId("another").onclick = anotherLayout;
byId("print").onclick = reporting("output-notes", async () => {
  await settled();
  await pages.arriving;
  if (byId("pages").children.length) print();
});
onChange(show);
