// The grid as something to change: by dragging a word, by taps, or from the keyboard.

import { byId, fill, setValue } from "./elements.js";
import { ask } from "./engine.js";
import { settled } from "./flow.js";
import { say } from "./language.js";
import { reporting } from "./notes.js";
import { editGrid } from "./rows.js";
import { adopting, commit, current } from "./store.js";

const SNAP = 1.3; // squares, within which a dropped word goes to a legal place
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** @type {{answer: string, of: Puzzle | null, places: Place[], arriving: Promise<unknown>, ghost: Place | null}} */
let chosen = { answer: "", of: null, places: [], arriving: Promise.resolve(), ghost: null };
/** @type {{from: [number, number], entry: Entry, wasChosen: boolean, others: Entry[], hasMoved: boolean} | null} */
let drag = null;
/** @type {Puzzle | null} */
let shown = null;

/** @param {string} direction @returns {[number, number]} */
function stepOf(direction) {
  const way = { across: "E", down: "S" }[direction] ?? direction;
  return [Number(way.includes("S")) - Number(way.includes("N")), Number(way.includes("E")) - Number(way.includes("W"))];
}

/** @type {(place: Place, length: number) => [number, number][]} */
const squaresOf = ([row, col, direction], length) => Array.from({ length }, (_, n) => [row + n * stepOf(direction)[0], col + n * stepOf(direction)[1]]);
/** @type {(entry: Entry) => Place} */
const placeOf = (entry) => [entry.row, entry.col, entry.direction];
/** @type {(entry: Entry, row: number, col: number) => boolean} */
const covers = (entry, row, col) => squaresOf(placeOf(entry), entry.cells.length).some(([r, c]) => r === row && c === col);
/** @type {(one: Place, other: Place) => number} */
const distance = (one, other) => Math.hypot(one[0] - other[0], one[1] - other[1]);
/** @type {(places: Place[], to: Place) => Place | undefined} */
const nearest = (places, to) => places.toSorted((one, other) => distance(one, to) - distance(other, to))[0];
const chosenEntry = () => shown?.entries.find((entry) => entry.answer === chosen.answer);
const isMirrored = () => /[\u0590-\u08ff]/.test(shown?.entries[0].cells[0] ?? "");

/** @param {string} tag @param {Record<string, string | number>} attributes @param {string} [text] */
function shape(tag, attributes, text) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  if (text) made.textContent = text;
  return made;
}

/** @param {number} col */
const xOf = (col) => (isMirrored() && shown ? shown.width - 1 - col : col);

function draw() {
  const [puzzle, entry] = [shown, chosenEntry()];
  if (!puzzle) return;
  const squares = (/** @type {Entry[]} */ entries) => new Set(entries.flatMap((each) => squaresOf(placeOf(each), each.cells.length).map(String)));
  const [used, own] = [squares(puzzle.entries), squares(entry ? [entry] : [])];
  const locked = squares(puzzle.entries.filter((each) => current().locked.includes(each.answer)));
  const rim = puzzle.kind === "crossword" ? 2 : 0.3; // the same for every word, or the grid would shift under a finger
  const svg = byId("board").querySelector("svg") ?? byId("board").appendChild(shape("svg", { "aria-hidden": "true" }));
  svg.setAttribute("viewBox", `${-rim} ${-rim} ${puzzle.width + 2 * rim} ${puzzle.height + 2 * rim}`);
  if (svg.children.length < 2) svg.append(shape("g", {}), shape("g", {}));
  const [grid, marks] = svg.children;
  fill(grid, puzzle.grid, () => puzzle.grid.flatMap((cells, row) => cells.flatMap((letter, col) => (letter ? [
    shape("rect", { x: xOf(col), y: row, width: 1, height: 1, "data-at": String([row, col]) }),
    shape("text", { x: xOf(col) + 0.5, y: row + 0.52 }, letter),
  ] : []))));
  for (const square of grid.querySelectorAll("rect")) {
    const at = square.dataset.at ?? "";
    square.setAttribute("class", `square ${own.has(at) ? "chosen" : locked.has(at) ? "locked" : used.has(at) ? "" : "filler"}`);
  }
  const others = chosen.places.filter((place) => !entry || String(place) !== String(placeOf(entry)));
  // A word search has hundreds of places. Those that run the word's own way are enough to show.
  const lit = others.length > 60 ? others.filter((place) => place[2] === (chosen.ghost?.[2] ?? entry?.direction)) : others;
  const isLegal = chosen.places.some((place) => String(place) === String(chosen.ghost));
  marks.replaceChildren(
    ...(chosen.ghost ? squaresOf(chosen.ghost, entry?.cells.length ?? 2) : []).map(([row, col]) => shape("rect", { x: xOf(col), y: row, width: 1, height: 1, class: isLegal ? "ghost" : "ghost astray" })),
    ...lit.map((place) => {
      const [down, across] = stepOf(place[2]);
      const [x, y] = [Math.max(-rim, Math.min(puzzle.width + rim - 1, xOf(place[1]))), Math.max(-rim, Math.min(puzzle.height + rim - 1, place[0]))];
      const turn = (Math.atan2(down, isMirrored() ? -across : across) * 180) / Math.PI;
      return shape("path", { d: "M-.48-.17l.3.17-.3.17z", class: "place", transform: `translate(${x + 0.5} ${y + 0.5}) rotate(${turn})`, "data-place": JSON.stringify(place) });
    }),
  );
}

