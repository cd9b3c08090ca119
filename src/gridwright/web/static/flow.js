// From the document to its puzzle: reading its source, and making or mending its grid.

import { ask, wasStopped } from "./engine.js";
import { form, say } from "./language.js";
import { shrunkRows } from "./pictures.js";
import { adopting, amend, current, isFilled, makeKey, only, orderOf, readKey, sourceOf, watch } from "./store.js";

const PAUSE = 350; // milliseconds of no typing before the puzzle is made again

/** @type {{failure: unknown, isBusy: boolean}} */
export const flow = { failure: null, isBusy: false };
/** @type {(() => void)[]} */
const listeners = [];
/** @type {{key: string, stop: AbortController} | null} */
let work = null;
/** @type {{resolve: (puzzle: Puzzle) => void, reject: (error: unknown) => void}[]} */
let waiting = [];

/** @param {() => void} listener told of each change to the document, or to the work on it */
export const onChange = (listener) => listeners.push(listener);

/** @param {Doc} doc @param {AbortSignal} signal @returns {Promise<Partial<Doc>>} */
async function read(doc, signal) {
  if (doc.source?.text?.trim() === "") return { rows: [], title: null, readFrom: readKey(doc), read: { how: [], problems: [], tabs: [] } };
  /** @type {Reading} */
  const { rows, title, size, how, problems, tabs } = await ask("read", sourceOf(doc), { signal });
  const sized = size && !doc.wordsearch.size ? { wordsearch: { ...doc.wordsearch, size: String(size) } } : {};
  return { rows: await shrunkRows(rows), title, read: { how, problems, tabs }, readFrom: readKey(doc), ...sized };
}

/** An old link or draft, whose code gives its grid. @param {Doc} doc @param {AbortSignal} signal */
async function rebuild(doc, signal) {
  const beside = only(doc[doc.kind], [...form.besideTheCode[doc.kind], "ignore", "fill_clues"]);
  const request = { ...orderOf(doc), rows: null, ...sourceOf(doc), reading: doc.reading, [doc.kind]: beside, code: doc.code, or_afresh: true };
  /** @type {Opened} */
  const opened = await ask("make", request, { signal });
  const next = adopting(opened, { ...doc, title: opened.puzzle.title || null }, false);
  return { ...next, read: { ...next.read, problems: opened.problems } };
}

/** @param {Doc} doc @param {AbortSignal} signal @returns {Promise<Partial<Doc>>} */
async function make(doc, signal) {
  /** @type {Opened} */
  const { puzzle } = await ask("make", { ...orderOf(doc), previous: doc.puzzle, keep: doc.kept }, { signal });
  const locked = doc.kept ? doc.locked.filter((answer) => puzzle.entries.some((entry) => entry.answer === answer)) : [];
  return { puzzle, locked, madeFrom: makeKey(doc) };
}

/** @param {Doc} doc @returns {[typeof make, string] | null} the next step, and all that it depends on */
function stepFor(doc) {
  if (doc.code) return [rebuild, doc.code + readKey(doc) + makeKey(doc)];
  if (doc.source && doc.readFrom !== readKey(doc)) return [read, readKey(doc)];
  return doc.rows.some(isFilled) && doc.madeFrom !== makeKey(doc) ? [make, makeKey(doc) + doc.kept] : null;
}

/** The puzzle, if it is what the document now describes. */
export const freshPuzzle = () => (stepFor(current()) || !current().rows.some(isFilled) ? null : current().puzzle);

function advance(pause = false) {
  const [step, basis] = stepFor(current()) ?? [];
  const key = current().id + basis;
  if (work?.key !== key) {
    work?.stop.abort();
    const stop = new AbortController();
    work = { key, stop };
    Object.assign(flow, { failure: null, isBusy: Boolean(step) });
    const run = async () => {
      try {
        const changes = await step?.(current(), stop.signal);
        if (!stop.signal.aborted && changes) amend(changes);
      } catch (error) {
        if (wasStopped(error) || stop.signal.aborted) return;
        Object.assign(flow, { failure: error, isBusy: false });
        advance();
      }
    };
    if (step) setTimeout(run, pause ? PAUSE : 0);
  }
  if (!flow.isBusy) {
    const puzzle = freshPuzzle();
    for (const { resolve, reject } of waiting) {
      if (puzzle) resolve(puzzle);
      else reject(new Error(say("noPuzzle")));
    }
    waiting = [];
  }
  for (const listener of listeners) listener();
}

export function tryAgain() {
  work = null;
  advance();
}

/**
 * So that a button pressed just after a keystroke acts on the new puzzle, not the old.
 * @returns {Promise<Puzzle>}
 */
export function settled() {
  return new Promise((resolve, reject) => {
    waiting.push({ resolve, reject });
    advance();
  });
}

watch(advance);
