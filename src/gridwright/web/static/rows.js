// The list as rows that are edited in place.

import { answerRows, isFilled, newRow } from "./documents.js";
import { all, button, byId, element, fill, setValue, setLabel } from "./elements.js";
import { choiceOf, say } from "./language.js";
import { pickPicture, takeDrop } from "./picker.js";
import { onRedraw } from "./redraw.js";
import { showNotesOf, showNotesOfTheList } from "./row-notes.js";
import { commit, current, entered, onShow, type } from "./store.js";

const MOST_SHOWN = 600;
const ROLES = ["answer", "title", "heading", "note"];

const scroller = byId("list");
/** @type {Map<string, HTMLElement>} each row's element, by its document's slot and its id */
let items = new Map();

/** @param {string} id */
const rowWith = (id) => entered().rows.find((row) => row.id === id);

function addRow() {
  const row = newRow();
  commit({ do: "add-rows", rows: [row] });
  byId(`answer.${row.id}`)?.focus();
}

/** Enter goes down a column, as in a spreadsheet. @param {HTMLElement} input */
function goDown(input) {
  const next = input.closest(".row")?.nextElementSibling;
  if (next)
    (all(`input.${input.classList[0]}:not([hidden])`, next)[0] ?? all("input", next)[0]).focus();
  else if (input.closest("#rows")) addRow();
}

/** Several lines, or cells, are rows. A clue alone may run over lines. @param {ClipboardEvent} event @param {string} id @param {boolean} isClue */
function paste(event, id, isClue) {
  const [text, row] = [event.clipboardData?.getData("text/plain") ?? "", rowWith(id)];
  const hasCells = text.trim().includes("\t");
  const hasLines = /[\n\r]/.test(text.trim());
  if (!row || row.added || !(hasCells || hasLines)) return;
  if (isClue && !hasCells && row.answer.trim()) return;
  event.preventDefault();
  if (isFilled(row)) commit({ do: "add-text", text, after: id });
  else commit({ do: "add-text", text, after: id }, { do: "remove", id });
}

/** @param {"answer" | "clue"} name @param {string} id */
function newField(name, id) {
  const isClue = name === "clue";
  const autocapitalize = isClue ? "sentences" : "none";
  const input = element("input", {
    id: `${name}.${id}`,
    className: name,
    dir: "auto",
    autocapitalize,
  });
  input.oninput = () => {
    if (isClue) type({ do: "set-clue", id, clue: input.value });
    else type({ do: "set-answer", id, answer: input.value });
  };
  input.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing) goDown(input);
  };
  input.onpaste = (event) => paste(event, id, isClue);
  return input;
}

/** @param {string} id */
function newRoleMenu(id) {
  const options = ROLES.map((value) => element("option", { value }, say(`role.${value}`)));
  const menu = element("select", { className: "role" }, ...options);
  menu.onchange = () => commit({ do: "set-role", id, role: /** @type {Role} */ (menu.value) });
  return menu;
}

/** @param {string} id */
function newItem(id) {
  const ondrop = (/** @type {DragEvent} */ event) => {
    if (rowWith(id)?.role === "answer" && !rowWith(id)?.added) takeDrop(event, id);
  };
  return element(
    "li",
    { className: "row", ondrop },
    newField("answer", id),
    newField("clue", id),
    button(say("useAsAnswer"), () => commit({ do: "set-role", id, role: "answer" }), {
      className: "mend",
    }),
    button("", () => pickPicture(id)),
    newRoleMenu(id),
    button("×", () => commit({ do: "remove", id })),
    element("div", { className: "below" }),
  );
}

/** @param {Row} row @param {HTMLElement} item @param {number} number among the answers */
function showRow(row, item, number) {
  const [answer, clue, mend, picture, role, remove, below] = all(":scope > *", item);
  const isAnswer = row.role === "answer";
  item.dataset.role = row.role;
  setValue(answer, row.answer);
  setValue(clue, row.clue);
  answer.readOnly = Boolean(row.added);
  clue.hidden = !isAnswer;
  clue.placeholder = row.picture ? "" : say("noClue");
  clue.classList.toggle("supplied", Boolean(row.clue_supplied));
  mend.hidden = isAnswer;
  role.hidden = Boolean(row.added);
  role.value = row.role;
  role.title = say("roleOf", row.answer);
  setLabel(role, role.title);
  picture.hidden = !isAnswer || Boolean(row.added);
  picture.className = row.picture ? "" : "bare";
  picture.title = say("addPicture", number);
  setLabel(picture, picture.title);
  const data = row.picture?.data;
  fill(picture, [data?.length, data?.slice(-200)], () =>
    data ? [element("img", { src: data, alt: "" })] : [],
  );
  if (row.added) {
    setLabel(answer, say("addedWord"));
    setLabel(clue, row.answer);
    setLabel(remove, say("ban", row.answer));
  } else if (isAnswer) {
    setLabel(answer, say("answer", number));
    setLabel(clue, say("clue", number));
    setLabel(remove, say("removeRow", number));
  } else {
    setLabel(answer, say(`role.${row.role}`));
    setLabel(remove, `${say("delete")}: ${row.answer}`);
  }
  showNotesOf(row, below);
}

