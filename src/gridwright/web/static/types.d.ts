// What `operations/messages.py` sends, as far as the page looks into it, and the page's own document.

type Kind = "crossword" | "wordsearch";
type Value = string | number | boolean | string[] | null | undefined;
type Values = Record<string, Value>;
type Place = [number, number, string];
type Group = "reading" | "looks" | "binding" | Kind;

interface Fix { aim: string; option: string; value: Value }
interface Problem { line: number | null; text: string; kind: string; severity: string; message: string; plain: string; fixes: Fix[] }
interface Picture { data: string; name?: string }
interface Row { line?: number | null; answer: string; clue: string; spans?: unknown[]; picture?: Picture | null }
interface Entry extends Row { cells: string[]; row: number; col: number; direction: string; added: boolean }
interface Unplaced extends Row { message: string; plain: string; reason: string; fixes: Fix[] }
interface Upload { name: string; data: string }

interface Puzzle {
  kind: Kind; title: string; code: string; width: number; height: number; looks: Values;
  grid: (string | null)[][]; entries: Entry[]; unplaced: Unplaced[]; problems: Problem[];
}

interface Opened {
  puzzle: Puzzle; rows: Row[]; problems: Problem[];
  settings: { kind: Kind; reading: Values; options: Values; looks: Values };
}

interface Reading { rows: Row[]; title: string | null; size: number | null; how: string[]; problems: Problem[]; tabs: string[]; saved: Opened[] }

interface Doc {
  id: string;
  source: { text?: string; file?: Upload } | null; // what the rows are read from, until one is edited
  readFrom: string; // a digest of the source, as it was when it was read
  read: { how: string[]; problems: Problem[]; tabs: string[] };
  rows: Row[];
  title: string | null;
  kind: Kind;
  reading: Values; looks: Values; binding: Values; crossword: Values; wordsearch: Values;
  code: string | null; // of an old link or draft, until its grid has been rebuilt
  kept: boolean;
  locked: string[];
  seen: string[];
  puzzle: Puzzle | null;
  madeFrom: string; // a digest of the list and options that the puzzle was made from
  isExample?: boolean;
}

interface Shelved { id: string; stamp: string; saved: number; doc: Doc }

interface Field { title: string; help: string; type: string; several: boolean; choices: string[]; default: Value }

interface Form {
  inWorker: boolean;
  fields: Record<Group, Record<string, Field>>;
  unusedLooks: Record<Kind, string[]>;
  besideTheCode: Record<Kind, string[]>;
  notForBooks: string[];
  themes: Record<string, Values>;
  formats: Record<string, { name: string; crosswordOnly: boolean }>;
  letterRegions: string[];
  limits: { file: number; picture: number; font: number };
  example: Opened;
}
