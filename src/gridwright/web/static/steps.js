// Having the engine make one step.

import {
  canBeReadAgain,
  fieldOf,
  foreseen,
  isFilled,
  listTitle,
  PARSING,
  without,
} from "./documents.js";
import { ask, Refusal } from "./engine.js";
import { shrunkRows } from "./pictures.js";

const FEW_LOST = 2; // answers, such as a heading that is one only in a short list
const CROSSWORD = /cross ?word|crucigrama|mots croisés|kreuzwort|cruzad(as|inha)/i;
const WORD_SEARCH = /word.?(search|find)|sopa de letras|mots (mêlés|cachés)|suchsel|caça.palavras/i;

/**
 * Throws if the step must stay in the queue, to be tried again.
 * @param {Doc} doc @param {Step} step @param {AbortSignal} [signal]
 * @returns {Promise<import("./store.js").Outcome>}
 */
export async function outcomeOf(doc, step, signal) {
  const [first] = step.edits;
  if (first.do === "open") {
    /** @type {Opened[]} */
    const [{ shown, refused }] = await ask("open", { stored: first.stored ?? doc }, { signal });
    return { shown, next: refused.map((change) => ({ edits: [change] })) };
  }
  try {
    const shown = await changed(doc, step, signal);
    const loss = shown.told.find((note) => note.kind === "grid-lost");
    if (loss && !step.mayLoseGrid) return { draft: loss };
    return { shown: { ...shown, told: shown.told.filter((note) => note !== loss) } };
  } catch (error) {
    if (!(error instanceof Refusal) || error.canRetry) throw error;
    return fieldOf(step) ? { draft: error.note } : { refusal: error.note };
  }
}

/** @param {Doc} doc @param {Step} step @param {AbortSignal} [signal] @returns {Promise<Shown>} */
async function changed(doc, step, signal) {
  // What was guessed of the last list says nothing of the next.
  const chosen = { ...doc, reading: without(doc.reading, doc.guessed ?? []) };
  const { reading } = foreseen(chosen, [step]);
  /** @type {Edit[]} */
  const changes = [];
  /** @type {Note[]} */
  const told = [];
  /** @param {Read} found @param {string} [after] */
  const add = (found, after) => {
    changes.push({ do: "add-rows", rows: underOneTitle(doc, found.rows), after });
    told.push(...found.notes.map((note) => ({ ...note, buttons: [] })));
  };
  for (const edit of [...step.edits, ...readingAgain(doc, step)]) {
    if (edit.do === "read") {
      const whole = await read(edit.source, reading, signal, true);
      const part = edit.pasted ? await readAlone(edit.pasted, reading, signal) : undefined;
      if (part && readBetterApart(doc.rows, part.rows, whole.rows)) add(part);
      else changes.push(...asTheList(doc, whole));
    } else if (edit.do === "add-text") {
      if (!edit.text.trim()) continue; // it was typed and rubbed out
      const found = await readAlone(edit.text, reading, signal);
      if (!found.rows.length && found.notes.length) throw new Refusal(found.notes[0]);
      add(found, edit.after);
    } else {
      changes.push(edit);
    }
  }
  /** @type {Shown} */
  const shown = await ask("change", { document: doc, changes }, { signal });
  return { ...shown, told: [...told, ...shown.told] };
}

/** @param {Doc} doc @param {Step} step @returns {Edit[]} */
function readingAgain(doc, step) {
  const splitsOtherwise = step.edits.some(
    (edit) => edit.do === "set-option" && edit.group === "reading" && PARSING.includes(edit.name),
  );
  if (!splitsOtherwise || !doc.source || !canBeReadAgain(doc)) return [];
  return [{ do: "read", source: doc.source }];
}

/** @param {Source} source @param {Values} reading @param {AbortSignal} [signal] */
async function read({ text, file }, reading, signal, mayNameATopic = false) {
  const request = { text: text ?? "", file, reading, may_name_a_topic: mayNameATopic };
  /** @type {Read} */
  const found = await ask("read", request, { signal });
  return { ...found, rows: await shrunkRows(found.rows) };
}

/** The list's own separator says nothing of it. @param {string} text @param {Values} reading @param {AbortSignal} [signal] */
function readAlone(text, { language, locale }, signal) {
  return read({ text }, { language, locale }, signal);
}

/** Two lists of different shapes spoil each other, but a key makes sense only with its clues. @param {Row[][]} lists */
function readBetterApart(...lists) {
  const [old, pasted, together] = lists.map((rows) =>
    rows.filter((row) => row.role === "answer" && row.answer && !row.added),
  );
  const ownClue = (/** @type {Row} */ row) => (row.clue_supplied ? "" : row.clue);
  const clued = (/** @type {Row[]} */ rows) => rows.filter(ownClue).length;
  const clues = new Map(together.map((row) => [row.answer, ownClue(row)]));
  const lost = [...old, ...pasted].filter((row) => !clues.has(row.answer));
  if (clued(pasted) <= pasted.length / 2) {
    return lost.length > FEW_LOST && clued(old) + clued(pasted) >= clued(together);
  }
  // With clues of its own it is no key, so each row must read as it does alone.
  const isSpoilt = (/** @type {Row} */ row) =>
    clues.has(row.answer) ? clues.get(row.answer) !== ownClue(row) : Boolean(ownClue(row));
  return lost.length > FEW_LOST || (old.length > FEW_LOST && [...old, ...pasted].some(isSpoilt));
}

/** @param {Doc} doc @param {Read} found @returns {Change[]} */
function asTheList(doc, { rows, source, size }) {
  /** @type {Change[]} */
  const changes = [{ do: "set-list", rows, source }];
  if (size && !doc.wordsearch.size)
    changes.push({ do: "set-option", group: "wordsearch", name: "size", value: String(size) });
  // Only when the title is new, as the user may since have chosen the other kind.
  const kind = kindNamedBy(listTitle({ ...doc, rows }));
  if (kind && kind !== kindNamedBy(listTitle(doc))) changes.push({ do: "set-kind", kind });
  return changes;
}

/** @returns {Kind | undefined} if it names just one */
function kindNamedBy(title = "") {
  const [isCrossword, isWordSearch] = [CROSSWORD.test(title), WORD_SEARCH.test(title)];
  if (isCrossword === isWordSearch) return undefined;
  return isCrossword ? "crossword" : "wordsearch";
}

/** The title of more rows is a heading, unless they are the first. @param {Doc} doc @param {Row[]} rows @returns {Row[]} */
function underOneTitle(doc, rows) {
  if (!doc.rows.some(isFilled)) return rows;
  return rows.map((row) => (row.role === "title" ? { ...row, role: "heading" } : row));
}
