// Messages, each with its fixes as buttons.

import { button, byId, note } from "./elements.js";
import { Refusal, wasStopped } from "./engine.js";
import { form, say, titleOf } from "./language.js";
import { commit, current, setOption } from "./store.js";

/** @param {string} option @returns {Group | undefined} */
export function groupOf(option) {
  /** @type {Group[]} */
  const groups = [current().kind, "looks", "reading", "binding", "wordsearch"];
  return groups.find((group) => option in form.fields[group]);
}

/** @param {HTMLElement} control */
export function reveal(control) {
  for (let box = control.closest("details"); box; box = box.parentElement?.closest("details") ?? null) box.open = true;
  control.focus();
  control.scrollIntoView({ block: "center" });
}

/** @param {Fix} fix @param {Group} group */
function apply({ option, value }, group) {
  if (group === "wordsearch" && current().kind !== group) commit({ kind: group });
  if (option === "code") return commit({ code: null, kept: false, puzzle: null, madeFrom: "" });
  if (option === "seed") return byId("another").click();
  if (value === null) return reveal(byId(`${group}.${option}`));
  const chosen = group === "crossword" && option === "size" ? `${value}x${value}` : value;
  return setOption(group, option, chosen === false ? undefined : chosen);
}

/** @param {Fix[]} fixes */
export function fixButtons(fixes) {
  return fixes.flatMap((fix) => {
    const group = groupOf(fix.option);
    const isNumber = typeof fix.value === "number" || ["paper", "max_size"].includes(fix.option);
    const detail = isNumber && fix.value ? ` (${fix.value}${fix.option === "text_size" ? " pt" : ""})` : "";
    return group ? [button(fix.aim[0].toUpperCase() + fix.aim.slice(1) + detail, () => apply(fix, group), { lang: "en" })] : [];
  });
}

/** @param {Problem} problem */
export const problemNote = (problem) => Object.assign(note(problem.severity, problem.plain || problem.message, ...fixButtons(problem.fixes)), { lang: "en" });

/** @param {unknown} error @param {() => unknown} [retry] */
export function failureNote(error, retry) {
  if (!(error instanceof Refusal)) return note("error", error instanceof Error ? error.message : String(error));
  const group = groupOf(error.option);
  const subject = group ? `“${titleOf(error.option, form.fields[group][error.option], group)}” ` : error.option && `${error.option} `;
  return note("error", subject + error.message, ...fixButtons(error.fixes), error.canRetry && retry && button(say("tryAgain"), retry));
}

/**
 * A button's work, with any failure shown in the element of this id. A second press waits its turn.
 * @template {unknown[]} Given
 * @param {string} id @param {(...given: Given) => unknown} work
 * @returns {(...given: Given) => Promise<void>}
 */
export function reporting(id, work) {
  let queue = Promise.resolve();
  /** @type {(...given: Given) => Promise<void>} */
  const run = (...given) => (queue = queue.then(async () => {
    byId(id).replaceChildren();
    try {
      await work(...given);
    } catch (error) {
      if (!wasStopped(error)) byId(id).replaceChildren(failureNote(error, () => run(...given)));
    }
  }));
  return run;
}
