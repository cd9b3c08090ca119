// Downloads, links to share, and rebuilding from a code.

import { all, button, byId, note, setValue } from "./elements.js";
import { ask, Refusal } from "./engine.js";
import { freshPuzzle, onChange, settled } from "./flow.js";
import { form, say } from "./language.js";
import { linkTo } from "./links.js";
import { failureNote, reporting } from "./notes.js";
import { fromBase64 } from "./pictures.js";
import { showsKey } from "./sheet.js";
import { adopting, commit, current, only, orderOf, setOption, sourceOf } from "./store.js";

const DOUBLE_CLICK = 700; // milliseconds
const siteAddress = new URL(".", location.href).href;

/** @param {string} name @param {Blob} blob */
export function save(name, blob) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {Puzzle} puzzle @param {string} format @param {string} notesId */
export async function download(puzzle, format, notesId, differentiated = false) {
  const file = await ask("download", { puzzle, format, differentiated });
  save(file.name, fromBase64(file.data, file.media_type));
  byId(notesId).replaceChildren(...file.warnings.map((/** @type {string} */ text) => note("warning", text)));
}

/** @param {string} format @param {string} notesId */
function downloader(format, notesId) {
  let last = -DOUBLE_CLICK;
  const run = reporting(notesId, async () => {
    const puzzle = await settled();
    const key = ["png", "svg"].includes(format) && showsKey() ? "only" : puzzle.looks.key;
    await download({ ...puzzle, looks: { ...puzzle.looks, key } }, format, notesId);
  });
  return (/** @type {MouseEvent | void} */ event) => {
    const isRepeat = event && event.detail > 1 && performance.now() - last < DOUBLE_CLICK;
    last = performance.now();
    if (!isRepeat) run();
  };
}

byId("pdf").onclick = downloader("pdf", "output-notes");
for (const format of Object.keys(form.formats).filter((each) => each !== "pdf")) {
  const each = button(say(`format.${format}`), downloader(format, "sharing-notes"));
  each.dataset.format = format;
  byId("formats").append(each);
}

/** @param {string} link */
async function offer(link) {
  byId("link-field").hidden = false;
  byId("link").value = link;
  byId("link").select();
  const isCopied = await navigator.clipboard?.writeText(link).then(() => true, () => false);
  byId("sharing-notes").append(note("note", say(isCopied ? "copied" : "copyIt"), !form.inWorker && ` ${say("ownServer")}`));
}

byId("share").onclick = reporting("sharing-notes", async () => {
  try {
    await offer(await ask("share", { puzzle: await settled(), player: `${siteAddress}play.html` }));
  } catch (error) {
    if (!(error instanceof Refusal) || error.canRetry) throw error;
    const told = failureNote(error);
    told.append(button(say("format.html"), downloader("html", "sharing-notes")));
    byId("sharing-notes").append(told);
  }
});
byId("copy-link").onclick = reporting("sharing-notes", async () => offer(await linkTo(await settled(), siteAddress)));
byId("qr").onchange = () => setOption("looks", "qr", byId("qr").checked ? siteAddress : undefined);
byId("with-key").onchange = () => setOption("looks", "key", byId("with-key").checked ? undefined : "none");

const rebuild = reporting("sharing-notes", async (/** @type {string} */ code) => {
  await settled().catch(() => {}); // its rows are all that is needed
  const doc = current();
  const beside = (/** @type {Kind} */ kind) => only(doc[kind], form.besideTheCode[kind]);
  const text = doc.source?.text ? { rows: null, ...sourceOf(doc) } : {};
  const reading = only(doc.reading, ["pictures", "markup", "separator", "columns", "words_only"]);
  const opened = await ask("make", { ...orderOf(doc), ...text, reading, crossword: beside("crossword"), wordsearch: beside("wordsearch"), code });
  if (current().id === doc.id) commit(adopting(opened, { ...current(), locked: [], kept: true }, false));
});
byId("rebuild").onsubmit = (event) => {
  event.preventDefault();
  rebuild(byId("code").value);
};

/** @type {Puzzle | null} */
let last = null;
onChange(() => {
  const [doc, puzzle] = [current(), freshPuzzle()];
  byId("with-key").checked = doc.looks.key !== "none";
  byId("qr").checked = Boolean(doc.looks.qr);
  byId("pdf").textContent = say(doc.looks.key === "none" ? "pdfAlone" : "pdfWithKey");
  for (const each of all("#formats button")) each.hidden = doc.kind !== "crossword" && form.formats[each.dataset.format ?? ""].crosswordOnly;
  if (puzzle === last) return;
  // A code that was refused stays in its field while the user gives what it asked for.
  if (puzzle && !byId("sharing-notes").querySelector(".error")) setValue(byId("code"), puzzle.code);
  byId("link-field").hidden = true;
  last = puzzle;
});
