// A new list takes no looks from the last. Whoever needs large type is told so, and can have it again.

import { button, byId, fill, note } from "./elements.js";
import { say } from "./language.js";
import { onRedraw } from "./redraw.js";
import { commit, current, entered } from "./store.js";

/** @type {{slot: string, edits: Edit[]}} the puzzle on the page, and what would give another its large type */
let open = { slot: "", edits: [] };
/** @type {Edit[]} those of the puzzle before it */
let offered = [];

/** @param {Doc} doc */
function editsForLargeType({ looks }) {
  /** @type {Edit[]} */
  const edits = [];
  if (looks.theme === "clear") {
    edits.push({ do: "set-option", group: "looks", name: "theme", value: "clear" });
  }
  if (looks.large_print) {
    edits.push({ do: "set-option", group: "looks", name: "large_print", value: true });
  }
  return edits;
}

onRedraw(() => {
  const [{ slot }, doc] = [current(), entered()];
  if (slot !== open.slot) offered = open.edits;
  open = { slot, edits: editsForLargeType(doc) };
  if (doc.looks.theme || doc.looks.large_print) offered = [];
  fill(byId("large-type"), offered, () => {
    if (!offered.length) return [];
    const again = button(say("largeTypeAgain"), () => commit(...offered));
    return [note("note", say("wasInLargeType"), again)];
  });
});
