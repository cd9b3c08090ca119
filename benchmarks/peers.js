// Runs an npm peer on the lists from standard input.
const name = process.argv[2];
const library = require(name);
console.log = () => {}; // the crossword peer logs every word

function timed(work) {
  const start = performance.now();
  return { result: work(), seconds: (performance.now() - start) / 1000 };
}

function crossword(answers) {
  const { result, seconds } = timed(() => library.generateLayout(answers.map((answer) => ({ answer, clue: "" }))));
  const placed = result.result.filter((word) => word.orientation !== "none");
  return { seconds, places: placed.map((w) => [w.answer, w.starty, w.startx, w.orientation === "down"]) };
}

function wordsearch({ answers, side }) {
  const make = (size) => new library({ cols: size, rows: size, dictionary: answers, maxWords: answers.length });
  const { result, seconds } = timed(() => make(side));
  let smallest = Math.max(...answers.map((answer) => answer.length));
  while (make(smallest).words.length < answers.length) smallest++;
  return { seconds, smallest, grid: result.grid, placed: result.words.map((word) => word.clean) };
}

const lists = JSON.parse(require("fs").readFileSync(0));
process.stdout.write(JSON.stringify(lists.map(name.includes("crossword") ? crossword : wordsearch)));
