// Files: one puzzle in any format, a class set, or a book.

import { cancel, send, steps, wasCancelled } from "./api.js";
import { byId, failure, make, note } from "./dom.js";
import { order, values } from "./draft.js";

function deliver(blob, name, warnings, notes) {
  const href = URL.createObjectURL(blob);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  notes.replaceChildren(note("note", name, "Downloaded "), ...warnings.map((text) => note("warning", text)));
}

export async function download(puzzle, format, differentiated, notes) {
  const reply = await send("download", { puzzle, format, differentiated });
  const name = decodeURIComponent(reply.headers.get("Content-Disposition").split("''")[1]);
  deliver(await reply.blob(), name, JSON.parse(reply.headers.get("Gridwright-Warnings")), notes);
}

async function makeMany(route, body) {
  const [notes, bar] = [byId("many-notes"), byId("progress")];
  notes.replaceChildren(note("note", "", "Working…"));
  bar.removeAttribute("value");
  byId("working").hidden = false;
  notes.scrollIntoView({ block: "nearest" });
  try {
    let last;
    for await (last of steps(route, await body, "many")) {
      if (last.total) Object.assign(bar, { max: last.total + 1, value: last.done });
    }
    if (!last?.pdf) throw new Error(last?.detail ?? "The server stopped before the end. Try again.");
    const bytes = Uint8Array.from(atob(last.pdf), (character) => character.charCodeAt(0));
    deliver(new Blob([bytes], { type: "application/pdf" }), last.name, last.warnings ?? [], notes);
  } catch (error) {
    if (wasCancelled(error)) return;
    notes.replaceChildren(failure(error));
  }
  byId("working").hidden = true;
}

const upload = (file) =>
  new Promise((resolve, onerror) => {
    const onload = ({ target }) => resolve({ name: file.name, data: target.result.split("base64,")[1] ?? "" });
    Object.assign(new FileReader(), { onload, onerror }).readAsDataURL(file);
  });

async function book() {
  const { title, ...looks } = values("looks");
  return {
    ...order(),
    looks,
    crossword: values("options", "crossword"),
    wordsearch: values("options", "wordsearch"),
    binding: values("binding"),
    mixed: byId("mixed").checked,
    puzzles: byId("puzzles").value,
    files: await Promise.all([...byId("book-files").files].map(upload)),
  };
}

byId("class-set").onsubmit = (event) => {
  event.preventDefault();
  makeMany("class-set", { ...order(), count: byId("count").value });
};
byId("book").onsubmit = (event) => {
  event.preventDefault();
  makeMany("book", book());
};
byId("stop").onclick = () => {
  cancel("many");
  byId("working").hidden = true;
  byId("many-notes").replaceChildren(note("note", "", "Stopped."));
};
