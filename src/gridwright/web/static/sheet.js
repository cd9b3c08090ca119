// What is on show: the printed pages, the key, the editor or the player. Printing prints just that.

import { showBoard } from "./board.js";
import { answerRows, isFilled, localPaper } from "./documents.js";
import { all, button, byId, element, fill, note, setPressed } from "./elements.js";
import { ask, wasStopped } from "./engine.js";
import { generated, language, say, startOf } from "./language.js";
import { draftNote, failureNote, fixButtons, noteOf, reporting } from "./notes.js";
import { fromBase64, pictureUrl } from "./pictures.js";
import { finished, freshPuzzle, isBusy, proceed, queueFailure } from "./queue.js";
import { onRedraw, redraw, redrawWhenFree } from "./redraw.js";
import { commit, current, entered, onShow } from "./store.js";

const MOST_NAMED = 8; // of the words that are left out

const pageSize = new CSSStyleSheet();
document.adoptedStyleSheets = [pageSize];

/**
 * @typedef {object} Setting the typesetting of a puzzle's pages
 * @property {string} key the same for the same pages
 * @property {AbortController} stop
 * @property {Promise<void>} [arriving]
 * @property {{images: HTMLImageElement[], lists: Listing[], notes: Note[]}} [result]
 * @property {unknown} [failure]
 */

/** @type {Setting | null} */
let setting = null;
/** @type {Setting["result"]} */
let pagesOnShow;
let view = "puzzle";
let playing = "";
let slot = "";

export const showsKey = () => view === "key";

/** @param {Puzzle} puzzle @param {AbortSignal} signal @returns {Promise<Setting["result"]>} */
async function typeset(puzzle, signal) {
  // The example's page is ready made, so that the site can show it before it has Python.
  let sources = [generated(`${language}-example-${localPaper}.svg`)];
  /** @type {Pages} */
  let reply = { pages: [], description: say("crossword"), lists: [], notes: [] };
  if (!current().isExample || showsKey()) {
    reply = await ask("pages", { puzzle, solved: showsKey() }, { signal });
    sources = reply.pages.map(pictureUrl);
  }
  const images = sources.map((src) => element("img", { src, alt: reply.description }));
  await Promise.all(images.map((image) => image.decode()));
  return { images, lists: reply.lists, notes: reply.notes };
}

/** @param {Puzzle} puzzle */
function askForPages(puzzle) {
  const key = JSON.stringify([slot, showsKey(), puzzle]);
  if (setting?.key === key) return;
  setting?.stop.abort();
  /** @type {Setting} */
  const own = { key, stop: new AbortController() };
  setting = own;
  own.arriving = typeset(puzzle, own.stop.signal)
    .then(
      (result) => (own.result = result),
      (error) => (own.failure = wasStopped(error) ? undefined : error),
    )
    .then(redrawWhenFree);
}

/** @param {Setting["result"]} pages */
function showPages(pages) {
  if (pages === pagesOnShow) return;
  pagesOnShow = pages;
  const { images = [], lists = [] } = pages ?? {};
  for (const old of all("#pages img")) URL.revokeObjectURL(old.src);
  byId("pages").replaceChildren(...images);
  const [first] = images;
  if (first)
    pageSize.replaceSync(
      `@page { margin: 0; size: ${first.naturalWidth}px ${first.naturalHeight}px; }`,
    );
  byId("in-words").hidden = !lists.length;
  byId("clues").replaceChildren(
    ...lists.flatMap(({ heading, lines }) => [
      element("h3", {}, heading),
      element(
        "ul",
        {},
        ...lines.map(({ number, text }) =>
          element("li", { dir: "auto" }, `${number ?? ""} ${text}`),
        ),
      ),
    ]),
  );
}

function forgetPages() {
  setting?.stop.abort();
  setting = null;
  showPages(undefined);
}

const loadPlayer = reporting("output-notes", async (/** @type {Puzzle} */ puzzle) => {
  const withKey = { ...puzzle, looks: { ...puzzle.looks, key: "page" } };
  const file = await ask("download", { puzzle: withKey, format: "html" });
  byId("player").setAttribute("srcdoc", await fromBase64(file.data).text());
});

/** The same puzzle keeps the letters that were played. @param {Puzzle} puzzle */
function play(puzzle) {
  const key = JSON.stringify(puzzle);
  if (key !== playing) loadPlayer(puzzle);
  playing = key;
}

/** It names the first of the rows, as a bare count reads as a line's number. @param {string} key @param {Row[]} rows */
function sentenceOn(key, [first, ...others]) {
  return say(key, startOf(first.answer || first.clue), others.length ? ` (+${others.length})` : "");
}

/** A word that is merely typed twice is in the puzzle all the same. @param {Puzzle} puzzle */
function faultyRows({ problems, entries }) {
  const errors = problems.filter((problem) => problem.severity === "error");
  const placed = new Set(entries.map((entry) => entry.answer.toLowerCase()));
  return answerRows(entered()).filter(
    (row) => errors.some(({ id }) => id === row.id) && !placed.has(row.answer.toLowerCase()),
  );
}

