// The one document on the page, and its history. Nothing else holds state that a user has made.

import { form } from "./language.js";

const MOST_UNDONE = 200;
const PARSING = ["encoding", "separator", "columns", "tab", "words_only", "language"];

/** @type {Doc} */
let doc;
/** @type {{past: Doc[], future: Doc[], typing: string}} */
let history = { past: [], future: [], typing: "" };
/** @type {((pause: boolean) => void)[]} */
const listeners = [];

export const current = () => doc;
export const canUndo = () => history.past.length > 0;
export const canRedo = () => history.future.length > 0;
/** @param {(pause: boolean) => void} listener told whether more typing is likely to follow */
export const watch = (listener) => listeners.push(listener);

/** @param {Doc} next */
function become(next, pause = false) {
  doc = next;
  for (const listener of listeners) listener(pause);
}

// With no locale set, a browser may give its language as "C".
const region = new Intl.Locale(navigator.language.match(/^[a-z]{2,3}(-[A-Z]{2})?\b/)?.[0] ?? "en-GB").maximize().region ?? "";
export const localPaper = form.letterRegions.includes(region) ? "letter" : "a4";
export const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** @param {Partial<Doc>} fields @returns {Doc} one that has inherited nothing */
export const newDocument = (fields = {}) => ({
  id: newId(), source: null, readFrom: "", read: { how: [], problems: [], tabs: [] }, rows: [], title: null,
  kind: "crossword", reading: {}, looks: { paper: localPaper }, binding: {}, crossword: {}, wordsearch: {},
  code: null, kept: false, locked: [], seen: [], puzzle: null, madeFrom: "", ...fields,
});

/** Puts another document on the page, with a history of its own. @param {Doc} other */
export function open(other, pause = false) {
  history = { past: [], future: [], typing: pause ? "text" : "" };
  become(other, pause);
}

/**
 * A change by the user. Keystrokes in one field, which `typing` names, are undone together.
 * @param {Partial<Doc>} changes
 */
export function commit(changes, typing = "") {
  const past = typing && typing === history.typing ? history.past : [...history.past.slice(-MOST_UNDONE), doc];
  history = { past, future: [], typing };
  become({ ...doc, ...changes, isExample: false }, Boolean(typing));
}

/** What follows from the user's last change, and is undone with it. @param {Partial<Doc>} changes */
export const amend = (changes) => become({ ...doc, ...changes });

/** @param {"past" | "future"} from @param {"past" | "future"} to */
function travel(from, to) {
  const other = history[from].pop();
  if (!other) return;
  history[to].push(doc);
  history.typing = "";
  become({ ...other, id: doc.id });
}
export const undo = () => travel("past", "future");
export const redo = () => travel("future", "past");

/** @param {Group} group @param {string} name @param {Value} value undefined for the default */
export function setOption(group, name, value, typing = "") {
  commit({ [group]: without({ ...doc[group], [name]: value }, value === undefined ? [name] : []) }, typing);
}

/** @type {(values: Values, names: string[]) => Values} */
export const without = (values, names) => Object.fromEntries(Object.entries(values).filter(([name]) => !names.includes(name)));
/** @type {(values: Values, names: string[]) => Values} */
export const only = (values, names) => Object.fromEntries(Object.entries(values).filter(([name]) => names.includes(name)));

/** @param {unknown} value */
function digest(value) {
  const text = JSON.stringify(value);
  let sum = 7;
  for (let at = 0; at < text.length; at++) sum = (sum * 131 + text.charCodeAt(at)) % 35_184_372_088_777;
  return String(sum);
}

/** @param {Row} row */
export const isFilled = (row) => Boolean(row.answer.trim() || row.clue.trim() || row.picture);

/** @param {Doc} each */
export const sourceOf = (each) => ({ ...each.source, reading: only(each.reading, PARSING) });

/** The document as the operations take it. @param {Doc} each */
export const orderOf = (each) => ({
  rows: each.rows.filter(isFilled).map((row, at) => ({ ...row, answer: row.answer.trim(), clue: row.spans?.length ? row.clue : row.clue.trim(), line: at + 1 })),
  title: each.title,
  reading: without(each.reading, PARSING.slice(0, -1)),
  kind: each.kind,
  [each.kind]: each[each.kind],
  looks: without(each.looks, form.unusedLooks[each.kind]),
});

/** @param {Doc} each */
export const readKey = (each) => (each.source ? digest(sourceOf(each)) : "");
/** @param {Doc} each */
export const makeKey = (each) => digest(orderOf(each));

/**
 * What a document takes from a puzzle that was edited, or opened. Its own looks stay, if it has any.
 * @param {Opened} opened @param {Doc} base @param {boolean} withLooks
 * @returns {Doc}
 */
export function adopting({ puzzle, rows, settings }, base, withLooks) {
  const habits = form.themes[String(settings.looks.theme)] ?? {};
  const usual = Object.keys(settings.looks).filter((name) => name in habits && habits[name] === settings.looks[name]);
  // A key on its own is a way to save a puzzle, not a way that it looks.
  const isKeyApart = ["only", "file"].includes(String(settings.looks.key));
  const next = {
    ...base, rows, puzzle, kind: puzzle.kind, source: null, readFrom: "", code: null,
    read: { how: [], problems: [], tabs: [] },
    title: withLooks ? puzzle.title || null : base.title,
    reading: { ...only(base.reading, ["pictures", "markup"]), ...settings.reading },
    [puzzle.kind]: without(settings.options, settings.options.seed === 1 ? ["seed"] : []),
    looks: withLooks ? without(settings.looks, [...usual, "title", ...(isKeyApart ? ["key"] : [])]) : base.looks,
  };
  return { ...next, madeFrom: isKeyApart ? "" : makeKey(next) };
}
