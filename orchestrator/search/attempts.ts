import type { Edit } from '../contracts/theory.ts';
import { isUsable } from '../checks/baseline.ts';
import { nearness, watchedChecks } from './nearness.ts';
import type { Tried } from '../diagnosis/ranking.ts';
import { passesNeeded } from '../checks/subject.ts';
import type { Subject } from '../checks/subject.ts';
import type { Source } from '../languages/javascript/syntax/source.ts';
import { testTrials } from './trials/test-trials.ts';
import { reproTrials } from './trials/trials.ts';
import type { TrialResult } from './trials/trials.ts';
import { isSuggested } from './mutants.ts';
import type { Untried } from './mutants.ts';

/** The tests are run on this many of the edits that pass the repro. */
const MOST_TESTED = 64;

/** Runs the repro under edits, and counts the trials. */
export class Attempts {
  count = 0;
  /** Why the fate of some edit is not known. */
  unsettled: string | undefined;
  /** A suggested edit whose trial settled nothing. It may be an alternative to any other. */
  unsettledSuggestion: Untried | undefined;

  constructor(
    private readonly subject: Subject,
    private readonly sources: Source[],
  ) {}

  /** A flaky repro passes by luck, so what passes is tried again. */
  async run(label: string, edits: Edit[][], pass = 1): Promise<TrialResult[]> {
    const { subject, sources } = this;
    this.count += edits.length;
    const results = await (
      await reproTrials(subject)
    ).run({
      label: `${label}.${pass}`,
      tree: subject.tree,
      rewrites: await watchedChecks(subject),
      trials: edits,
      guarded: sources,
      experiment: true,
    });
    const lucky = edits.filter((_, index) => results[index]?.status === 'pass');
    const again = pass < passesNeeded(subject) && lucky.length > 0 ? await this.run(label, lucky, pass + 1) : [];
    return results.map((result) => (result.status === 'pass' ? (again.shift() ?? result) : result));
  }

  /** Those of the edits that bear on the failure. */
  async judge(label: string, mutants: Untried[]): Promise<Tried[]> {
    if (mutants.length === 0) return [];
    const [unedited, ...results] = await this.run(label, [[], ...mutants.map(({ edits }) => edits)]);
    this.note(mutants, results);
    return mutants.flatMap((mutant, index): Tried[] => {
      const result = results[index];
      if (result?.status === 'pass') return [{ ...mutant, effect: 'passes' }];
      const nearer = result && unedited ? nearness(result, unedited) : null;
      return nearer === null ? [] : [{ ...mutant, effect: 'changes', nearness: nearer }];
    });
  }

  /** Those of the edits under which the nearest tests still pass, and how many were left untested. */
  async keepingTests(mutants: Tried[]): Promise<{ fixes: Tried[]; untested: number }> {
    const { subject, sources } = this;
    const baseline = subject.baselines.find(isUsable);
    if (!baseline || mutants.length === 0) return { fixes: mutants, untested: 0 };
    const trials = await testTrials(subject, baseline);
    const tested = mutants.slice(0, Math.ceil(MOST_TESTED / Math.sqrt(trials.cost)));
    const results = await trials.run({
      label: 'search.tests',
      tree: subject.tree,
      trials: tested.map(({ edits }) => edits),
      guarded: sources,
      experiment: true,
    });
    this.note(tested, results);
    const fixes = tested.filter((_, index) => results[index]?.status === 'pass');
    return { fixes, untested: mutants.length - tested.length };
  }

  private note(mutants: Untried[], results: TrialResult[]): void {
    this.unsettledSuggestion ??= mutants.find((mutant, index) => isSuggested(mutant) && results[index]?.unsettled);
    const untried = results.find(({ status }) => status === 'untried');
    if (untried)
      this.unsettled ??= untried.unsettled
        ? `the command of a trial ${untried.unsettled}`
        : 'some edits could not be tried';
  }
}
