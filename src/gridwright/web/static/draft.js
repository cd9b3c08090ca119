// The draft: what the form holds, and how it is kept in the browser or carried in a link.
// Links and stored drafts must open in every later release, so only ever add to their fields.

import { all, byId } from "./dom.js";

const form = byId("draft");
const STORED = "gridwright-draft";
const controlsOf = (group) => all(`[name^="${group}."]`);
const fieldOf = (control) => control.name.split(".")[1];

const languages = new Intl.DisplayNames("en", { type: "language" });
for (const select of all('select[name$="language"]')) {
  const named = [...select.options].slice(1).map(({ value }) => new Option(languages.of(value), value));
  select.replaceChildren(select.options[0], ...named.sort((one, other) => one.text.localeCompare(other.text)));
}

export const kind = () => form.elements.kind.value;
export const controlFor = (name) => form.elements[name];

// The values that are not at their defaults, for one kind of puzzle.
export function values(group, forKind = kind()) {
  const found = {};
  for (const control of controlsOf(group)) {
    const [name, only] = [fieldOf(control), control.closest("[data-kind]").dataset.kind];
    if (only && only !== forKind) continue;
    if ("several" in control.dataset) {
      if (control.checked) (found[name] ??= []).push(control.value);
    } else if (control.type === "checkbox") {
      if (control.checked !== control.defaultChecked) found[name] = control.checked;
    } else if (control.value && control.value !== control.dataset.default) {
      found[name] = control.type === "hidden" ? control.value.split(", ") : control.value;
    }
  }
  return found;
}

export function setValues(group, given) {
  for (const control of controlsOf(group)) {
    const value = given?.[fieldOf(control)];
    // A saved puzzle may have a font or a language that the page does not offer.
    if (control.options && value && ![...control.options].some((o) => o.value === value)) control.add(new Option(value));
    if ("several" in control.dataset) control.checked = [value].flat().includes(control.value);
    else if (control.type === "checkbox") control.checked = value ?? control.defaultChecked;
    else control.value = [value ?? control.dataset.default ?? ""].flat().join(", ");
  }
}

export const draft = () => ({
  text: byId("list").value,
  kind: kind(),
  reading: values("reading"),
  options: values("options"),
  looks: values("looks"),
});

export function setDraft(given) {
  byId("list").value = given.text ?? "";
  form.elements.kind.value = given.kind ?? "crossword";
  for (const group of ["reading", "options", "looks"]) setValues(group, given[group]);
}

// The draft as the API takes it.
export function order() {
  const { options, ...rest } = draft();
  return { ...rest, [kind()]: options };
}

// A private window may have no storage. The page still works.
export function store(code) {
  try { localStorage.setItem(STORED, JSON.stringify({ ...draft(), code })); } catch {}
}

export function stored() {
  try { return JSON.parse(localStorage.getItem(STORED)); } catch { return null; }
}

export function link(code) {
  const { text, ...rest } = draft();
  return new URL(`#${new URLSearchParams({ code, list: text, with: JSON.stringify(rest) })}`, location).href;
}

export function linked() {
  const fields = new URLSearchParams(location.hash.slice(1));
  if (!fields.has("list")) return null;
  try {
    return { ...JSON.parse(fields.get("with")), text: fields.get("list"), code: fields.get("code") };
  } catch {
    throw new Error("This link has been cut short or changed. Ask for it again.");
  }
}
