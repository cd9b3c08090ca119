// The page's own words, in the browser's language. Each language is one table in `languages/`.

import { all } from "./elements.js";

const LANGUAGES = ["en", "es", "fr", "de", "pt"];

/** @param {string} path */
const loaded = async (path) => (await fetch(new URL(path, import.meta.url))).json();

export const language = navigator.languages.map((tag) => tag.split("-")[0]).find((tag) => LANGUAGES.includes(tag)) ?? "en";

/** @type {[Form, Record<string, string>]} */
const [options, table] = await Promise.all([loaded("generated/form.json"), loaded(`languages/${language}.json`)]);
export const form = options;

/** @param {string} key @param {(string | number)[]} values which take the places of {0}, {1} */
export const say = (key, ...values) => table[key].replace(/\{(\d)\}/g, (_, at) => String(values[at]));

/** @type {(name: string, field: Field, group: Group) => string} */
export const titleOf = (name, field, group) => table[`${group}.${name}`] ?? table[`option.${name}`] ?? field.title;

const names = new Intl.DisplayNames(language, { type: "language" });

/** @param {string} name @param {string} value */
export function choiceOf(name, value) {
  if (name.endsWith("language")) return names.of(value) ?? value;
  return table[`choice.${value}`] ?? value[0].toUpperCase() + value.slice(1).replaceAll("-", " ");
}

document.documentElement.lang = language;
for (const each of all("[data-say]")) each.textContent = say(each.dataset.say ?? "");
for (const each of all("[data-hint]")) each.placeholder = say(each.dataset.hint ?? "");
for (const each of all("[data-label]")) each.ariaLabel = say(each.dataset.label ?? "");
