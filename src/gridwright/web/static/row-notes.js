// What is said about the rows: notes, advice on the clues, and suggestions.

import { answerRows, fieldOf, newRow } from "./documents.js";
import { all, button, byId, element, fill, note } from "./elements.js";
import { ask } from "./engine.js";
import { say } from "./language.js";
import { draftNote, noteOf, reporting } from "./notes.js";
import { finished, freshPuzzle } from "./queue.js";
import { redrawWhenFree } from "./redraw.js";
import {
  buttonsFor,
  choicesFor,
  joinToTheClueAbove,
  mayEndTheClueAbove,
  withoutItsRemark,
} from "./row-fixes.js";
import { commit, current, entered, onShow } from "./store.js";

/** @type {{of: Shown | null, stop?: AbortController}} */
let advising = { of: null };
/** @type {{slot: string, rows: Row[], notes: Note[]}} the last that came, and the rows that it was for */
let advice = { slot: "", rows: [], notes: [] };
/** @type {{slot: string, rows: Row[], offers?: Offers, withClues?: boolean}} */
let suggested = { slot: "", rows: [] };
/** @type {Map<string, Note[]>} by the ids of rows, with "" for the list as a whole */
let notes = new Map();

/** @param {Note} one @param {Note} other */
function isSameNote(one, other) {
  const [offer, otherOffer] = [one, other].map(
    ({ kind, buttons }) => kind === "ambiguous" && buttons?.[0]?.label,
  );
  return one.id === other.id && (one.text === other.text || Boolean(offer && offer === otherOffer));
}

/** Advice comes after the grid, as it needs the dictionary. @param {Shown} shown */
async function fetchAdvice(shown) {
  const { slot } = current();
  advising.stop?.abort();
  advising = { of: shown, stop: new AbortController() };
  try {
    /** @type {Note[]} */
    const found = await ask(
      "advice",
      { document: shown.document },
      { signal: advising.stop?.signal },
    );
    const added = found.filter((note) => !shown.notes.some((other) => isSameNote(note, other)));
    advice = { slot, rows: shown.document.rows, notes: added };
    redrawWhenFree();
  } catch {
    // The puzzle is whole without advice.
  }
}

/** Old advice stays on a row that is unchanged, so that it does not flicker. @param {Doc} doc */
function standingAdvice(doc) {
  if (advice.slot !== current().slot) return [];
  return advice.notes.filter(({ id }) => {
    const [then, now] = [advice.rows, doc.rows].map((rows) => rows.find((row) => row.id === id));
    return then?.answer === now?.answer && then?.clue === now?.clue;
  });
}

const suggest = reporting("alerts", async (/** @type {boolean} */ areCluesWanted) => {
  const { document } = await finished();
  const { slot } = current();
  const withClues = areCluesWanted || (suggested.slot === slot && suggested.withClues);
  suggested = { slot, rows: document.rows, offers: await ask("offers", { document }), withClues };
  redrawWhenFree();
});

/** @param {Row} row */
function offersFor(row) {
  const asItWas = suggested.rows.find((each) => each.id === row.id);
  const offers =
    suggested.slot === current().slot && asItWas?.answer === row.answer
      ? suggested.offers
      : undefined;
  const wantsAClue = suggested.withClues && !row.clue && !row.picture;
  return {
    hasNone: wantsAClue && offers?.clues[row.id]?.length === 0,
    clues: (wantsAClue && offers?.clues[row.id]) || [],
    pictures: (wantsAClue && offers?.pictures[row.id]) || [],
    links: offers?.links[row.id],
  };
}

/** @param {Note} told @param {string[] | undefined} links */
function linkButtons(told, links) {
  const { kind, crossword } = entered();
  if (told.kind !== "left-out" || told.reason === "too-long") return [];
  if (kind !== "crossword" || crossword.newspaper) return [];
  if (!links) return [button(say("findLink"), () => suggest(false))];
  return links.map((answer) =>
    button(say("addWord", answer), () => {
      const row = newRow(answer);
      commit({ do: "add-rows", rows: [row] });
      byId(`clue.${row.id}`)?.focus();
    }),
  );
}