/** An element stays with its row, and is not moved if it need not be, so that focus stays put. @param {HTMLElement} list @param {Row[]} rows @param {typeof items} old */
function showList(list, rows, old) {
  let number = 0;
  const wanted = rows.map((row) => {
    const key = `${current().slot} ${row.id}`;
    const item = old.get(key) ?? newItem(row.id);
    items.set(key, item);
    if (row.role === "answer") number += 1;
    showRow(row, item, number);
    return item;
  });
  const staying = new Set(wanted);
  for (const item of all(":scope > *", list)) if (!staying.has(item)) item.remove();
  wanted.forEach((item, at) => {
    if (list.children[at] !== item) list.insertBefore(item, list.children[at] ?? null);
  });
}

function showRows() {
  const [doc, { puzzle, how }] = [entered(), onShow()];
  const own = doc.rows.filter((row) => !row.added);
  const inTheGrid = new Set(puzzle?.entries.map((entry) => entry.id));
  const added = doc.rows.filter((row) => row.added && inTheGrid.has(row.id));
  const old = items;
  items = new Map();
  showNotesOfTheList(doc);
  showList(byId("rows"), own.slice(0, MOST_SHOWN), old);
  showList(
    byId("filler-rows"),
    added.toSorted((one, other) => one.answer.localeCompare(other.answer)),
    old,
  );
  byId("fillers").hidden = !added.length;
  const cut = own.length > MOST_SHOWN ? [say("notShown", MOST_SHOWN, own.length)] : [];
  const guess = doc.guessed?.includes("language") && doc.reading.language;
  const tongue = guess ? [say("looksLike", choiceOf("language", String(guess)))] : [];
  byId("how").textContent = [...cut, ...tongue, ...how].join(" ");
  byId("text").placeholder = say(
    answerRows(doc).length && !current().isExample ? "pasteAnother" : "paste",
  );
  byId("swap").disabled = !answerRows(doc).some((row) => row.clue && !row.clue_supplied);
  byId("suggest").disabled = !answerRows(doc).some(
    (row) => row.answer && !row.clue && !row.picture,
  );
}

/** Notes come and go above the row that is pointed at, or typed in. It stays where it is. @param {() => void} change */
function holdingStill(change) {
  const pointedAt = matchMedia("(hover: hover)").matches
    ? scroller.querySelector(".row:hover")
    : null;
  const anchor = pointedAt ?? scroller.querySelector(".row:focus-within");
  const top = anchor?.getBoundingClientRect().top ?? 0;
  change();
  if (!anchor?.isConnected) return;
  const shift = () => anchor.getBoundingClientRect().top - top;
  scroller.scrollTop += shift();
  if (!pointedAt || Math.abs(shift()) < 1) return;
  // The list has no more to scroll, so it is given some until the pointer leaves.
  const { style } = byId("list-content");
  if (shift() < 0) style.paddingTop = `${(parseFloat(style.paddingTop) || 0) - shift()}px`;
  else style.minHeight = `${scroller.scrollTop + scroller.clientHeight + shift()}px`;
  scroller.scrollTop += shift();
}
scroller.onpointerleave = () =>
  Object.assign(byId("list-content").style, { paddingTop: "", minHeight: "" });

// On a phone the list starts small. It never shrinks again, or a tap below it would miss.
const grow = () => scroller.classList.add("grown");
scroller.addEventListener("focusin", ({ target }) => {
  if (target instanceof HTMLInputElement) grow();
});
byId("grow").onclick = grow;
byId("note-count").addEventListener("click", grow);

byId("add").onclick = addRow;
byId("swap").onclick = () => commit({ do: "swap" });

const firstAnswer = () => scroller.querySelector('.row[data-role="answer"]');

/** A phone shows three rows, and a title, a name and a date would leave no answer in sight. */
function showFirstAnswer() {
  const first = firstAnswer();
  if (!first || scroller.clientHeight > 4 * first.clientHeight) return;
  const [row, view] = [first.getBoundingClientRect(), scroller.getBoundingClientRect()];
  if (row.bottom > view.bottom) scroller.scrollTop = row.top - view.top - row.height;
}

let shownSlot = "";
onRedraw(() => {
  const hadAnswers = firstAnswer() !== null;
  holdingStill(showRows);
  if (shownSlot !== current().slot) scroller.scrollTop = 0;
  if (!hadAnswers) showFirstAnswer();
  shownSlot = current().slot;
});
