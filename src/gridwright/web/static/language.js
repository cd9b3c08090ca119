// The page's own words, in the browser's language. Each language is a folder of `messages/`.

import { all, setLabel } from "./elements.js";

/** @param {string} name */
export const generated = (name) => new URL(`generated/${name}`, import.meta.url).href;

/** @param {string} name */
const loaded = async (name) => (await fetch(generated(name))).json();

/** @type {Form} */
export const form = await loaded("form.json");
const wanted = navigator.languages.map((tag) => tag.split("-")[0]);
export const language = wanted.find((tag) => form.languages.includes(tag)) ?? "en";

/** @type {{words: Record<string, string>, examples: Record<string, Shown>}} */
const start = await loaded(`${language}-start.json`);
const table = start.words;
export const examples = start.examples;

/** @param {string} key @param {(string | number)[]} values which take the places of {0}, {1} */
export const say = (key, ...values) => table[key].replace(/\{(\d)\}/g, (_, at) => String(values[at]));

/** Enough of a text for its writer to know it by. @param {string} text */
export function startOf(text) {
  const words = text.trim().split(/\s+/);
  return words.length > 3 ? `${words.slice(0, 3).join(" ")} …` : words.join(" ");
}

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
for (const each of all("[data-label]")) setLabel(each, say(each.dataset.label ?? ""));
