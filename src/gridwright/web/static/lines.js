// How the list was read: each line, with its problems and suggested clues beside it.

import { button, byId, counted, make, note } from "./dom.js";

const MOST_ROWS = 500; // besides those with an error

function goToLine(number) {
  const list = byId("list");
  const lines = list.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
  list.focus();
  list.setSelectionRange(start, start + (lines[number - 1] ?? "").length);
  list.scrollTop = ((number - 3) / lines.length) * list.scrollHeight;
}

function row({ line, answer, clue, problems }, offers, take) {
  const number = problems.length ? button(line, () => goToLine(line)) : `${line}`;
  if (problems.length) number.ariaLabel = `Go to line ${line}`;
  const clues = clue ? [] : offers.get(answer);
  const advice = make(
    "td",
    {},
    make("span", { dir: "auto" }, clue),
    ...problems.map((problem) => note(problem.severity, problem.message)),
    ...(clues ?? []).map((offer) => button(`Use: ${offer}`, () => take(answer, offer))),
  );
  if (!clue && clues?.length === 0) advice.append("The dictionary has no fair clue for this.");
  const element = make("tr", {}, make("td", {}, number), make("td", { dir: "auto" }, answer), advice);
  element.dataset.answer = answer;
  return element;
}

export function showLines(checked, problems, offers, take) {
  const rows = (checked?.entries ?? []).slice(0, MOST_ROWS).map((entry) => ({ ...entry, problems: [] }));
  const general = [];
  for (const problem of problems) {
    const own = rows.find((each) => each.line === problem.line && each.answer === problem.text);
    if (own && problem.severity !== "error") own.problems.push(problem);
    else if (!problem.line) general.push(note(problem.severity, problem.message));
    else if (rows.length < 2 * MOST_ROWS) rows.push({ line: problem.line, answer: problem.text, clue: "", problems: [problem] });
  }
  rows.sort((one, other) => one.line - other.line);
  byId("lines").replaceChildren(...rows.map((each) => row(each, offers, take)));
  byId("list-notes").replaceChildren(...general);
  byId("read").hidden = rows.length === 0;
  byId("suggest").hidden = !checked?.entries.some((entry) => !entry.clue);
  const how = Object.entries(checked?.read_as ?? {}).map(([name, value]) => `${name}: ${value}`);
  const faulty = problems.filter((problem) => problem.severity === "error").length;
  const tally = [counted(checked?.entries.length, "word"), faulty && `${counted(faulty, "line")} left out`];
  byId("read-summary").textContent = checked ? `${tally.filter(Boolean).join(", ")}. Read with ${how.join("; ")}.` : "";
  const first = byId("lines").querySelector(".error") ?? byId("lines").querySelector(".warning");
  if (first && offers.size === 0) byId("read").scrollTop = first.closest("tr").offsetTop - 32;
}
