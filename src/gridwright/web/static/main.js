// From the draft to the puzzle on show, and what each button does.

import { ask, cancel, send, wasCancelled } from "./api.js";
import { all, button, byId, counted, failure, note } from "./dom.js";
import { download } from "./downloads.js";
import * as form from "./draft.js";
import { showLines } from "./lines.js";
import { light, print, showPreview, squaresOf } from "./preview.js";

const PAUSE = 300; // milliseconds of no typing before the puzzle is made again
// Too big for a layout code, or no part of one. The code settles every other option.
const BESIDE_A_CODE = ["message", "bonus", "ban", "shape_image", "ignore", "fill_clues"];

let puzzle = null; // the last that was made: a clue edit keeps its grid
let making = Promise.resolve(true); // settles, to whether it worked, when `puzzle` matches the draft
let settleMaking;
let isCurrent = false;
let checked = null;
let offers = new Map();
let view = "puzzle";
let file = null;
let replaced = null;
let timer;

// Runs a button's work, and shows any failure near that button.
const reporting = (id, work) => async (event) => {
  byId(id).replaceChildren();
  try {
    await work(event);
  } catch (error) {
    if (!wasCancelled(error)) byId(id).replaceChildren(failure(error));
  }
};

function showList() {
  const early = (checked?.problems ?? []).filter((p) => form.kind() === "crossword" || p.severity === "error");
  showLines(checked, isCurrent ? puzzle.problems : early, offers, takeClue);
}

function showControls() {
  for (const element of all("[data-kind]")) element.hidden = ![form.kind(), ""].includes(element.dataset.kind);
  byId("no-picture").hidden = !form.controlFor("options.shape_image").value;
  byId("back").disabled = !history.state?.depth;
}

function showMade(isMade, status, ...notes) {
  byId("result").classList.remove("stale");
  byId("made").hidden = !isMade;
  for (const element of all("[data-needs-puzzle]")) element.disabled = !isMade;
  byId("status").textContent = status;
  byId("trouble").replaceChildren(...notes);
}

function leftOut(word) {
  const element = note("error", `${word.message} ${word.advice} `);
  const findLinks = async ({ target }) => {
    const links = new Map(Object.entries((await ask("suggest", form.order())).links)).get(word.answer);
    target.replaceWith(links?.length ? `Try adding one of: ${links.join(", ")}.` : "No linking word was found.");
  };
  if (puzzle.kind === "crossword" && word.reason !== "too-long") {
    element.append(button("Find a linking word", reporting("download-notes", findLinks)));
  }
  return element;
}

async function check() {
  const { text, reading, options } = form.draft();
  try {
    checked = await ask("check", { text, reading, ignore: options.ignore }, "check");
  } catch (error) {
    if (wasCancelled(error)) return;
    checked = null;
  }
  showList();
}

function request(code) {
  const order = { ...form.order(), solved: view === "key", previous: puzzle };
  if (!code) return order;
  const beside = (kind) =>
    Object.fromEntries(Object.entries(form.values("options", kind)).filter(([name]) => BESIDE_A_CODE.includes(name)));
  return { ...order, code, crossword: beside("crossword"), wordsearch: beside("wordsearch") };
}

function adopt({ kind, reading, options }) {
  const { ignore, fill_clues } = form.values("options");
  form.controlFor("kind").value = kind;
  form.setValues("options", { ignore, fill_clues, ...options });
  form.setValues("reading", { ...form.values("reading"), ...reading });
  showControls();
}

// Makes the puzzle that the draft describes, or that a code does. Throws if it cannot.
async function rebuild(code) {
  const made = await ask("puzzle", request(code), "puzzle");
  [puzzle, isCurrent] = [made.puzzle, true];
  if (code) adopt(made.settings);
  form.store(puzzle.code);
  byId("code").value = puzzle.code;
  byId("link").value = form.link(puzzle.code);
  form.controlFor("looks.title").placeholder = puzzle.title;
  const [placed, lost] = [puzzle.entries.length, puzzle.unplaced.length];
  const faulty = puzzle.problems.filter((problem) => problem.severity === "error").length;
  showMade(
    true,
    `${puzzle.kind === "crossword" ? "Crossword" : "Word search"} ready: ${placed} of ` +
      `${counted(placed + lost, "word")} placed, ${puzzle.width} × ${puzzle.height} squares.` +
      (faulty ? ` ${counted(faulty, "line")} of the list could not be used.` : ""),
    ...puzzle.unplaced.map(leftOut),
    ...made.preview.warnings.map((text) => note("warning", text)),
  );
  showList();
  cancel("view");
  if (view === "play" || made.preview.solved !== (view === "key")) showView();
  else showPreview(made.preview);
}

