// The list as rows that are edited in place, each with its picture, its notes and its suggestions.

import { all, button, byId, element, fill, note, setValue } from "./elements.js";
import { ask, wasStopped } from "./engine.js";
import { freshPuzzle, onChange, settled } from "./flow.js";
import { say } from "./language.js";
import { fixButtons, problemNote, reporting } from "./notes.js";
import { CLUE_PIXELS, shrunk } from "./pictures.js";
import { adopting, commit, current, isFilled, orderOf, setOption } from "./store.js";

const MOST_SHOWN = 600;

/** @type {{of: Puzzle | null, problems: Problem[], stop?: AbortController}} */
let advice = { of: null, problems: [] };
/** @type {{id: string, clues: Map<string, string[]>, pictures: Map<string, Picture[]>, links: Map<string, string[]>}} */
let offers = { id: "", clues: new Map(), pictures: new Map(), links: new Map() };
/** @type {Map<string, (Problem | Unplaced)[]>} by answer, as they were while the puzzle was last fresh */
let notes = new Map();
let pictureFor = 0;

/** @param {Row[]} rows */
const setRows = (rows, typing = "") => commit({ rows, source: null, readFrom: "", code: null, read: { how: [], problems: [], tabs: [] } }, typing);
/** @param {number} at @param {Partial<Row>} changes */
const setRow = (at, changes, typing = "") => setRows(current().rows.with(at, { ...current().rows[at], ...changes }), typing);

function addRow(answer = "") {
  setRows([...current().rows, { answer, clue: "" }]);
  all("#rows .row:last-child input")[answer ? 1 : 0]?.focus();
}

/** @param {object} change what the `edit` operation takes */
export async function editGrid(change) {
  const puzzle = await settled();
  const opened = await ask("edit", { puzzle, ...change });
  if (current().puzzle === puzzle) commit(adopting(opened, { ...current(), kept: true }, false));
}

const suggest = reporting("alerts", async () => {
  await settled();
  const doc = current();
  const { clues, pictures, links } = await ask("suggest", orderOf(doc));
  offers = { id: doc.id, clues: new Map(Object.entries(clues)), pictures: new Map(Object.entries(pictures)), links: new Map(Object.entries(links)) };
  showRows();
});

/** @param {Unplaced} word */
function leftOutNote(word) {
  const links = offers.id === current().id ? offers.links.get(word.answer) : undefined;
  const canLink = current().kind === "crossword" && !current().crossword.newspaper && word.reason !== "too-long";
  const linking = links?.map((link) => button(say("addWord", link), () => addRow(link))) ?? (canLink ? [button(say("findLink"), suggest)] : []);
  return note("error", `${word.message} `, ...fixButtons(word.fixes), ...linking, element("span", {}, ` ${word.plain}`));
}

/** @param {number} at */
function newRow(at) {
  const field = (/** @type {"answer" | "clue"} */ name) => {
    const input = element("input", { dir: "auto", ariaLabel: say(name, at + 1), autocapitalize: name === "answer" ? "none" : "sentences" });
    input.oninput = () => setRow(at, { [name]: input.value, ...(name === "clue" && { spans: [] }) }, `${name}-${at}`);
    input.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      if (at === current().rows.length - 1) addRow();
      else all("#rows .row input")[2 * at + 2 + Number(name === "clue")].focus();
    };
    return input;
  };
  const picture = button("", () => {
    pictureFor = at;
    if (current().rows[at].picture) setRow(at, { picture: null });
    else byId("picture-file").click();
  });
  const remove = button("×", () => setRows(current().rows.toSpliced(at, 1)), { ariaLabel: say("removeRow", at + 1) });
  return element("li", { className: "row" }, field("answer"), field("clue"), picture, remove, element("div"));
}

/** @param {Row} row @param {number} at @param {Element} item @param {Puzzle | null} puzzle */
function showRow(row, at, item, puzzle) {
  const [answer, clue, picture, , below] = /** @type {HTMLInputElement[]} */ ([...item.children]);
  const entry = puzzle?.entries.find((each) => each.answer === row.answer.trim());
  const shown = row.picture ?? entry?.picture;
  setValue(answer, row.answer);
  setValue(clue, row.clue);
  clue.placeholder = entry?.clue || (shown ? "" : say("noClue"));
  picture.className = shown ? "" : "bare";
  picture.title = picture.ariaLabel = say(row.picture ? "removePicture" : "addPicture", at + 1);
  fill(picture, shown?.data.slice(-200) ?? "", () => (shown ? [element("img", { src: shown.data, alt: "" })] : []));
  const isOpen = offers.id === current().id && !row.clue && !row.picture;
  const [clues, pictures] = [(isOpen && offers.clues.get(row.answer)) || [], (isOpen && offers.pictures.get(row.answer)) || []];
  const own = notes.get(`${at} ${row.answer}`) ?? [];
  fill(below, [own, clues, pictures.length, offers.links.get(row.answer)], () => [
    ...own.map((each) => ("reason" in each ? leftOutNote(each) : problemNote(each))),
    element("div", { className: "offers" },
      ...clues.map((text) => button(text, () => setRow(at, { clue: text, spans: [] }), { ariaLabel: say("use", text) })),
      ...pictures.map((each) => button(element("img", { src: each.data, alt: say("use", each.name ?? "") }), () => setRow(at, { picture: each })))),
  ]);
}

