// The box that a list is typed or pasted into, and whether that makes another puzzle or adds to this one.

import { answerRows } from "./documents.js";
import { button, byId, fill, note, setValue } from "./elements.js";
import { isUnused, nextDocument, startFrom } from "./intake.js";
import { say, startOf } from "./language.js";
import { onRedraw } from "./redraw.js";
import { withdraw } from "./shelf.js";
import { commit, current, entered, isTyping, newState, open, stopTyping, type } from "./store.js";

const box = byId("text");
const LONGEST_ROW = 60; // characters. A longer line that is pasted is a list or a text
const MARKDOWN = /[*#|`]+/g;
let replacesTheList = false;
/** @type {{last: State, slot: string, name?: string} | undefined} the puzzle that was left, the new one's slot, and the name of the topic that was left */
let leaving;
/** @type {{before: State, text: string, revision?: string, isPasted?: boolean} | undefined} lines that were added to a list, the revision that this made, and whether they were pasted beside it in the box */
let joining;

const selection = () => [box.selectionStart ?? 0, box.selectionEnd ?? 0];

/** A list that was edited, or came from a file, is in the rows alone. */
function isListOutsideTheBox() {
  return !current().isExample && !entered().source?.text && answerRows(entered()).length > 0;
}

/** Whoever pastes another list, or types below a topic's name, may have meant to add to the last. */
function offerToAdd() {
  if (leaving?.slot !== current().slot || !entered().source?.text) return null;
  const { last, slot, name = "" } = leaving;
  const added = () => box.value.slice(name.length);
  if (!box.value.startsWith(name) || !added().trim()) return null;
  const addToIt = () => {
    const text = added();
    open(last);
    commit({ do: "add-text", text });
    if (slot !== last.slot) withdraw(slot);
  };
  return note("note", say("isAnother"), button(say("addToTheLast"), addToIt));
}

/** Whoever adds lines to a list may have meant them for a puzzle of their own. */
function offerToPart() {
  if (!joining?.text.trim()) return null;
  const partThem = () => {
    if (!joining) return;
    const { before, text } = joining;
    open(before);
    startFrom(text);
  };
  return note(
    "note",
    say("wereJoined", startOf(joining.text.replace(MARKDOWN, " "))),
    button(say("startAnother"), partThem),
  );
}

/** Puts the caret on an empty line, or the ends of what is pasted would run into the words there. */
function openALine() {
  const [caret] = selection();
  const start = box.value.slice(0, caret).lastIndexOf("\n") + 1;
  const end = `${box.value}\n`.indexOf("\n", caret);
  if (!box.value.slice(start, end).trim()) return;
  if (caret === start) box.setRangeText("\n", start, start, "start");
  else box.setRangeText("\n", end, end, "end");
}

box.addEventListener("paste", (event) => {
  const pasted = event.clipboardData?.getData("text/plain") ?? "";
  if (!pasted.trim().includes("\n")) return;
  const { topic, source } = entered();
  const [from, to] = selection();
  if (source?.nearest || (topic && source?.text)) {
    box.select(); // a list takes the place of a topic's name
  } else if (from === to && box.value.trim()) {
    openALine();
    if (!isListOutsideTheBox()) joining = { before: current(), text: pasted, isPasted: true };
  }
});
box.addEventListener("beforeinput", ({ inputType }) => {
  const [from, to] = selection();
  const left = (box.value.slice(0, from) + box.value.slice(to)).trim();
  const isPasted = inputType.startsWith("insertFrom");
  replacesTheList = !left || (isPasted && to - from > left.length);
  if (inputType === "insertLineBreak" && entered().topic && !box.value.includes("\n")) {
    leaving = { last: current(), slot: current().slot, name: `${box.value}\n` };
  }
  // Undo goes back by a line, or by a paste.
  if (isPasted || to > from || inputType === "insertLineBreak") stopTyping();
});

/** The box holds only the new words, so each keystroke adds all of them to the list as it was. */
function addToTheList() {
  const [before, text] = [joining?.before ?? current(), box.value];
  joining = { before, text };
  type({ do: "add-text", text }, isTyping() ? undefined : before);
}

function readAsTheList() {
  const isAnother = replacesTheList || !box.value.trim() || !entered().source?.text;
  const other = isAnother && !isUnused() ? newState(nextDocument()) : undefined;
  if (other && isListOutsideTheBox()) leaving = { last: current(), slot: other.slot };
  const pasted = joining?.isPasted ? joining.text : undefined;
  type({ do: "read", source: { text: box.value }, pasted }, other);
}

box.addEventListener("input", (event) => {
  const isPasted = event instanceof InputEvent && event.inputType.startsWith("insertFrom");
  const isOneRow = !box.value.trim().includes("\n") && box.value.length <= LONGEST_ROW;
  if (replacesTheList) joining = undefined; // to clear the box takes no word out of the list
  if (joining?.isPasted && joining.revision) joining = undefined; // that was an earlier input
  if (isListOutsideTheBox() && (isOneRow || joining)) addToTheList();
  else readAsTheList();
  replacesTheList = false;
  if (isPasted) stopTyping();
  if (joining && !joining.revision) {
    joining.revision = current().revision;
    showOffer();
  }
});

function showOffer() {
  const offer = offerToPart() ?? offerToAdd();
  fill(byId("last-list"), [current().slot, offer?.textContent], () => (offer ? [offer] : []));
}

onRedraw(() => {
  // Words being added stay in the box until anything else is done. Undo does not bring them back there.
  if (joining?.revision && joining.revision !== current().revision) joining = undefined;
  const isBeingAdded = joining && !joining.isPasted && isListOutsideTheBox();
  if (!isBeingAdded) setValue(box, entered().source?.text ?? "");
  showOffer();
});