async function remake(code) {
  if (!form.draft().text.trim()) {
    cancel("check");
    checked = null;
    showList();
    showMade(false, "Type or paste some words, and the puzzle will appear here.");
    return false;
  }
  check();
  try {
    await rebuild(code);
    return true;
  } catch (error) {
    if (wasCancelled(error)) return making;
    showMade(false, "No puzzle yet.", failure(error));
    byId("trouble").append(button(code ? "Make a new layout" : "Try again", () => changed()));
    return false;
  }
}

function changed({ pause = 0, code } = {}) {
  clearTimeout(timer);
  cancel("puzzle");
  isCurrent = false;
  form.store(code);
  showControls();
  byId("result").classList.add("stale");
  byId("download-notes").replaceChildren();
  const overtaken = settleMaking;
  making = new Promise((settle) => {
    settleMaking = settle;
    timer = setTimeout(() => settle(remake(code)), pause);
  });
  overtaken?.(making);
  return making;
}

// So that a button pressed just after a keystroke acts on the new puzzle, not the old.
async function current() {
  if (!(await making)) throw new Error("There is no puzzle yet.");
  return puzzle;
}

const showView = reporting("download-notes", async () => {
  for (const each of all("[data-view]")) each.ariaPressed = each.dataset.view === view;
  if (view === "play") {
    const playable = { ...puzzle, looks: { ...puzzle.looks, key: "page" } };
    byId("play").srcdoc = await (await send("download", { puzzle: playable, format: "html" }, "view")).text();
  } else {
    showPreview(await ask("preview", { puzzle, solved: view === "key" }, "view"));
  }
  byId("play").hidden = view !== "play";
  byId("stage").hidden = view === "play";
});

// Puts another list in the form. The one that it replaces can be brought back.
function replaceDraft(draft, before = { ...form.draft(), code: isCurrent ? puzzle.code : null }) {
  replaced = before;
  byId("undo").hidden = !replaced?.text?.trim();
  offers = new Map();
  form.setDraft(draft);
  return changed({ code: draft.code });
}

const openFile = reporting("file-notes", async (tab) => {
  const { encoding, language, accents, keep_punctuation } = form.values("reading");
  const query = new URLSearchParams({ name: file.name, ...(tab && { tab }), ...(encoding && { encoding }) });
  const { text, tabs, problems, settings } = await ask(`import?${query}`, file, "import");
  byId("tab").replaceChildren(...tabs.map((name) => new Option(name, name, false, name === tab)));
  byId("tabs").hidden = tabs.length < 2;
  byId("file-notes").replaceChildren(...problems.map((problem) => note(problem.severity, problem.message)));
  const reading = { encoding, language, accents, keep_punctuation };
  replaceDraft({ ...form.draft(), reading, ...settings, text });
});

const takeClue = (answer, clue) =>
  reporting("file-notes", async () => {
    const { text, reading } = form.draft();
    const reply = await ask("clue", { text, reading, answer, clue }, "import");
    if (byId("list").value === text) byId("list").value = reply.text;
    byId("read").focus();
    changed();
  })();

async function anotherLayout() {
  const [seed, last] = [form.controlFor("options.seed"), JSON.stringify((await current()).grid)];
  const depth = history.state?.depth ?? 0;
  history.replaceState({ seed: seed.value, depth }, "");
  history.pushState({ depth: depth + 1 }, "");
  // Two seeds can agree on the best layout of a short list.
  for (let tries = 0; tries < 4 && JSON.stringify(puzzle.grid) === last; tries++) {
    seed.value = (Number(seed.value || 1) + 1) % 1_000_000;
    history.replaceState({ seed: seed.value, depth: depth + 1 }, "");
    if (!(await changed())) break;
  }
}