/** Advice on the clues comes after the grid, as it needs the dictionary. @param {Puzzle} puzzle */
async function fetchAdvice(puzzle) {
  advice.stop?.abort();
  advice = { of: puzzle, problems: [], stop: new AbortController() };
  const { rows, reading } = orderOf(current());
  try {
    /** @type {{problems: Problem[]}} */
    const { problems } = await ask("check", { rows, reading }, { signal: advice.stop?.signal });
    const showsClues = puzzle.kind === "crossword" || puzzle.looks.show === "clues";
    const isClued = (/** @type {Problem} */ problem) => problem.kind === "missing-clue" && puzzle.entries.some((entry) => entry.answer === problem.text && entry.clue);
    advice.problems = problems.filter((p) => p.line && !isClued(p) && !/shared-letters|reference/.test(p.kind) && (showsClues || p.kind === "spelling"));
    showRows();
  } catch (error) {
    if (!wasStopped(error)) advice.problems = []; // the puzzle is whole without advice
  }
}

/** @param {Doc} doc @param {Puzzle} puzzle */
function gatherNotes(doc, puzzle) {
  const filled = [...doc.rows.keys()].filter((at) => isFilled(doc.rows[at]));
  const told = new Set();
  notes = new Map();
  for (const each of [...puzzle.unplaced, ...puzzle.problems, ...(advice.of === puzzle ? advice.problems : [])]) {
    const at = filled[(each.line ?? 0) - 1];
    if (at === undefined || told.has(`${at} ${each.message}`)) continue;
    told.add(`${at} ${each.message}`);
    notes.set(`${at} ${doc.rows[at].answer}`, [...(notes.get(`${at} ${doc.rows[at].answer}`) ?? []), each]);
  }
}

/** @param {Puzzle | null} puzzle */
function showFillers(puzzle) {
  const added = puzzle?.entries.filter((entry) => entry.added).toSorted((one, other) => one.answer.localeCompare(other.answer)) ?? [];
  const change = reporting("alerts", editGrid);
  byId("fillers").hidden = !added.length;
  fill(byId("filler-rows"), added.map((entry) => entry.answer), () => added.map(({ answer }) => {
    const clue = element("input", { ariaLabel: answer, onchange: () => change({ add: [{ line: null, answer, clue: clue.value }] }) });
    return element("li", { className: "row" }, element("span", {}, answer), clue, button("×", () => change({ remove: [answer] }), { ariaLabel: say("ban", answer) }));
  }));
  all("#filler-rows input").forEach((input, at) => input !== document.activeElement && setValue(input, added[at].clue));
}

function showRows() {
  const [doc, puzzle, list] = [current(), freshPuzzle(), byId("rows")];
  if (puzzle && advice.of !== puzzle && !doc.isExample) fetchAdvice(puzzle);
  if (puzzle) gatherNotes(doc, puzzle);
  const rows = doc.rows.slice(0, MOST_SHOWN);
  while (list.children.length > rows.length) list.lastElementChild?.remove();
  while (list.children.length < rows.length) list.append(newRow(list.children.length));
  rows.forEach((row, at) => showRow(row, at, list.children[at], doc.puzzle));
  const general = [...doc.read.problems, ...(puzzle?.problems.filter((problem) => !problem.line && problem.kind !== "added-words") ?? [])];
  fill(byId("list-notes"), general, () => general.map(problemNote));
  byId("how").textContent = [...doc.read.how, doc.rows.length > MOST_SHOWN ? say("notShown", MOST_SHOWN, doc.rows.length) : ""].join(" ");
  byId("suggest").hidden = !doc.rows.some((row) => row.answer && !row.clue && !row.picture);
  const tabs = doc.read.tabs;
  byId("tabs").hidden = tabs.length < 2;
  fill(byId("tab"), tabs, () => tabs.map((name) => new Option(name))); // the first is the one that is loaded
  showFillers(doc.puzzle);
}

byId("add").onclick = () => addRow();
byId("suggest").onclick = suggest;
byId("tab").onchange = () => setOption("reading", "tab", byId("tab").value);
byId("picture-file").onchange = reporting("alerts", async () => {
  const [[file], id] = [byId("picture-file").files ?? [], current().id];
  byId("picture-file").value = "";
  const data = file && (await shrunk(file, CLUE_PIXELS));
  if (data && current().id === id && current().rows[pictureFor]) setRow(pictureFor, { picture: { data } });
});
onChange(showRows);
