// What the search for differences needs of a language. It varies, compares and shrinks in the same way for all of them.
import type { CodeChange } from '../text/hunks.ts';
import type { Text } from '../text/text.ts';

export interface Scenarios {
  /** Groups tests by the process that can run them. The most promising come first, in both lists. */
  harnesses: (tests: Text[], project: ScenarioProject) => Harness[];
  /** Null for a text that does not parse. */
  outline: (text: string) => Outline | null;
  syntax: Syntax;
  /** What the functions that hold these lines say of their input. */
  cluesIn: (code: Text, lines: Lines[]) => Clues;
  /** The code with calls that record its way through the functions that hold these lines. Left out where the server can follow it unaided. */
  marked?: (code: Text, lines: Lines[], fileIndex: number) => string;
  /** Tests that call these functions, which no test names, with values of the types that they declare. */
  callsOf?: (changes: CodeChange[], functions: string[], project: ScenarioProject) => Text[];
  /** A scenario as a reader wants it, without what records its results. */
  readable: (text: string) => string;
  /** Whether the two sides' results may differ by a luck that only a new process draws anew. */
  mayHangOnProcess?: (results: string[], code: CodeChange[]) => boolean;
}

/** From `from` up to `to`, counted from 1. Where lines were only taken out, the two are equal. */
export interface Lines {
  from: number;
  to: number;
}

export interface ScenarioProject {
  /** The runners that the project's commands ran. */
  runners: string[];
  /** The files of the base. */
  files: ReadonlyMap<string, unknown>;
  /** Whether callers outside the change may use this file's exports. */
  isOpen: (file: string) => boolean;
  /** How long a server may live, and a saved test run. */
  seconds: number;
}

/** Tests whose scenarios one server can run. The server is a process of the project's own runner. */
export interface Harness {
  /** What is laid over both trees. */
  files: Map<string, string>;
  /** The test files that the runner is told to run. */
  entries: string[];
  /** For the server's environment. They fix the luck that a process draws as it starts. The values need no quotes. */
  variables?: Record<string, string>;
  /** The tests cut into scenarios. `onBase` tries scenarios, such as one that lists the rows of a table. */
  seeds: (onBase: (scenarios: Scenario[]) => Promise<(Outcome | null)[]>) => Promise<Seed[]>;
  /** A file beside the scenario's own, with one test that passes where the scenario gives its expected results. */
  save: (test: TestToSave) => { file: string; text: string };
}

/** A few statements of a test. Each result that the test checked is handed to `see`. */
export interface Scenario {
  /** Tells the server what stands around it, such as its file's imports. */
  origin: string;
  text: string;
}

export interface Seed extends Scenario {
  /** The test file that it was cut from. */
  file: string;
  /** The names that its surroundings give it. */
  given: string[];
  /** Those of them that are the platform's, and not the project's. Calls on what they make are left as they are. */
  foreign?: string[];
}

/** What a scenario did on one side. */
export interface Outcome {
  /** For each call of `see`, the values that it got, as code would write them. An error starts with "throws". */
  seen: Record<string, string[]>;
  /** "returns", "throws …", "crashes with …" or "never ends". */
  end: string;
  /** The language itself refused something, as it does a value of the wrong type. */
  isMisuse: boolean;
  /** The marks that it passed, each as `markOf` gives it, times 8, plus the binary logarithm of how often, up to 7. */
  path: number[];
  /** Counts its work. A small call is 1. */
  cost: number;
  /** The time that the server computed or waited for it, without that in which other programs had the machine. */
  milliseconds: number;
  /** How long it took by its own clock to give its last result. Null when it used no timer, file or socket. */
  waited: number | null;
}

/**
 * A line of `asks` in the folder `$REPLAYX_TALK`. A server first writes the line `ready` to `answers`, and then one
 * outcome a scenario, or null for one that it had to stop. It runs until it is killed.
 */
export interface Ask {
  scenarios: Scenario[];
  /** Each changed file, in the order of the marks' file indexes, with this side's changed lines. Only the first ask has it. */
  changed?: { file: string; lines: Lines[] }[];
  /** Seeds chance, and the small delays that timers are given. With 0 there are none. */
  seed: number;
  /** What the clock says when each scenario starts. */
  now: number;
  /** How long one may compute. A server that pays for each deadline need keep it only once an earlier server has hung. */
  milliseconds: number;
  mayHang: boolean;
  /** Each gets the project's modules as if newly loaded, as far as the runtime allows. */
  isFresh: boolean;
}