function start() {
  const linked = form.linked();
  if (!linked) return false;
  history.replaceState(null, "", location.pathname); // or a reload would undo later edits
  replaceDraft(linked, form.stored());
  return true;
}

byId("draft").onsubmit = (event) => event.preventDefault();
byId("draft").oninput = ({ target }) => {
  if (target.name || target.id === "list") changed({ pause: target.matches("textarea, [placeholder]") ? PAUSE : 0 });
};
form.controlFor("reading.encoding").onchange = () => file && openFile(byId("tab").value);
byId("open").onclick = () => byId("file").click();
byId("file").onchange = ({ target }) => {
  [file] = target.files;
  target.value = "";
  if (file) openFile();
};
byId("tab").onchange = ({ target }) => openFile(target.value);
for (const type of ["dragover", "dragleave", "drop"]) {
  document.addEventListener(type, (event) => {
    if (!event.dataTransfer.types.includes("Files") || event.target.type === "file") return;
    event.preventDefault();
    document.body.classList.toggle("dropping", type === "dragover");
    if (type === "drop" && ([file] = event.dataTransfer.files)) openFile();
  });
}
byId("clear").onclick = () => {
  replaceDraft({ kind: form.kind(), looks: { paper: form.values("looks").paper } });
  byId("tabs").hidden = true;
  byId("list").focus();
};
byId("undo").onclick = () => (replaceDraft(replaced), byId("list").focus());
byId("suggest").onclick = reporting("file-notes", async () => {
  offers = new Map(Object.entries((await ask("suggest", { ...form.order(), kind: "wordsearch" })).clues));
  showList();
  byId("lines").querySelector("td:last-child button")?.focus();
});
byId("picture").onchange = reporting("trouble", async ({ target }) => {
  form.controlFor("options.shape_image").value = (await ask("shape", target.files[0])).join(", ");
  changed();
});
byId("no-picture").onclick = () => {
  form.controlFor("options.shape_image").value = byId("picture").value = "";
  changed();
};
byId("lines").onpointerover = ({ target }) => light(squaresOf(target.closest("tr").dataset.answer));
byId("lines").onpointerleave = () => light([]);

for (const each of all("[data-view]")) each.onclick = () => ((view = each.dataset.view), showView());
for (const each of all("[data-format]")) {
  const notes = each.closest("#result") ? "download-notes" : each.closest("#formats") ? "format-notes" : "many-notes";
  const { format, differentiated } = each.dataset;
  each.onclick = reporting(notes, async () => download(await current(), format, differentiated === "", byId(notes)));
}
for (const [id, solved] of [["print", false], ["print-key", true]]) {
  byId(id).onclick = reporting("download-notes", async () => print(await ask("preview", { puzzle: await current(), solved })));
}
byId("another").onclick = reporting("download-notes", anotherLayout);
byId("back").onclick = () => (history.back(), byId("another").focus());
addEventListener("popstate", ({ state }) => {
  if (state?.seed === undefined) return;
  form.controlFor("options.seed").value = state.seed;
  changed();
});
byId("skip").onclick = (event) => (event.preventDefault(), byId("result-heading").focus());
byId("rebuild").onsubmit = reporting("keep-notes", async (event) => {
  event.preventDefault();
  const code = byId("code").value;
  await making;
  await rebuild(code);
  making = Promise.resolve(true);
  byId("result-heading").focus();
});
byId("share").onclick = reporting("keep-notes", async () => {
  await current();
  byId("link-box").hidden = false;
  byId("link").select();
  // Only a secure page may use the clipboard, and a school's own server may not be one.
  const copied = await navigator.clipboard?.writeText(byId("link").value).then(() => true, () => false);
  byId("keep-notes").append(note("note", "", copied ? "Copied." : "The link is selected. Copy it."));
});
addEventListener("hashchange", reporting("file-notes", start));

const draft = form.stored();
const region = new Intl.Locale(navigator.language || "en-GB").region;
if (draft) form.setDraft(draft);
else if (document.body.dataset.letterRegions.split(" ").includes(region)) form.controlFor("looks.paper").value = "letter";
let isLinked = false;
await reporting("file-notes", () => (isLinked = start()))();
if (!isLinked) changed({ code: draft?.code });