/** @param {Row} row @param {HTMLElement} below */
export function showNotesOf(row, below) {
  const { id } = row;
  const own = notes.get(id) ?? [];
  const { hasNone, clues, pictures, links } = offersFor(row);
  const drafts = current().drafts.filter(({ step }) =>
    [`answer.${id}`, `clue.${id}`].includes(fieldOf(step)),
  );
  const isInDoubt = row.role === "answer" ? own.length > 0 : /^\p{Ll}/u.test(row.answer);
  const mayJoin = isInDoubt && mayEndTheClueAbove(row);
  const choices = choicesFor(row);
  const bare = withoutItsRemark(row);
  const printBare = () => commit({ do: "set-answer", id, answer: bare });
  const shown = [own, drafts, hasNone, clues, pictures.length, links, mayJoin, choices, bare];
  fill(below, shown, () => [
    ...drafts.map(draftNote),
    ...own.map((told) => noteOf(told, ...linkButtons(told, links), ...buttonsFor(told, row))),
    ...(hasNone ? [note("note", say("noClueKnown"))] : []),
    element(
      "div",
      { className: "offers" },
      ...(mayJoin ? [button(say("joinAbove"), () => joinToTheClueAbove(id))] : []),
      ...(bare ? [button(say("printOnly", bare), printBare)] : []),
      ...choices.map(({ answer, noteId }) =>
        button(answer, () =>
          commit({ do: "set-answer", id, answer }, { do: "remove", id: noteId }),
        ),
      ),
      ...clues.map((clue) =>
        button(clue, () => commit({ do: "set-clue", id, clue }), { ariaLabel: say("use", clue) }),
      ),
      ...pictures.map((picture) => {
        const image = element("img", { src: picture.data, alt: say("use", row.answer) });
        return button(image, () => commit({ do: "set-picture", id, picture }));
      }),
    ),
  ]);
}

/** On a phone these are below the last row, where a question would go unseen. @param {Note[]} general */
function showGeneralNotes(general) {
  const isPhone = matchMedia("(max-width: 30rem)").matches;
  const questions = general.filter(({ severity, kind, buttons }) => {
    const isPressing = severity !== "note" || kind === "ambiguous";
    return isPhone && isPressing && buttons?.length;
  });
  const others = general.filter((told) => !questions.includes(told));
  fill(byId("questions"), questions, () => questions.map((told) => noteOf(told)));
  fill(byId("list-notes"), others, () => others.map((told) => noteOf(told)));
}

/** It also sorts out the notes of each row, so it is called before they are shown. @param {Doc} doc */
export function showNotesOfTheList(doc) {
  const shown = onShow();
  if (freshPuzzle() && advising.of !== shown && !current().isExample) fetchAdvice(shown);
  const ids = new Set(doc.rows.map((row) => row.id));
  const wasARow = new Set(shown.document.rows.map((row) => row.id));
  notes = new Map();
  for (const told of [...shown.notes, ...standingAdvice(doc)]) {
    const id = told.id ?? "";
    if (wasARow.has(id) && !ids.has(id)) continue;
    const key = ids.has(id) ? id : "";
    const earlier = notes.get(key) ?? [];
    if (!earlier.some((other) => isSameNote(told, other))) notes.set(key, [...earlier, told]);
  }
  showGeneralNotes(notes.get("") ?? []);
  const hasOffers = answerRows(doc).some((row) => offersFor(row).clues.length);
  byId("take-all").hidden = !hasOffers || Boolean(doc[doc.kind].fill_clues);
  const every = [...notes.values()].flat();
  const worst = ["error", "warning"].find((level) => every.some((told) => told.severity === level));
  byId("note-count").textContent = say("noteCount", every.length);
  byId("note-count").className = `count ${every.length ? (worst ?? "") : "none"}`;
}

let visited = -1;
byId("note-count").onclick = () => {
  const shown = all("#list .note, #questions .note");
  visited = (visited + 1) % shown.length;
  const place = shown[visited]?.closest(".row") ?? shown[visited];
  if (!place) return;
  const list = byId("list");
  if (list.contains(place)) {
    list.scrollTop += place.getBoundingClientRect().top - list.getBoundingClientRect().top;
  } else {
    place.scrollIntoView({ block: "nearest" });
  }
  place.animate({ background: ["#ffe58f", "transparent"] }, 900);
  all("input", place)[0]?.focus({ preventScroll: true });
};
byId("suggest").onclick = () => suggest(true);
byId("take-all").onclick = () =>
  commit({ do: "set-option", group: entered().kind, name: "fill_clues", value: true });