const [LINES_A_FILE, MARKS_A_LINE] = [100_000, 32];

export const markOf = (fileIndex: number, line: number, ordinal: number): number =>
  (fileIndex * LINES_A_FILE + line) * MARKS_A_LINE + (ordinal % MARKS_A_LINE);

/** The mark that a step of an outcome's path passed, without how often. */
export const markOfStep = (step: number): number => Math.floor(step / 8);

/** Where a step of an outcome's path lies. */
export function placeOfStep(step: number): { fileIndex: number; line: number } {
  const place = Math.floor(markOfStep(step) / MARKS_A_LINE);
  return { fileIndex: Math.floor(place / LINES_A_FILE), line: place % LINES_A_FILE };
}

export interface TestToSave {
  /** Tells its file from the others, such as `difference-1`. */
  name: string;
  title: string;
  scenario: Scenario;
  expected: Outcome;
  /** How long to go on watching once it has given all that is expected. */
  linger: number;
}

export interface Span {
  start: number;
  end: number;
}

export interface Replacement extends Span {
  text: string;
}

/** The parts of a scenario that can be varied. */
export interface Outline {
  text: string;
  values: Value[];
  calls: Call[];
  steps: Step[];
  /** The expressions that `see` looks at. */
  sees?: Span[];
  /** The language's own ways to vary it, such as a callback that throws. Each is a list of edits. */
  twists: () => Replacement[][];
  /** The language's own ways to shorten it, such as a variable put in place, or a `see` made a plain statement. */
  shortenings: () => Replacement[][];
}

export interface Piece extends Span {
  /** The variables that it names and does not declare, without the language's own. */
  uses: string[];
}

export type ValueType = 'text' | 'number' | 'boolean' | 'nothing' | 'list' | 'record' | 'function' | 'other';
export type Literal = string | number | boolean | null;

/** A literal, or any argument, element or field. */
export interface Value extends Piece {
  type: ValueType;
  /** Where it goes, alike in all tests: `parse#0` for an argument, `.limit` for a field or keyword, and `ROLE[]` for an element. */
  role: string;
  literal?: Literal;
  /** Of a list or a record, whose first and last characters are its brackets. */
  items?: Item[];
}

export interface Item extends Span {
  key?: string;
}

/** It ends with the bracket after its arguments. */
export interface Call extends Piece {
  name: string;
  nameStart: number;
  /** The variable at the start of `a.b().c()`, or empty for a call of a function. */
  receiver: string;
  /** Where its opening bracket stands. */
  open: number;
  items: Item[];
}

/** A statement. */
export interface Step extends Piece {
  declares: string[];
  /** Steps of one block share it. The scenario's own have 0. */
  block: number;
  /** It only looks at a result. */
  isSee: boolean;
}

export interface Syntax {
  literal: (value: Literal) => string;
  /** A field of a record, or a named argument of a call where the language has those. */
  field: (key: string, value: string) => string;
  keyword?: (key: string, value: string) => string;
  record: (fields: string[]) => string;
  /** A field or an element of what an expression gives. */
  part?: (expression: string, key: string | number) => string;
  /** Steps in a scope of their own, where the language refuses a name that is declared twice. */
  apart?: (steps: string) => string;
  /** Steps. */
  declare: (name: string, value: string) => string;
  see: (expression: string) => string;
  wait?: (milliseconds: number) => string;
  repeat: (step: string, times: number) => string;
  /** From it on, the date is the same in every run. */
  stopClock?: string;
  empty: string;
}

/** What code says of its input. */
export interface Clues {
  /** Its constants. Those on the given lines are `isChanged`. A pattern comes as texts that match it. */
  literals: { value: string | number; isChanged: boolean }[];
  /** The fields that it reads, each with values of the type that it takes them for, as code. */
  fields: { key: string; values: string[]; isChanged: boolean }[];
  /** Values of the types that it tests for, as code. */
  samples: string[];
  /** The functions that hold the lines. */
  functions: string[];
  /** Every function and class that the file declares. */
  names: string[];
}
