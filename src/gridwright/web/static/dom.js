// Small helpers for the document. Users' text only ever goes in as text.

export const byId = (id) => document.getElementById(id);
export const all = (selector, within = document) => [...within.querySelectorAll(selector)];

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const button = (text, onclick) => make("button", { type: "button", onclick }, text);
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

// Messages name options as the command does. Here each goes by its control's label.
function inPageWords(message) {
  return message.replace(/(?<![\w"])--([a-z-]+)/g, (flag, name) => {
    const control = document.querySelector(`[name$=".${name.replaceAll("-", "_")}"]`) ?? byId(name);
    const label = control?.closest("fieldset")?.querySelector("legend") ?? control?.labels?.[0];
    return label ? `“${label.textContent}”` : flag;
  });
}

const HEADINGS = { error: "Left out: ", warning: "Check: ", note: "Note: " };

export function note(severity, message, heading = HEADINGS[severity]) {
  return make("p", { className: `note ${severity}` }, make("b", {}, heading), inPageWords(message));
}

export const failure = (error) => note("error", error.message, "");
