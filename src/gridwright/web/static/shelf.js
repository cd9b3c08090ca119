// The shelf: every document, kept in this browser with any steps still to be made on it.

import { blank, canBeReadAgain, isFilled, newId } from "./documents.js";
import { byId, note } from "./elements.js";
import { say } from "./language.js";
import { current, entered, newState, watch } from "./store.js";

const ON_SHOW = "gridwright-open";
const KEPT_AFTER_DELETING = 30 * 24 * 3600 * 1000; // milliseconds

/** @type {Promise<IDBDatabase>} */
const database = new Promise((resolve, reject) => {
  const request = indexedDB.open("gridwright", 1);
  request.onupgradeneeded = () => request.result.createObjectStore("documents", { keyPath: "id" });
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});
database.catch(() => {}); // told when there is something to keep

/**
 * Where each slot is kept, with the record's stamp as this tab last saw it, and the state it holds.
 * @type {Map<string, {id: string, stamp: string, holds: State, isWritten: boolean}>}
 */
const places = new Map();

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

/** @param {Shelved} record */
export const put = (record) => transact((shelf) => shelf.put(record));
export const clear = () => transact((shelf) => shelf.clear());
export const idOnShow = () => places.get(current().slot)?.id ?? current().slot;

/** @returns {Promise<Shelved[]>} the newest first, with those that were lately deleted */
export async function shelved() {
  /** @type {Shelved[]} */
  const records = await transact((shelf) => shelf.getAll());
  const expired = records.filter(
    ({ deleted }) => deleted && deleted < Date.now() - KEPT_AFTER_DELETING,
  );
  for (const { id } of expired) await transact((shelf) => shelf.delete(id));
  return records
    .filter((record) => !expired.includes(record))
    .sort((one, other) => other.saved - one.saved);
}

/** @param {State} state */
function isWorthKeeping(state) {
  if (state.isExample) return false;
  const doc = entered(state);
  const isComing = state.pending.some(({ edits }) => ["open", "add-text"].includes(edits[0].do));
  const hasABook = Object.keys(doc.binding).length > 0;
  return isComing || hasABook || canBeReadAgain(doc) || doc.rows.some(isFilled);
}

function noteWhatIsOnShow() {
  try {
    sessionStorage.setItem(ON_SHOW, current().isExample ? "" : idOnShow());
  } catch {
    // A reload will then open the newest.
  }
}

let hasAskedToLast = false;

/** Or a browser may erase the shelf, as Safari does after a week unused. Some ask the user. */
async function askToLast() {
  if (hasAskedToLast) return;
  hasAskedToLast = true;
  byId("may-be-erased").hidden = await isLasting();
  byId("may-be-erased").hidden = Boolean(await navigator.storage?.persist?.().catch(() => false));
}

export const isLasting = async () =>
  Boolean(await navigator.storage?.persisted?.().catch(() => false));

/** Says whether it is safe. @param {State} state */
export async function keep(state) {
  const place = places.get(state.slot) ?? {
    id: state.slot,
    stamp: "",
    holds: state,
    isWritten: false,
  };
  // The example's own slot has a record once it has been changed, and that is undone like any other.
  if (!isWorthKeeping(state) && !(state.isExample && place.isWritten)) return true;
  places.set(state.slot, Object.assign(place, { holds: state, isWritten: true }));
  const { shown, pending, drafts } = state;
  try {
    await transact((shelf) => {
      const request = shelf.get(place.id);
      request.onsuccess = () => {
        // If another tab has changed this document meanwhile, both are kept.
        if (request.result && request.result.stamp !== place.stamp) place.id = newId();
        place.stamp = newId();
        const { id, stamp } = place;
        if (state.isExample) shelf.delete(id);
        else shelf.put({ id, stamp, saved: Date.now(), doc: shown.document, pending, drafts });
        noteWhatIsOnShow();
      };
      return request;
    });
    askToLast();
    return true;
  } catch {
    byId("alerts").replaceChildren(note("warning", say("cannotKeep")));
    return false;
  }
}

/** For a document that was started by mistake. If Undo brings it back, it is kept again. @param {string} slot */
export async function withdraw(slot) {
  const place = places.get(slot);
  places.delete(slot);
  if (place) await transact((shelf) => shelf.delete(place.id)).catch(() => {}); // then it only stays
}

/** @param {Shelved} record @returns {State} */
export function stateOf({ doc, pending = [], drafts = [] }) {
  const state =
    doc.version === 1
      ? newState({ ...blank(), document: doc }, { do: "open" })
      : newState(blank(), { do: "open", stored: doc });
  // One that was stored while it was being opened has that step already.
  const isOpening = pending[0]?.edits[0].do === "open";
  return { ...state, pending: isOpening ? pending : [...state.pending, ...pending], drafts };
}

/** Its changes go to the same record. @param {Shelved} record */
export function reopened(record) {
  const state = stateOf(record);
  places.set(state.slot, { id: record.id, stamp: record.stamp, holds: state, isWritten: false });
  return state;
}

/** What this tab last showed or, in a new tab, the newest. */
export async function resumed() {
  try {
    const id = sessionStorage.getItem(ON_SHOW);
    const records = (await shelved()).filter((record) => !record.deleted);
    const record = id === null ? records[0] : records.find((each) => each.id === id);
    if (record) return reopened(record);
    return id ? newState() : null;
  } catch {
    return null;
  }
}

watch(() => {
  const [state, place] = [current(), places.get(current().slot)];
  noteWhatIsOnShow();
  // Merely opening a record must not change it, as another tab may be at work on it.
  const isOnlyOpened = !place?.isWritten && place?.holds.revision === state.revision;
  if (!isOnlyOpened && place?.holds !== state) keep(state);
});
