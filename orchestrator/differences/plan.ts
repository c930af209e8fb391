// What the search in one language starts from.
import { importersOf } from '../checks/files/references.ts';
import { codeOf } from '../checks/subject.ts';
import type { Clues, Harness, Scenarios } from '../languages/scenarios.ts';
import type { Change } from './change.ts';
import { mergedClues, withCallers } from './clues.ts';
import { linesOn } from './sides.ts';
import { SERVER_SECONDS } from './start.ts';
import { likelyTests } from './tests.ts';

/** Each costs a start of the runner on both sides. */
const MOST_HARNESSES = 3;
const MOST_CALLERS = 3;
/** How much of the tests is read, for each scenario of the budget. */
const CHARACTERS_A_SCENARIO = 12;

export interface Plan {
  clues: Clues;
  /** The numbers that the base's changed functions name. */
  edges: number[];
  harnesses: Harness[];
}

export async function planFor(change: Change, language: Scenarios, isOwn: (file: string) => boolean): Promise<Plan> {
  const { workspace, trees, checks, intent, budget, runners } = change;
  const { store } = workspace;
  const code = change.code.filter(({ file }) => isOwn(file));
  const changed = code.map(({ file }) => file);
  const [files, texts, importers] = await Promise.all([
    store.entries(trees.base),
    store.texts(trees.base, checks.filter(isOwn)),
    importersOf(store, trees.base, changed),
  ]);

  const versions = code.map((one) => ({
    base: language.cluesIn(one.before, linesOn('base', one)),
    patch: language.cluesIn(one.after, linesOn('patch', one)),
  }));
  const isCaller = (file: string) => isOwn(file) && !texts.has(file) && !changed.includes(file);
  const callers = [...new Set([...importers.values()].flat())].filter(isCaller).slice(0, MOST_CALLERS);
  const clues = withCallers(language, mergedClues(versions), await codeOf(workspace, trees.base, callers));
  const edges = versions
    .flatMap(({ base }) => base.literals.map(({ value }) => value))
    .filter((value) => typeof value === 'number');

  const isOpen = (file: string) => {
    const users = importers.get(file) ?? [];
    return users.length === 0 || users.some((user) => texts.has(user));
  };
  const project = { runners, files, isOpen, seconds: SERVER_SECONDS };
  const interest = { files: changed, functions: clues.functions, first: intent?.files ?? [] };
  const tests = likelyTests(texts, files, interest, CHARACTERS_A_SCENARIO * budget.scenarios);
  const named = new Set([...texts.values()].flatMap((text) => text.match(/[\w$]+/g) ?? []));
  const uncalled = clues.functions.filter((name) => !named.has(name));
  const written = uncalled.length > 0 ? (language.callsOf?.(code, uncalled, project) ?? []) : [];
  return { clues, edges, harnesses: language.harnesses([...tests, ...written], project).slice(0, MOST_HARNESSES) };
}