/** @param {Puzzle | null} puzzle */
function status(puzzle) {
  if (isBusy()) return say("making");
  if (!puzzle)
    return say(queueFailure() || answerRows(entered()).some(isFilled) ? "noPuzzle" : "empty");
  const isNonsense = puzzle.problems.some((problem) => problem.kind === "not-a-puzzle");
  if (isNonsense || puzzle.entries.length < 2) return say("notYet");
  if (setting?.failure || setting?.result?.images.length === 0) return say("cannotPrint");
  const placed = puzzle.entries.filter((entry) => !entry.added).length;
  const faulty = faultyRows(puzzle);
  const wanted = placed + puzzle.unplaced.length + faulty.length;
  const state = placed < wanted ? "partly" : "ready";
  const sentences = [say(state, say(puzzle.kind), placed, wanted, puzzle.width, puzzle.height)];
  if (placed < puzzle.entries.length) sentences.push(say("added", puzzle.entries.length - placed));
  if (current().isExample) sentences.unshift(say("example"));
  const aside = entered().rows.filter((row) => row.role === "heading" || row.role === "note");
  if (faulty.length) sentences.push(sentenceOn("faulty", faulty)); // first, as the line may be cut short
  if (aside.length) sentences.push(sentenceOn("setAside", aside));
  return sentences.join(" ");
}

/** @param {Word[]} lost @param {Note[]} notes */
function leftOutNote(lost, notes) {
  const names = lost.slice(0, MOST_NAMED).map((word) => word.answer);
  if (lost.length > MOST_NAMED) names.push("…");
  const first = notes.find((told) => told.kind === "left-out");
  const fixes = first ? fixButtons(first) : [];
  if (entered().kind === "crossword") {
    fixes.push(button(say("asWordSearch"), () => commit({ do: "set-kind", kind: "wordsearch" })));
  }
  return note("error", say("leftOut", names.join(", ")), ...fixes);
}

function tryAgain() {
  if (setting?.failure) setting = null;
  proceed();
  redraw();
}

function showTrouble() {
  const [{ drafts, refusal }, { puzzle, fault, told, notes }] = [current(), onShow()];
  const failure = queueFailure() ?? setting?.failure;
  const lost = puzzle?.unplaced ?? [];
  const others = [
    refusal?.note ?? [],
    fault ?? [],
    told,
    puzzle ? (pagesOnShow?.notes ?? []) : [],
  ].flat();
  fill(
    byId("trouble"),
    [String(failure), drafts.map((draft) => [draft.note, current().revision]), lost, others],
    () => [
      ...(failure ? [failureNote(failure, tryAgain)] : []),
      ...drafts.map(draftNote),
      ...(lost.length ? [leftOutNote(lost, notes)] : []),
      ...others.map((each) => noteOf(each)),
    ],
  );
}

/** Nothing of another document stays on show, or goes to the printer. */
function forgetLastDocument() {
  forgetPages();
  for (const id of ["output-notes", "sharing-notes"]) byId(id).replaceChildren();
  slot = current().slot;
  if (view !== "edit") view = "puzzle";
}

function show() {
  if (slot !== current().slot) forgetLastDocument();
  // A download that failed may work now that the puzzle has changed.
  if (isBusy()) byId("output-notes").querySelector(".error")?.remove();
  const [doc, puzzle] = [entered(), freshPuzzle()];
  if (puzzle) askForPages(puzzle);
  else if (!isBusy()) forgetPages();
  if (setting?.result || setting?.failure) showPages(setting.result);
  if (puzzle && view === "play") play(puzzle);
  const isSetting = Boolean(puzzle && !setting?.result && !setting?.failure);
  const showsPages = view === "puzzle" || view === "key";
  // Until its pages come, which on the site can be some time, the bare grid stands in for them.
  const gridStandsIn = showsPages && !pagesOnShow?.images.length;
  byId("result").classList.toggle("stale", isBusy() || isSetting);
  byId("status").textContent = status(puzzle);
  byId("status").title = byId("status").textContent; // its height is fixed, so it may be cut short
  byId("made").hidden = !onShow().puzzle || Boolean(queueFailure());
  byId("pages").classList.toggle("behind", !showsPages);
  byId("editor").hidden = view !== "edit" && !gridStandsIn;
  byId("editor").classList.toggle("waiting", gridStandsIn);
  byId("editor").dataset.unsolved = view === "puzzle" ? onShow().puzzle?.kind : "";
  byId("player").hidden = view !== "play";
  byId("kept").checked = Boolean(doc.layouts[doc.kind]?.kept);
  for (const each of all("[data-view]")) setPressed(each, each.dataset.view === view);
  if (!byId("editor").hidden) showBoard(onShow().puzzle);
  showTrouble();
}

const printSheet = reporting("output-notes", async () => {
  await finished();
  redraw();
  await setting?.arriving;
  redraw();
  if (pagesOnShow?.images.length) print();
});

for (const each of all("[data-view]")) {
  each.onclick = () => {
    const showedKey = showsKey();
    view = each.dataset.view ?? "puzzle";
    if (showedKey !== showsKey()) forgetPages();
    show();
  };
}
byId("kept").onchange = () => commit({ do: "keep", kept: byId("kept").checked });
byId("another").onclick = () => commit({ do: "another-layout" });
byId("print").onclick = () => printSheet();
addEventListener("keydown", (event) => {
  // The browser's own would print the sheet as it was before the last keystroke.
  if (event.key !== "p" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  printSheet();
});
onRedraw(show);
