// Starting the page, and the ways by which a list comes in.

import "./batches.js";
import { byId, note, setValue } from "./elements.js";
import { ask, started } from "./engine.js";
import { onChange } from "./flow.js";
import { form, say } from "./language.js";
import { fromDraft, linked, OLD_DRAFT } from "./links.js";
import { failureNote, reporting } from "./notes.js";
import { CLUE_PIXELS, shrunk, uploadOf } from "./pictures.js";
import { keep, resume } from "./shelf.js";
import { adopting, canRedo, canUndo, commit, current, localPaper, newDocument, open, redo, undo } from "./store.js";

function example() {
  const { puzzle, settings } = form.example;
  const own = { puzzle: { ...puzzle, looks: { ...puzzle.looks, paper: localPaper } }, settings: { ...settings, looks: { paper: localPaper } } };
  return adopting({ ...form.example, ...own }, newDocument({ isExample: true }), true);
}

/** @param {File[]} files */
async function openFiles(files) {
  if (files.length && files.every((file) => file.type.startsWith("image/"))) {
    const rows = files.map(async (file) => ({ answer: file.name.replace(/\.\w+$/, "").replaceAll("_", " "), clue: "", picture: { data: await shrunk(file, CLUE_PIXELS) } }));
    return open(newDocument({ rows: await Promise.all(rows) }));
  }
  /** @type {Doc[]} */
  const docs = [];
  for (const file of await Promise.all(files.map(uploadOf))) {
    // A saved puzzle is a document already. A list is read once it is on the page.
    /** @type {Opened[]} */
    const saved = /\.(pdf|json)$/i.test(file.name) ? (await ask("read", { file })).saved : [];
    docs.push(...(saved.length ? saved.map((each) => adopting(each, newDocument({ kept: true }), true)) : [newDocument({ source: { file } })]));
  }
  await Promise.all(docs.slice(1).map(keep));
  if (docs.length) open(docs[0]);
  if (docs.length > 1) byId("alerts").append(note("note", say("others", docs.length - 1)));
  return undefined;
}
const takeFiles = reporting("alerts", openFiles);

/** Whether a text is another list, rather than the last one with a change. @param {string} before @param {string} now */
function isAnotherList(before, now) {
  const lines = before.split("\n").map((line) => line.trim()).filter(Boolean);
  const [text, isPasted] = [now.trim(), Math.abs(now.length - before.length) > 1];
  return !lines.some((line) => text.includes(line)) && (lines.length > 1 || (isPasted && !before.includes(text) && text.length > 20));
}

byId("text").oninput = () => {
  const [doc, text] = [current(), byId("text").value];
  const isBlank = !doc.rows.length && !doc.source?.file && !doc.source?.text;
  if (isBlank || (doc.source?.text !== undefined && !isAnotherList(doc.source.text, text))) commit({ source: { text }, code: null }, "text");
  else open(newDocument({ source: { text }, kind: doc.kind }), true);
};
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
  open(newDocument());
  byId("text").focus();
};
byId("undo").onclick = undo;
byId("redo").onclick = redo;
addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key) || event.target === byId("code")) return;
  event.preventDefault();
  (key === "y" || event.shiftKey ? redo : undo)();
});
onChange(() => {
  setValue(byId("text"), current().source?.text ?? "");
  byId("undo").disabled = !canUndo();
  byId("redo").disabled = !canRedo();
});

/** The first release's one draft moves to the shelf. */
async function shelveOldDraft() {
  try {
    const old = JSON.parse(localStorage.getItem(OLD_DRAFT) ?? "null");
    if (!old?.text) return null;
    const doc = fromDraft(old);
    if (await keep(doc)) localStorage.removeItem(OLD_DRAFT);
    return doc;
  } catch {
    return null; // storage is blocked, and so holds none
  }
}

async function openLinked() {
  const found = await linked();
  if (found instanceof File) await openFiles([found]);
  else if (found) open(found);
  return Boolean(found);
}

const typedEarly = byId("text").value;
const draft = await shelveOldDraft();
if (location.hash) open(newDocument());
try {
  if (!(await openLinked())) {
    if (draft || typedEarly) open(draft ?? newDocument({ source: { text: typedEarly } }));
    else if (!(await resume())) open(example());
  }
} catch (error) {
  byId("alerts").replaceChildren(failureNote(error));
}
addEventListener("hashchange", reporting("alerts", openLinked));
document.body.classList.add("started");

if (form.inWorker) {
  // Python comes once the page is on screen, and the rest of the site once Python has.
  if (document.readyState !== "complete") await new Promise((resolve) => addEventListener("load", resolve));
  await Promise.all([...document.images].map((image) => image.decode().catch(() => {})));
  started();
  ask("make", { text: "warm\nup", crossword: { effort: "quick" } }).catch(() => {}); // so that the user's first is quick
}
