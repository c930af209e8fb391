// A test that a model wrote may be wrong in a way that the base cannot show, so the rules for believing one are here.
import type { WrittenTest } from '../contracts/evidence.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { failedTests, isGreen } from '../checks/outcome.ts';

/** A written test is run this often on the base and on a patch, so that a flaky one is not believed at once. */
export const WRITTEN_RUNS = [1, 2];

/** One test of a written file, or the whole file when its tests have no names. */
export interface Case {
  name: string;
  kind: WrittenTest['kind'];
  passes: boolean;
}

export function casesOf({ file, kind, tests }: WrittenTest, runs: Receipt[]): Case[] {
  return (tests.length > 0 ? tests.map((test) => [test]) : [[]]).map((selected) => ({
    name: selected[0] ?? file,
    kind,
    passes: runs.length > 0 && runs.every((run) => isGreen(run, { tests: selected })),
  }));
}

/** A sibling fails in every run on the base, and a neighbour in none. */
export const behavesOnBase = ({ kind, tests }: Pick<WrittenTest, 'kind' | 'tests'>, runs: Receipt[]): boolean =>
  runs.length > 0 && runs.every((run) => (kind === 'neighbour' ? isGreen(run, { tests }) : isRed(run, tests)));

/** A skipped test is not green, and is not red either. */
const isRed = (run: Receipt, tests: string[]): boolean =>
  tests.length > 0 ? tests.every((test) => failedTests(run).includes(test)) : run.exitCode !== 0;

/**
 * What the held-back cases say of a patch. One failing sibling among passes is one model's word against another's.
 * A failing neighbour is more: the base passes it, so the patch does change that behaviour.
 * A patch that fixes no sibling has fixed only the test that it was shown.
 */
export function standingOf(cases: Case[]): 'passed' | 'doubt' | 'inconclusive' | 'refused' {
  const ofBug = cases.filter(({ kind }) => kind === 'sibling');
  if (ofBug.length > 0 && !ofBug.some(({ passes }) => passes)) return ofBug.length > 1 ? 'refused' : 'inconclusive';
  return cases.some(({ kind, passes }) => kind === 'neighbour' && !passes) ? 'inconclusive' : standingByCount(cases);
}

/** The challenger aims its tests at the patch's gaps, so their number decides and their share does not. */
export function standingByCount(cases: Case[]): 'passed' | 'doubt' | 'inconclusive' {
  const failing = cases.filter(({ passes }) => !passes).length;
  return failing === 0 ? 'passed' : failing === 1 ? 'doubt' : 'inconclusive';
}
