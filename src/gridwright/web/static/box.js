// The box that a list is typed or pasted into, and whether that makes another puzzle or adds to this one.

import { answerRows } from "./documents.js";
import { button, byId, fill, note, setValue } from "./elements.js";
import { isUnused, nextDocument, startFrom } from "./intake.js";
import { say } from "./language.js";
import { onRedraw } from "./redraw.js";
import { withdraw } from "./shelf.js";
import { commit, current, entered, newState, open, stopTyping, type } from "./store.js";

const box = byId("text");
let replacesTheList = false;
/** @type {{last: State, slot: string} | undefined} the puzzle that was left, and the new one's slot */
let leaving;
/** @type {{before: State, pasted: string, revision?: string} | undefined} lines pasted into a list, and the revision that this made */
let joining;

const selection = () => [box.selectionStart ?? 0, box.selectionEnd ?? 0];

/** An edited list has left the box, so whoever types there may have meant to add to it. */
function offerToAdd() {
  if (leaving?.slot !== current().slot || !entered().source?.text) return null;
  const { last, slot } = leaving;
  const addToIt = () => {
    const text = box.value;
    open(last);
    commit({ do: "add-text", text });
    withdraw(slot);
  };
  return note("note", say("isAnother"), button(say("addToTheLast"), addToIt));
}

/** Whoever pastes a list beside another may have meant it for a puzzle of its own. */
function offerToPart() {
  if (joining?.revision !== current().revision) return null;
  const { before, pasted } = joining;
  const partThem = () => {
    open(before);
    startFrom(pasted);
  };
  return note("note", say("wereJoined"), button(say("startAnother"), partThem));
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
    joining = { before: current(), pasted };
  }
});
box.addEventListener("beforeinput", ({ inputType }) => {
  const [from, to] = selection();
  const left = (box.value.slice(0, from) + box.value.slice(to)).trim();
  const isPasted = inputType.startsWith("insertFrom");
  replacesTheList = !left || (isPasted && to - from > left.length);
  // Undo goes back by a line, or by a paste.
  if (isPasted || to > from || inputType === "insertLineBreak") stopTyping();
});
box.addEventListener("input", (event) => {
  const isAnother = replacesTheList || !box.value.trim() || !entered().source?.text;
  replacesTheList = false;
  const other = isAnother && !isUnused() ? newState(nextDocument()) : undefined;
  const hasRows = !current().isExample && answerRows(entered()).length > 0;
  if (other && hasRows && !entered().source) leaving = { last: current(), slot: other.slot };
  type({ do: "read", source: { text: box.value } }, other);
  if (event instanceof InputEvent && event.inputType.startsWith("insertFrom")) stopTyping();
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
  setValue(box, entered().source?.text ?? "");
  showOffer();
});
