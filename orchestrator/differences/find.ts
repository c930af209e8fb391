// Looks for calls and scenarios whose result differs between two trees, by varying the project's own tests.
import { importersOf } from '../checks/files/references.ts';
import { languageOf } from '../languages/index.ts';
import type { Language } from '../languages/language.ts';
import type { Scenarios } from '../languages/scenarios.ts';
import { SEARCHED } from '../languages/searched.ts';
import type { RunCommand } from '../workspace/workspace.ts';
import type { Change } from './change.ts';
import { mergedClues } from './clues.ts';
import { search } from './search.ts';
import type { Progress } from './collect.ts';
import { NoServer } from './server.ts';
import { linesOn } from './sides.ts';
import { SERVER_SECONDS, startSides } from './start.ts';
import { likelyTests } from './tests.ts';

/** Each costs a start of the runner on both sides. */
const MOST_HARNESSES = 3;
/** What one may use of the budget that is left while others wait, and the least that is left for those. */
const [SHARE_OF_ONE, LEAST_SHARE] = [0.75, 0.15];
/** How much of the tests is read, for each scenario of the budget. */
const CHARACTERS_A_SCENARIO = 12;

export interface Looked extends Progress {
  scenarios: number;
  /** Whether time ended the search before its count did. */
  isCutShort: boolean;
  /** Why some or all of the search could not be made. */
  problems: string[];
}

/** The languages in which a change can be searched. One to a manifest or to data may show in any that has tests. */
export function searchedLanguages({ code, checks }: Pick<Change, 'code' | 'checks'>): Language[] {
  const changed = code.map(({ file }) => languageOf(file));
  const able = [...SEARCHED.keys()];
  const own = able.filter((language) => changed.includes(language));
  return own.length > 0 || !changed.includes(undefined)
    ? own
    : able.filter(({ files }) => checks.some((file) => files.test(file)));
}

export function findDifferences(change: Change): Promise<Looked> {
  return change.workspace.together(async (run) => {
    const looked: Looked = {
      confirmed: [],
      tests: 0,
      reaching: 0,
      attempts: 0,
      scenarios: 0,
      isCutShort: false,
      problems: [],
    };
    for (const [language, load] of SEARCHED)
      if (searchedLanguages(change).includes(language))
        await searchIn(change, await load(), language.files, looked, run);
    return looked;
  });
}

async function searchIn(
  change: Change,
  language: Scenarios,
  files: RegExp,
  looked: Looked,
  run: RunCommand,
): Promise<void> {
  const {
    workspace: { store },
    trees,
    code,
    checks,
    intent,
    budget,
    runners,
  } = change;
  const own = code.filter(({ file }) => files.test(file));
  const versions = own.map((one) => ({
    base: language.cluesIn(one.before, linesOn('base', one)),
    patch: language.cluesIn(one.after, linesOn('patch', one)),
  }));
  const clues = mergedClues(versions);
  const edges = versions.flatMap(({ base }) =>
    base.literals.flatMap(({ value }) => (typeof value === 'number' ? value : [])),
  );
  const changed = own.map(({ file }) => file);
  const [inTree, texts, importers] = await Promise.all([
    store.entries(trees.base),
    store.texts(
      trees.base,
      checks.filter((file) => files.test(file)),
    ),
    importersOf(store, trees.base, changed),
  ]);
  const isOpen = (file: string) =>
    importers.get(file)?.length === 0 || (importers.get(file) ?? []).some((user) => texts.has(user));
  const project = { runners, files: inTree, isOpen, seconds: SERVER_SECONDS };
  const interest = { files: changed, functions: clues.functions, first: intent?.files ?? [] };
  const tests = likelyTests(texts, inTree, interest, CHARACTERS_A_SCENARIO * budget.scenarios);
  const called = new Set([...texts.values()].flatMap((text) => text.match(/[\w$]+/g) ?? []));
  const uncalled = clues.functions.filter((name) => !called.has(name));
  const written = uncalled.length > 0 ? (language.callsOf?.(own, uncalled, project) ?? []) : [];
  const harnesses = language.harnesses([...tests, ...written], project).slice(0, MOST_HARNESSES);

  let left = 1;
  for (const [at, harness] of harnesses.entries()) {
    // Beside a fix, the next is only for when this one's tests never reach the change.
    const isLast = at === harnesses.length - 1;
    const share = left * (intent || isLast ? 1 : SHARE_OF_ONE);
    const part = { ...change, budget: { scenarios: budget.scenarios * share, seconds: budget.seconds * share } };
    let sides;
    try {
      sides = await startSides(part, language, harness, clues.names, run);
      await search(
        { change: part, language, harness, sides, run },
        { clues, edges, mustReach: clues.functions.length > 0 && (!isLast || looked.reaching > 0) },
        looked,
      );
      looked.isCutShort ||= sides.milliseconds >= 1000 * part.budget.seconds;
    } catch (error) {
      if (!(error instanceof NoServer)) throw error;
      looked.problems.push(error.message);
    } finally {
      looked.scenarios += sides?.tried ?? 0;
      left = Math.max(
        LEAST_SHARE,
        left - Math.max((sides?.cost ?? 0) / budget.scenarios, (sides?.milliseconds ?? 0) / 1000 / budget.seconds),
      );
      await sides?.stop();
    }
    if (looked.confirmed.length > 0 || (intent && looked.reaching > 0)) return;
  }
}