/** @param {string} answer */
function choose(answer) {
  const own = { answer, of: shown, places: [], arriving: Promise.resolve(), ghost: null };
  chosen = own;
  if (answer) {
    chosen.arriving = attempt(async () => {
      own.places = await ask("places", { puzzle: own.of, answer });
      if (chosen === own) byId("editor-status").textContent = say("places", answer, Math.max(0, own.places.length - Number(Boolean(chosenEntry()))));
      draw();
    });
  }
  showBoard(shown);
}

const attempt = reporting("output-notes", (/** @type {() => Promise<void>} */ work) => work());
/** @param {Place} place */
const move = (place, answer = chosen.answer) => attempt(() => editGrid({ move: { [answer]: place } }).finally(() => ((chosen.ghost = null), draw())));

/** @param {Puzzle | null} puzzle */
export function showBoard(puzzle) {
  shown = puzzle;
  if (!puzzle) return;
  const answers = [...puzzle.entries.filter((entry) => !entry.added), ...puzzle.unplaced].map((word) => word.answer).sort(new Intl.Collator().compare);
  if (chosen.of !== puzzle && chosen.answer) return choose(answers.includes(chosen.answer) && !byId("editor").hidden ? chosen.answer : "");
  fill(byId("chosen"), answers, () => [new Option("", ""), ...answers.map((answer) => new Option(answer, answer))]);
  setValue(byId("chosen"), chosen.answer);
  const isFixed = puzzle.entries.some((entry) => entry.added);
  byId("turn").disabled = byId("lock").disabled = !chosenEntry() || isFixed;
  byId("take-out").disabled = !chosen.answer;
  byId("lock").ariaPressed = String(current().locked.includes(chosen.answer));
  return draw();
}

export const anotherLayout = reporting("output-notes", async () => {
  const puzzle = await settled();
  const { locked, seen } = current();
  const reply = await ask("another", { puzzle, locked, seen });
  if (current().puzzle !== puzzle) return;
  commit(adopting(reply.document, { ...current(), seen: reply.seen, kept: current().kept || !reply.document.puzzle.code }, false));
});

/** @param {PointerEvent} event @returns {[number, number]} in squares */
function pointOf({ clientX, clientY }) {
  const toBoard = byId("board").querySelector("svg")?.getScreenCTM()?.inverse();
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(toBoard);
  return [y, isMirrored() && shown ? shown.width - x : x];
}

