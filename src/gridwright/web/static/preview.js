// The printed pages, the lists beside them, and printing.

import { all, byId, make } from "./dom.js";

const MILLIMETRES = 25.4 / 72; // in a point
const printStyle = new CSSStyleSheet();
document.adoptedStyleSheets = [printStyle];
let shown = null;

const sizeOf = (page) => page.match(/viewBox="0 0 ([\d.]+) ([\d.]+)"/).slice(1).map((n) => n * MILLIMETRES);

// As pictures, in which nothing can run, and which a screen reader does not spell out.
function showPages(holder, { pages, description }) {
  for (const old of all("img", holder)) URL.revokeObjectURL(old.src);
  const pictures = pages.map((page, index) => {
    const [width, height] = sizeOf(page).map((length) => Math.round(length * 4));
    const src = URL.createObjectURL(new Blob([page], { type: "image/svg+xml" }));
    return make("img", { src, width, height, alt: `Printed page ${index + 1}: ${description}` });
  });
  holder.replaceChildren(...pictures);
  return pictures;
}

export function light(squares) {
  const lights = byId("lights");
  const rects = (shown?.pages.length ? squares : []).map(([column, row]) => {
    const { origin, cell } = shown;
    const rect = document.createElementNS(lights.namespaceURI, "rect");
    const shape = { x: origin[0] + column * cell, y: origin[1] + row * cell, width: cell, height: cell };
    for (const [name, value] of Object.entries(shape)) rect.setAttribute(name, value);
    return rect;
  });
  lights.replaceChildren(...rects);
}

export const squaresOf = (answer) =>
  shown?.lists.flatMap((list) => list.lines).find((line) => line.answer === answer)?.squares ?? [];

function listed({ number, text, squares }) {
  const [on, off] = [() => light(squares), () => light([])];
  const events = { onfocus: on, onclick: on, onpointerenter: on, onblur: off, onpointerleave: off };
  const parts = [...(number ? [make("b", {}, number), " "] : []), make("span", { dir: "auto" }, text)];
  return make("li", {}, make("button", { type: "button", ...events }, ...parts));
}

export function showPreview(preview) {
  shown = preview;
  showPages(byId("pages"), preview);
  light([]);
  if (preview.pages.length) byId("lights").setAttribute("viewBox", `0 0 ${sizeOf(preview.pages[0]).join(" ")}`);
  const lists = preview.lists.flatMap(({ heading, lines }) => [
    make("h3", { dir: "auto" }, heading),
    make("ul", { ariaLabel: heading }, ...lines.map(listed)),
  ]);
  byId("clues").replaceChildren(...lists);
}

export async function print(preview) {
  if (!preview.pages.length) throw new Error(preview.warnings.join(" "));
  const [width, height] = sizeOf(preview.pages[0]);
  // A hair short, or rounding would add an empty page.
  printStyle.replaceSync(`@page { size: ${width}mm ${height}mm; margin: 0 }
    #printout img { width: ${width - 0.2}mm; height: ${height - 0.3}mm }`);
  await Promise.all(showPages(byId("printout"), preview).map((picture) => picture.decode()));
  window.print();
}
