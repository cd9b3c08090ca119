// The ways by which a list comes in: the box, a file, another tab of a workbook, and more rows.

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
import { button, byId, dialogById, fill, note, setValue } from "./elements.js";
import { ask } from "./engine.js";
import { examples, say } from "./language.js";
import { reporting } from "./notes.js";
import { CLUE_PIXELS, shrunk, uploadOf } from "./pictures.js";
import { onRedraw } from "./redraw.js";
import { keep, withdraw } from "./shelf.js";
import { commit, current, entered, newState, open, stopTyping, type } from "./store.js";

/** @param {Doc} doc */
const answersOf = (doc) => JSON.stringify(answerRows(doc).map((row) => row.answer));

/** It has this one's kind. Looks that were tried on the example were meant for the user's own list. */
function nextDocument(reading = {}) {
  const doc = entered();
  if (answersOf(doc) !== answersOf(examples[localPaper].document)) {
    return blank({ kind: doc.kind, reading });
  }
  const { looks, binding } = current().shown.document;
  return blank({ kind: doc.kind, reading, looks: without(looks, ["qr"]), binding });
}

/** Whether it has never had a list, though it may have been given looks. */
function isUnused() {
  const doc = entered();
  const isOpening = current().pending.some(({ edits }) => edits[0].do === "open");
  return !isOpening && !doc.rows.length && !canBeReadAgain(doc) && !Object.keys(doc.layouts).length;
}

const box = byId("text");
let replacesTheList = false;
/** @type {{last: State, slot: string} | undefined} the puzzle that was left, and the new one's slot */
let leaving;

/** An edited list has left the box, so whoever types there may have meant to add to it. */
function offerTheLastList() {
  const last = leaving?.slot === current().slot && entered().source?.text ? leaving.last : null;
  fill(byId("last-list"), last?.revision ?? "", () => {
    if (!last) return [];
    const addToIt = () => {
      const [text, { slot }] = [box.value, current()];
      open(last);
      commit({ do: "add-text", text });
      withdraw(slot);
    };
    return [note("note", say("isAnother"), button(say("addToTheLast"), addToIt))];
  });
}

// A list that is pasted after the name of a topic takes its place.
box.addEventListener("paste", (event) => {
  const { topic, source } = entered();
  const isAName = Boolean(source?.nearest || (topic && source?.text));
  if (isAName && event.clipboardData?.getData("text/plain").trim().includes("\n")) box.select();
});
box.addEventListener("beforeinput", ({ inputType }) => {
  const [from, to] = [box.selectionStart ?? 0, box.selectionEnd ?? 0];
  const left = (box.value.slice(0, from) + box.value.slice(to)).trim();
  const isPasted = inputType.startsWith("insertFrom");
  replacesTheList = !left || (isPasted && to - from > left.length);
  // Undo goes back by a line, or by a paste.
  if (isPasted || to > from || inputType === "insertLineBreak") stopTyping();
});
box.addEventListener("input", (event) => {
  const isAnother = replacesTheList || !box.value.trim() || !entered().source?.text;
  replacesTheList = false;
  const other = isAnother && !isUnused() ? newState(nextDocument()) : undefined;
  const hasRows = !current().isExample && answerRows(entered()).length > 0;
  if (other && hasRows && !entered().source) leaving = { last: current(), slot: other.slot };
  type({ do: "read", source: { text: box.value } }, other);
  if (event instanceof InputEvent && event.inputType.startsWith("insertFrom")) stopTyping();
});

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
  open(newState());
  box.focus();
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
  const { text, tabs = [] } = entered().source ?? {};
  setValue(box, text ?? "");
  offerTheLastList();
  byId("tabs").hidden = tabs.length < 2;
  fill(byId("tab"), [current().slot, tabs], () => tabs.map((name) => new Option(name))); // the first is open
});
