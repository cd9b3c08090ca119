// The ways by which a list comes in, besides the box: a file, another tab of a workbook, and more rows.

import { isBackup, restore } from "./backup.js";
import {
  answerRows,
  blank,
  canBeReadAgain,
  fieldOf,
  localPaper,
  newRow,
  without,
} from "./documents.js";
import { byId, dialogById, fill, note } from "./elements.js";
import { ask } from "./engine.js";
import { examples, say } from "./language.js";
import { reporting } from "./notes.js";
import { CLUE_PIXELS, shrunk, uploadOf } from "./pictures.js";
import { onRedraw } from "./redraw.js";
import { keep } from "./shelf.js";
import { commit, current, entered, newState, open } from "./store.js";

/** @param {Doc} doc */
const answersOf = (doc) => JSON.stringify(answerRows(doc).map((row) => row.answer));

/** A4 or Letter is what the printer holds. Any other size was meant for one puzzle. */
function onTheSamePaper() {
  const { paper } = entered().looks;
  return { paper: paper === "a4" || paper === "letter" ? paper : localPaper };
}

/** It has this one's kind and paper. Looks that were tried on the example were meant for the user's own list. */
export function nextDocument(reading = {}) {
  const doc = entered();
  if (answersOf(doc) !== answersOf(examples[localPaper].document)) {
    return blank({ kind: doc.kind, reading, looks: onTheSamePaper() });
  }
  const { looks, binding } = current().shown.document;
  return blank({ kind: doc.kind, reading, looks: without(looks, ["qr"]), binding });
}

/** Whether it has never had a list, though it may have been given looks. */
export function isUnused() {
  const doc = entered();
  const isOpening = current().pending.some(({ edits }) => edits[0].do === "open");
  return !isOpening && !doc.rows.length && !canBeReadAgain(doc) && !Object.keys(doc.layouts).length;
}

/** As if it were pasted into the box. @param {string} text @param {string} [tongue] its language */
export function startFrom(text, tongue) {
  const isSpare = isUnused() || Boolean(entered().source?.nearest);
  /** @type {Edit[]} */
  const edits = [{ do: "read", source: { text } }];
  if (tongue) edits.push({ do: "set-option", group: "reading", name: "language", value: tongue });
  if (isSpare) commit(...edits);
  else open(newState(nextDocument(), ...edits));
}

/** Each is an answer by its name. @param {File[]} files */
async function openPictures(files) {
  /** @type {Row[]} */
  const rows = [];
  for (const file of files) {
    const answer = file.name.replace(/\.\w+$/, "").replaceAll("_", " ");
    const picture = { data: await shrunk(file, CLUE_PIXELS) };
    rows.push({ ...newRow(answer), picture });
  }
  open(newState(nextDocument(), { do: "add-rows", rows }));
}

/** A saved puzzle is a document already. A list is read once it is on the page. @param {Upload} file */
async function statesIn(file) {
  /** @type {Opened[]} */
  const saved = /\.(pdf|json)$/i.test(file.name) ? await ask("open", { file }) : [];
  if (saved.length) return saved.map(({ shown }) => newState(shown));
  const start = isUnused() ? current().shown : nextDocument();
  return [newState(start, { do: "read", source: { file } })];
}

/** @param {File[]} files */
export async function openFiles(files) {
  if (!files.length) return;
  if (files.every((file) => file.type.startsWith("image/"))) {
    await openPictures(files);
    return;
  }
  if (files.length === 1 && (await isBackup(files[0]))) {
    byId("alerts").append(note("note", await restore(files[0])));
    return;
  }
  const states = [];
  for (const file of await Promise.all(files.map(uploadOf))) states.push(...(await statesIn(file)));
  const [first, ...others] = states;
  await Promise.all(others.map(keep));
  open(first);
  if (others.length) byId("alerts").append(note("note", say("others", others.length)));
}

const takeFiles = reporting("alerts", openFiles);
byId("open").onclick = () => byId("file").click();
byId("file").onchange = () => {
  takeFiles([...(byId("file").files ?? [])]);
  byId("file").value = "";
};
for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  addEventListener(name, (event) => {
    if (!event.dataTransfer?.types.includes("Files") || event.target === byId("book-files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", name === "dragover");
    if (name === "drop") takeFiles([...event.dataTransfer.files]);
  });
}

byId("new").onclick = () => {
  byId("alerts").replaceChildren();
  open(newState(blank({ looks: onTheSamePaper() })));
  byId("text").focus();
};

byId("tab").onchange = () => {
  const { file, tabs = [] } = entered().source ?? {};
  const tab = byId("tab").value;
  const source = { file, tabs: [tab, ...tabs.filter((other) => other !== tab)] };
  open(newState(nextDocument({ tab }), { do: "read", source }));
};

byId("paste-more").onclick = () => {
  const refused = current().drafts.find(({ step }) => fieldOf(step) === "more-text")?.step.edits[0];
  if (refused?.do === "add-text") byId("more-text").value = refused.text;
  dialogById("more-words").showModal();
};
byId("more-add").onclick = () => {
  const text = byId("more-text").value;
  if (text.trim()) commit({ do: "add-text", text });
  byId("more-text").value = "";
  dialogById("more-words").close();
};
byId("more-close").onclick = () => dialogById("more-words").close();

onRedraw(() => {
  const { tabs = [] } = entered().source ?? {};
  byId("tabs").hidden = tabs.length < 2;
  fill(byId("tab"), [current().slot, tabs], () => tabs.map((name) => new Option(name))); // the first is open
});
