// What `operations/page.py` sends, as far as the page looks into it, and then the page's own state.

type Kind = "crossword" | "wordsearch";
type Group = "reading" | "looks" | "binding" | "pack" | Kind;
type Value = string | number | boolean | string[] | null | undefined;
type Values = Record<string, Value>;
type Place = [row: number, col: number, direction: string];
type Square = [row: number, col: number];
type Role = "answer" | "title" | "heading" | "note";

interface Picture {
  data: string;
  name?: string;
}
interface Upload {
  name: string;
  data: string;
}

interface Row {
  id: string;
  line: number | null;
  role: Role;
  answer: string;
  clue: string;
  spans?: unknown[];
  picture?: Picture | null;
  added?: boolean;
  clue_supplied?: boolean;
  in_doubt?: boolean;
}

/** What the rows were read from, until one is edited. */
interface Source {
  text?: string | null;
  file?: Upload | null;
  tabs?: string[];
  /** Topics, where the text seems to name one that we lack. */
  nearest?: string[] | null;
}

interface Doc {
  version: 1;
  rows: Row[];
  source: Source | null;
  topic: string;
  guessed?: string[];
  passage: string;
  kind: Kind;
  reading: Values;
  looks: Values;
  binding: Values;
  pack: Values;
  crossword: Values;
  wordsearch: Values;
  layouts: Partial<Record<Kind, { kept: boolean; locked: string[] }>>;
}

interface Word {
  id: string;
  answer: string;
}
interface Entry extends Word {
  cells: string[];
  row: number;
  col: number;
  direction: string;
  added: boolean;
  bonus: boolean;
}

interface Puzzle {
  language: string;
  kind: Kind;
  title: string;
  code: string;
  width: number;
  height: number;
  looks: Values;
  grid: (string | null)[][];
  entries: Entry[];
  unplaced: Word[];
  problems: { severity: string; kind: string; id: string }[];
}

type Change =
  | { do: "set-list"; rows: Row[]; source: Source | null }
  | { do: "add-rows"; rows: Row[]; after?: string }
  | { do: "more-words" }
  | { do: "toggle-term"; word: string }
  | { do: "remove"; id: string }
  | { do: "set-answer"; id: string; answer: string }
  | { do: "set-clue"; id: string; clue: string }
  | { do: "set-picture"; id: string; picture: Picture | null }
  | { do: "set-role"; id: string; role: Role }
  | { do: "set-kind"; kind: Kind }
  | { do: "set-option"; group: Group; name: string; value: Value }
  | { do: "keep"; kept: boolean }
  | { do: "lock"; id: string; locked: boolean }
  | { do: "move"; id: string; place: Place }
  | { do: "swap" | "lay-out" | "another-layout" }
  | { do: "rebuild"; code: string };

interface Button {
  label: string;
  changes: Change[];
  control: string;
}

interface Note {
  severity: string;
  text: string;
  buttons?: Button[];
  kind?: string;
  id?: string;
  reason?: string;
  control?: string;
}

/** A document, and all that follows from it. */
interface Shown {
  usual_sheets?: string[];
  document: Doc;
  puzzle: Puzzle | null;
  fault: Note | null;
  notes: Note[];
  told: Note[];
  how: string[];
}

interface Read {
  rows: Row[];
  source: Source;
  size: number | null;
  notes: Note[];
}
interface Opened {
  shown: Shown;
  refused: Change[];
}
interface Offers {
  clues: Record<string, string[]>;
  pictures: Record<string, Picture[]>;
  links: Record<string, string[]>;
}
interface Listing {
  heading: string;
  lines: { number: number | null; text: string }[];
}
interface Pages {
  pages: string[];
  description: string;
  lists: Listing[];
  notes: Note[];
}

/** A document of a release before they had versions. An old link or draft is made into one. */
interface Unversioned extends Partial<Record<Group, Values>> {
  version?: undefined;
  kind: Kind;
  source?: Source | null;
  rows?: { answer: string }[];
  title?: string | null;
  code?: string | null;
}

/** A change, or something that must be read before it is one. */
type Edit =
  | Change
  | { do: "read"; source: Source; pasted?: string }
  | { do: "add-text"; text: string; after?: string }
  | { do: "open"; stored?: Unversioned | Doc };

/** What one act of the user's asks for. It is made, and undone, as a whole. */
interface Step {
  edits: Edit[];
  mayLoseGrid?: boolean;
}

/** A step that was not made, and why. */
interface Refused {
  step: Step;
  note: Note;
}

interface State {
  slot: string; // the same for as long as it is the same document
  revision: string; // new with each act of the user's
  shown: Shown;
  pending: Step[]; // the queue, still to be made on `shown`
  drafts: Refused[]; // which stay in their fields, until they are mended or given up
  refusal?: Refused; // the last step, if it left nothing to mend
  interim?: Shown; // of what was typed so far, on show until the next keystroke's is here
  isExample?: boolean;
}

/** One of My puzzles. */
interface Shelved {
  id: string;
  stamp: string;
  saved: number;
  doc: Doc | Unversioned;
  pending?: Step[];
  drafts?: Refused[];
  deleted?: number;
}

interface Field {
  title: string;
  help: string;
  type: string;
  several: boolean;
  choices: string[];
  default: Value;
}

interface Form {
  inWorker: boolean;
  fields: Record<Group, Record<string, Field>>;
  unusedLooks: Record<Kind, string[]>;
  notForBooks: string[];
  themes: Record<string, Values>;
  formats: Record<string, { name: string; crosswordOnly: boolean }>;
  forAudience: Record<string, string[]>;
  rare: string[];
  capitalised: string[];
  letterRegions: string[];
  limits: { file: number; picture: number; font: number };
  blank: Shown;
  languages: string[];
}