const board = byId("board");
/** @param {Event} event @returns {Place | null} */
const placeUnder = ({ target }) => JSON.parse((target instanceof SVGElement && target.dataset.place) || "null");
board.onpointerdown = (event) => {
  if (event.button || placeUnder(event) || byId("editor").classList.contains("waiting")) return;
  const from = pointOf(event);
  const here = shown?.entries.filter((entry) => !entry.added && covers(entry, Math.floor(from[0]), Math.floor(from[1]))) ?? [];
  const entry = here.find((each) => each.answer === chosen.answer) ?? here[0];
  if (!entry) return;
  drag = { from, entry, wasChosen: entry.answer === chosen.answer, others: here.filter((each) => each !== entry), hasMoved: false };
  if (!drag.wasChosen) choose(entry.answer);
};
// A finger on a word drags it. Anywhere else, it scrolls the page.
board.addEventListener("touchmove", (event) => drag && event.preventDefault(), { passive: false });
addEventListener("pointermove", (event) => {
  if (drag) {
    const [[row, col], { from, entry }] = [pointOf(event), drag];
    /** @type {Place} */
    const under = [entry.row + Math.round(row - from[0]), entry.col + Math.round(col - from[1]), entry.direction];
    drag.hasMoved ||= distance(under, placeOf(entry)) > 0;
    const near = nearest(chosen.places.filter((place) => place[2] === entry.direction), under);
    chosen.ghost = !drag.hasMoved ? null : near && distance(near, under) < SNAP && distance(near, placeOf(entry)) ? near : under;
    draw();
  }
});
board.onpointerover = (event) => {
  const place = placeUnder(event);
  if (drag || event.pointerType === "touch" || String(place) === String(chosen.ghost)) return;
  chosen.ghost = place;
  draw();
};
addEventListener("pointerup", (event) => {
  const [ended, place] = [drag, placeUnder(event)];
  drag = null;
  if (ended?.hasMoved && chosen.ghost && distance(chosen.ghost, placeOf(ended.entry))) move(chosen.ghost);
  else if (ended?.wasChosen && ended.others.length) choose(ended.others[0].answer);
  else if (!ended && place) move(place);
});
addEventListener("pointercancel", () => (drag = null));

board.onkeydown = async (event) => {
  const arrow = ARROWS[event.key];
  if (!arrow && !["Enter", "Escape"].includes(event.key)) return;
  event.preventDefault();
  if (!chosen.answer) choose(shown?.entries[0].answer ?? "");
  await chosen.arriving;
  const entry = chosenEntry();
  if (event.key === "Enter" && chosen.ghost) return move(chosen.ghost);
  // In reading order, so that every place is reached. Up and down skip to another row.
  const from = chosen.places.findIndex((place) => String(place) === String(chosen.ghost ?? (entry && placeOf(entry))));
  const onward = arrow?.[0] + arrow?.[1] > 0 ? chosen.places.slice(from + 1) : chosen.places.slice(0, Math.max(0, from)).reverse();
  const next = onward.find((place) => !arrow?.[0] || place[0] !== chosen.places[from]?.[0]);
  chosen.ghost = arrow ? next ?? chosen.ghost : null;
  if (chosen.ghost) byId("editor-status").textContent = say("place", chosen.ghost[0] + 1, chosen.ghost[1] + 1, say(`choice.${chosen.ghost[2]}`));
  return draw();
};

byId("chosen").onchange = () => choose(byId("chosen").value);
byId("turn").onclick = async () => {
  await chosen.arriving;
  const entry = chosenEntry();
  const ways = [...new Set([...chosen.places.map((place) => place[2]), entry?.direction])].sort();
  const way = ways[(ways.indexOf(entry?.direction) + 1) % ways.length];
  const place = entry && way !== entry.direction && nearest(chosen.places.filter((each) => each[2] === way), placeOf(entry));
  if (place) move(place);
  else byId("editor-status").textContent = say("cannotTurn", chosen.answer);
};
byId("lock").onclick = () => {
  const locked = current().locked;
  commit({ kept: true, locked: locked.includes(chosen.answer) ? locked.filter((answer) => answer !== chosen.answer) : [...locked, chosen.answer] });
};
byId("take-out").onclick = () => {
  const answer = chosen.answer;
  choose("");
  attempt(() => editGrid({ remove: [answer] }));
};
byId("relay").onclick = anotherLayout;
