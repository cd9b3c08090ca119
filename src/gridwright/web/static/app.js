// Starting the page, and undo.

import "./sheet.js"; // first, so that the engine is asked for the sheet before any advice
import "./book.js";
import "./box.js";
import "./controls.js";
import "./large-type.js";
import "./my-puzzles.js";
import "./outputs.js";
import "./passage.js";
import "./rows.js";
import "./topics.js";
import "./walk.js";
import { blank, localPaper } from "./documents.js";
import { byId } from "./elements.js";
import { ask, lanes } from "./engine.js";
import { openFiles } from "./intake.js";
import { examples, form } from "./language.js";
import { fromDraft, linked, OLD_DRAFT } from "./links.js";
import { reporting } from "./notes.js";
import { onRedraw } from "./redraw.js";
import { keep, resumed } from "./shelf.js";
import { canRedo, canUndo, newState, open, redo, start, stopTyping, undo } from "./store.js";

byId("undo").onclick = undo;
byId("redo").onclick = redo;
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  // Fields that are no part of the document keep the browser's own undo.
  if (event.target instanceof Element && event.target.closest("dialog, .own-undo")) return;
  const key = event.key?.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) redo();
  else undo();
});
addEventListener("focusout", () => {
  if (document.hasFocus()) stopTyping(); // but not for a look at another window
});
onRedraw(() => {
  byId("undo").disabled = !canUndo();
  byId("redo").disabled = !canRedo();
});

/** The first release's one draft moves to the shelf. */
async function shelvedOldDraft() {
  try {
    const old = JSON.parse(localStorage.getItem(OLD_DRAFT) ?? "null");
    if (!old?.text) return null;
    const state = newState(blank(), { do: "open", stored: fromDraft(old) });
    if (await keep(state)) localStorage.removeItem(OLD_DRAFT);
    return state;
  } catch {
    return null; // storage is blocked, and so holds none
  }
}

const openLinked = reporting("alerts", async (/** @type {string} */ hash) => {
  history.replaceState(null, "", location.pathname); // or a reload would open it over later edits
  const found = await linked(hash);
  if (found instanceof File) await openFiles([found]);
  else open(newState(blank(), { do: "open", stored: found }));
});
const hasLink = () => /^#(puz|cod|lis)/.test(location.hash);

async function firstState() {
  const draft = await shelvedOldDraft();
  if (hasLink()) return newState();
  const earlier = draft ?? (await resumed());
  const typedEarly = byId("text").value;
  if (typedEarly) return newState(blank(), { do: "read", source: { text: typedEarly } });
  return earlier ?? { ...newState(examples[localPaper]), isExample: true };
}

start(await firstState());
if (hasLink()) await openLinked(location.hash);
addEventListener("hashchange", () => hasLink() && openLinked(location.hash));
document.body.classList.add("started");

if (form.inWorker) {
  // Python comes once the page is on screen, and the rest of the site once Python has.
  if (document.readyState !== "complete")
    await new Promise((resolve) => addEventListener("load", resolve));
  await Promise.all([...document.images].map((image) => image.decode().catch(() => {})));
  lanes.page.started();
  // So that the user's first is quick.
  const warmUp = blank({ crossword: { effort: "quick" } }).document;
  ask("read", { text: "warm\nram" })
    .then(({ rows }) => ask("change", { document: warmUp, changes: [{ do: "set-list", rows }] }))
    .catch(() => {});
}
