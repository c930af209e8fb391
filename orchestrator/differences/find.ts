// Looks for calls and scenarios whose result differs between two trees, by varying the project's own tests.
import { languageOf } from '../languages/index.ts';
import type { Language } from '../languages/language.ts';
import { SEARCHED } from '../languages/searched.ts';
import type { Change } from './change.ts';
import type { Progress } from './collect.ts';
import { planFor } from './plan.ts';
import { search } from './search.ts';
import type { Aim } from './search.ts';
import { NoServer } from './server.ts';
import { startSides } from './start.ts';
import type { Start } from './start.ts';

/** What one harness may use of the budget that is left while others wait, and the least that is left for those. */
const [SHARE_OF_ONE, LEAST_SHARE] = [0.75, 0.15];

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
  if (own.length > 0 || !changed.includes(undefined)) return own;
  return able.filter(({ files }) => checks.some((file) => files.test(file)));
}

export function findDifferences(change: Change): Promise<Looked> {
  const { intent, budget } = change;
  const looked: Looked = {
    confirmed: [],
    tests: 0,
    reaching: 0,
    attempts: 0,
    suspected: new Set(),
    scenarios: 0,
    isCutShort: false,
    problems: [],
  };
  return change.workspace.together(async (run) => {
    for (const [{ files }, load] of [...SEARCHED].filter(([one]) => searchedLanguages(change).includes(one))) {
      const language = await load();
      const { clues, edges, harnesses } = await planFor(change, language, (file) => files.test(file));
      let left = 1;
      for (const harness of harnesses) {
        const isLast = harness === harnesses.at(-1);
        const share = left * (intent || isLast ? 1 : SHARE_OF_ONE);
        const part = { ...change, budget: { scenarios: budget.scenarios * share, seconds: budget.seconds * share } };
        const mustReach = clues.functions.length > 0 && (!isLast || looked.reaching > 0);
        const before = looked.reaching;
        const used = await searchWith({ change: part, language, harness, run }, { clues, edges, mustReach }, looked);
        left = Math.max(LEAST_SHARE, left - used * share);
        // Beside a fix, the next is only for when this one's tests never reach the change.
        if (looked.confirmed.length > 0 || (intent && looked.reaching > before)) break;
      }
    }
    return looked;
  });
}

/** Answers the share of its budget that it used. */
async function searchWith(start: Start, aim: Aim, looked: Looked): Promise<number> {
  const { budget, quickSuite } = start.change;
  let sides;
  try {
    sides = await startSides(start, aim.clues.names);
    await search({ ...start, sides }, aim, looked);
  } catch (error) {
    if (!(error instanceof NoServer)) throw error;
    // Tests that are compiled before they run can be started only by the command that does both.
    if (quickSuite && !start.suite && !sides?.tried)
      return await searchWith({ ...start, suite: quickSuite }, aim, looked);
    looked.problems.push(error.message);
  } finally {
    await sides?.stop();
  }
  const { tried = 0, cost = 0, milliseconds = 0 } = sides ?? {};
  looked.scenarios += tried;
  looked.isCutShort ||= milliseconds >= 1000 * budget.seconds;
  return Math.max(cost / budget.scenarios, milliseconds / 1000 / budget.seconds);
}
