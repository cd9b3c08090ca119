// The ways to mend one row with a press, which the page can work out by itself.

import { answerRows, listTitle } from "./documents.js";
import { button } from "./elements.js";
import { language, say } from "./language.js";
import { commit, entered } from "./store.js";

/** Its clue with a blank for its answer, as a spelling sentence needs. @param {Row} row */
function blanked({ answer, clue }) {
  const word = answer.trim().replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");
  const whole = new RegExp(`(?<![\\p{L}\\p{N}])${word}(?![\\p{L}\\p{N}])`, "giu");
  return word ? clue.replace(whole, "_____") : clue;
}

/** A formatted clue is left, as it would lose its formatting. @param {Row} row */
const canBeBlanked = (row) => !row.spans?.length && blanked(row) !== row.clue;

/** @param {Note} told @param {Row} row */
function blankButtons(told, row) {
  if (told.kind !== "answer-in-clue" || !canBeBlanked(row)) return [];
  const blankAll = () => {
    /** @type {Edit[]} */
    const edits = answerRows(entered())
      .filter(canBeBlanked)
      .map((each) => ({ do: "set-clue", id: each.id, clue: blanked(each) }));
    commit(...edits);
  };
  return [button(say("blankOut"), blankAll)];
}

/** @type {Record<string, string>} */
const AND = { en: "and", fr: "et", es: "y", pt: "e", de: "und" };

/** "Punch & Judy" and "ice cream 🍦" are each one press from an answer. @param {Note} told @param {Row} row */
function spellingButtons(told, { id, answer }) {
  if (told.kind !== "bad-character") return [];
  const tongue = String(entered().reading.language ?? language).slice(0, 2);
  const spelt = answer
    .replace(/ *& */g, ` ${AND[tongue] ?? "&"} `)
    .replace(/\p{So}|\p{Emoji_Modifier}|\ufe0f|\u200d/gu, "")
    .replace(/ +/g, " ")
    .trim();
  if (!/^\p{L}[\p{L}\p{M}\p{N} '’-]+$/u.test(spelt) || spelt === answer) return [];
  return [button(say("use", spelt), () => commit({ do: "set-answer", id, answer: spelt }))];
}

/** A word search prints each answer as typed, and a long bracket may be a private remark. @param {Row} row */
export function withoutItsRemark({ role, answer }) {
  if (role !== "answer" || entered().kind !== "wordsearch") return "";
  return /^([^()]*[^() ]) *\([^() ]+ [^()]+\)$/.exec(answer)?.[1] ?? "";
}

/** @param {Note} told @param {Row} row */
function roleButtons(told, { id, in_doubt }) {
  if (told.kind !== "ambiguous" || !in_doubt) return [];
  const doc = entered();
  const aside = button(say("notAnAnswer"), () => commit({ do: "set-role", id, role: "note" }));
  if (listTitle(doc) || answerRows(doc)[0]?.id !== id) return [aside];
  return [button(say("useAsTitle"), () => commit({ do: "set-role", id, role: "title" })), aside];
}

/** A line with no clue may be the end of a clue that was wrapped. @param {Row} row */
export function mayEndTheClueAbove(row) {
  const { rows } = entered();
  const above = rows[rows.findIndex(({ id }) => id === row.id) - 1];
  if (row.clue || row.picture || above?.role !== "answer") return false;
  const isOpen = Boolean(above.clue) && !/[.!?]$/.test(above.clue);
  return isOpen && !above.clue_supplied && !above.spans?.length;
}

/** @param {string} id */
export function joinToTheClueAbove(id) {
  const { rows } = entered();
  const at = rows.findIndex((row) => row.id === id);
  const [above, row] = [rows[at - 1], rows[at]];
  const clue = `${above.clue} ${row.answer}`;
  commit({ do: "set-clue", id: above.id, clue }, { do: "remove", id });
}

/** A question with no answer may have its choices in the note below it. @param {Row} row */
export function choicesFor(row) {
  if (row.answer || !row.clue) return [];
  const { rows } = entered();
  const next = rows[rows.findIndex(({ id }) => id === row.id) + 1];
  const answers = next?.role === "note" ? next.answer.split(" / ") : [];
  return answers.length > 1 ? answers.map((answer) => ({ answer, noteId: next.id })) : [];
}

/** @param {Note} told @param {Row} row */
export function buttonsFor(told, row) {
  return [...blankButtons(told, row), ...spellingButtons(told, row), ...roleButtons(told, row)];
}
