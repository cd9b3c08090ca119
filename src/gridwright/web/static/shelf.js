// "My puzzles": every document, kept in this browser.

import { button, byId, element, note } from "./elements.js";
import { say } from "./language.js";
import { OLD_DRAFT } from "./links.js";
import { reporting } from "./notes.js";
import { download, save } from "./outputs.js";
import { amend, current, isFilled, makeKey, newDocument, newId, open, watch } from "./store.js";

const ON_SHOW = "gridwright-open";

/** @type {Promise<IDBDatabase>} */
const database = new Promise((resolve, reject) => {
  const request = indexedDB.open("gridwright", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("documents", { keyPath: "id" });
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});
database.catch(() => {}); // told when there is something to keep

/** @type {Map<string, string>} each document's stamp, as this tab last saw it */
const stamps = new Map();
/** @type {Doc | null} */
let lastKept = null;

/**
 * @template Result
 * @param {(shelf: IDBObjectStore) => IDBRequest<Result>} work
 * @returns {Promise<Result>}
 */
async function transact(work) {
  const transaction = (await database).transaction("documents", "readwrite");
  const request = work(transaction.objectStore("documents"));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @param {Doc} doc */
const isWorthKeeping = (doc) => !doc.isExample && Boolean(doc.rows.some(isFilled) || doc.source?.text?.trim() || doc.source?.file);

/** @param {Doc} doc */
export async function keep(doc) {
  if (!isWorthKeeping(doc)) return true;
  try {
    await transact((shelf) => {
      const request = shelf.get(doc.id);
      request.onsuccess = () => {
        // Another tab has changed this document meanwhile. Both are kept.
        const id = request.result && request.result.stamp !== stamps.get(doc.id) ? newId() : doc.id;
        stamps.set(id, newId());
        shelf.put({ id, stamp: stamps.get(id), saved: Date.now(), doc: { ...doc, id } });
        if (id !== doc.id && current().id === doc.id) amend({ id });
      };
      return request;
    });
    return true;
  } catch {
    byId("alerts").replaceChildren(note("warning", say("cannotKeep")));
    return false;
  }
}

/** @returns {Promise<Shelved[]>} the newest first */
const shelved = async () => (await transact((shelf) => shelf.getAll())).sort((one, other) => other.saved - one.saved);

/** @param {Shelved} record */
function reopen({ id, stamp, doc }) {
  stamps.set(id, stamp);
  open((lastKept = { ...newDocument(), ...doc }));
}

/** Opens what this tab last showed or, in a new tab, the newest. Says whether there was one. */
export async function resume() {
  try {
    const [records, id] = [await shelved(), sessionStorage.getItem(ON_SHOW)];
    const record = id === null ? records[0] : records.find((each) => each.id === id);
    if (record) reopen(record);
    else if (id) open(newDocument());
    return Boolean(record || id);
  } catch {
    return false;
  }
}

/** @param {Doc} doc */
const nameOf = (doc) => String(doc.looks.title || doc.title || doc.rows.slice(0, 3).map((row) => row.answer).join(", ") || doc.source?.file?.name || doc.source?.text?.slice(0, 30));

/** @param {Doc} doc */
function saveAsFile(doc) {
  if (doc.puzzle && doc.madeFrom === makeKey(doc)) return download(doc.puzzle, "json", "shelf-notes");
  return save("list.txt", new Blob([doc.source?.text ?? doc.rows.map((row) => `${row.answer}\t${row.clue}\n`).join("")]));
}

const act = reporting("shelf-notes", async (/** @type {() => unknown} */ work) => {
  await work();
  const records = await shelved().catch(() => (byId("shelf-notes").append(note("warning", say("cannotKeep"))), []));
  byId("forget").hidden = !records.length;
  byId("shelved").replaceChildren(...(records.length ? records.map(lineOf) : [element("li", { className: "hint" }, say("shelfEmpty"))]));
});

/** @param {Shelved} record */
async function remove(record) {
  await transact((shelf) => shelf.delete(record.id));
  if (current().id === record.id) open(newDocument());
  const back = button(say("undo"), () => act(() => transact((shelf) => shelf.put(record))));
  byId("shelf-notes").append(note("note", say("deleted", nameOf(record.doc)), back));
}

/** @param {Shelved} record */
function lineOf(record) {
  const { doc, saved } = record;
  const about = element("span", { className: "hint" }, ` ${say(doc.kind)}, ${new Date(saved).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}`);
  const action = (/** @type {string} */ name, /** @type {() => unknown} */ work) => button(say(name), () => act(work), { ariaLabel: `${say(name)}: ${nameOf(doc)}` });
  return element("li", { className: "line" },
    button(element("span", {}, element("b", {}, nameOf(doc)), about), () => (reopen(record), dialog.close()), { className: "quiet" }),
    action("copy", () => keep({ ...doc, id: newId() })), action("saveFile", () => saveAsFile(doc)), action("delete", () => remove(record)));
}

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("shelf"));
byId("shelf-open").onclick = () => act(() => dialog.showModal());
byId("shelf-close").onclick = () => dialog.close();
byId("forget").onclick = () => confirm(say("forgetSure")) && act(async () => {
  await transact((shelf) => shelf.clear());
  for (const key of Object.keys(localStorage).filter((each) => each.startsWith(OLD_DRAFT.split("-")[0]))) localStorage.removeItem(key);
  open(newDocument());
});

watch(() => {
  const doc = current();
  try {
    sessionStorage.setItem(ON_SHOW, doc.isExample ? "" : doc.id);
  } catch {
    // A reload will then open the newest.
  }
  if (doc !== lastKept) keep((lastKept = doc));
});
