import type { Bisect } from '../../contracts/evidence.ts';
import type { Edit } from '../../contracts/theory.ts';
import type { Coverage } from '../../evidence/coverage.ts';
import { executedNodes } from '../../evidence/executed.ts';
import { nearness, watchedChecks } from '../../evidence/nearness.ts';
import type { Ranking, Tried } from '../../evidence/ranking.ts';
import { passesNeeded } from '../../evidence/subject.ts';
import type { Subject } from '../../evidence/subject.ts';
import { Codebase } from '../../evidence/syntax/codebase.ts';
import type { Source } from '../../evidence/syntax/source.ts';
import { testTrials } from '../../evidence/test-trials.ts';
import { reproTrials } from '../../evidence/trials.ts';
import type { TrialResult } from '../../evidence/trials.ts';
import { mutantsAt, withoutTwins } from './mutants.ts';
import type { Untried } from './mutants.ts';
import { OPERATORS } from './operators/index.ts';
import { linesOf, minimise, revertMutant, undosOf } from './reverts.ts';
import type { Undo } from './reverts.ts';

/** The tests are run on this many of the edits that pass the repro. */
const MOST_TESTED = 64;
/** Edits are made only for this many of the likeliest pieces of code for each trial of the budget. */
const NODES_A_TRIAL = 6;
/** These say most for one trial, so every likely line gets them before any gets the rest. */
const QUESTIONS = /^(force-condition|skip-statement)$/;

export interface Search {
  trials: number;
  tried: Tried[];
  /** Why nothing could be tried. */
  problem: string | null;
}

/** Warms up the search's trials, which need not wait for the other measurements. */
export async function prepareSearch(subject: Subject): Promise<void> {
  const [nearest] = subject.baselines;
  await Promise.all([reproTrials(subject), nearest && testTrials(subject, nearest)]);
}

/** Tries undoing parts of the culprit, and the operators at the likeliest lines, within a budget counted in trials. */
export async function search(
  subject: Subject,
  bisect: Bisect,
  coverage: Coverage | null,
  ranking: Ranking,
): Promise<Search> {
  const { workspace, failure } = subject;
  const sources = coverage?.sources ?? [];
  const files = sources.map(({ file }) => file);
  const [{ cost, isWarm }, undos] = await Promise.all([reproTrials(subject), undosOf(subject, bisect, files)]);
  const culpritLines = new Set(undos.flatMap(linesOf).map(({ file, line }) => `${file}:${line}`));
  ranking.addCulprit(culpritLines);
  if (workspace.sandbox.kind === 'none' && !isWarm) {
    const problem =
      'Search: with no sandbox, edits are tried only on a repro that is a Node program, whose writes can be confined.';
    return { trials: 0, tried: [], problem };
  }

  const budget = Math.ceil(workspace.settings.budgets.trials / cost / Math.sqrt(passesNeeded(subject)));
  const attempts = new Attempts(subject, sources);
  const likeliest = <T>(items: T[], count: number, score: (item: T) => number): T[] =>
    items
      .map((item) => ({ item, order: score(item) }))
      .sort((a, b) => b.order - a.order)
      .slice(0, count)
      .map(({ item }) => item);
  const atLine = ({ citations: [first] }: Untried) => (first ? ranking.scoreOf(first.file, first.line) : 0);

  const reverting = (async (): Promise<Tried[]> => {
    const score = (undo: Undo) => Math.max(...linesOf(undo).map(({ file, line }) => ranking.scoreOf(file, line)));
    const passes = async (sets: Undo[][]) =>
      (
        await attempts.run(
          'revert',
          sets.map((set) => set.flatMap(({ edits }) => edits)),
        )
      ).map(({ status }) => status === 'pass');
    const sets =
      undos.length > 0 && budget > 0 ? await minimise(likeliest(undos, undos.length, score), passes, budget) : [];
    return Promise.all(sets.map(async (set) => ({ ...(await revertMutant(subject, bisect, set)), effect: 'passes' })));
  })();

  const codebase = new Codebase(sources, culpritLines);
  const untried = likeliest(
    coverage ? executedNodes(coverage) : [],
    NODES_A_TRIAL * Math.max(budget, 200),
    ({ source, node }) => ranking.scoreOf(source.file, source.lineOf(node.start)),
  ).flatMap((placed) => mutantsAt(placed, codebase, failure));
  const first = likeliest(untried, Math.ceil(budget / 2), (mutant) => atLine(mutant) + promiseOf(mutant));
  const early = (await Promise.all([reverting, attempts.judge('search', first)])).flat();
  // What the first half showed decides where the second half is spent.
  ranking.addTrials(early);
  const taken = new Set(first);
  const rest = likeliest(
    untried.filter((mutant) => !taken.has(mutant)),
    budget - first.length,
    atLine,
  );
  const all = [...early, ...(await attempts.judge('search.more', rest))];

  const passing = all.filter(({ effect }) => effect === 'passes');
  const worthTesting = likeliest(passing, Infinity, (mutant) => atLine(mutant) + promiseOf(mutant));
  const fixes = new Set(await keepTests(subject, sources, worthTesting));
  const tried = all.map((mutant) =>
    fixes.has(mutant) ? { ...withoutTwins(mutant, codebase), effect: 'fixes' as const } : mutant,
  );
  ranking.addTrials(tried);
  return { trials: attempts.count, tried, problem: null };
}

/** What an edit's kind adds to the score of its line, for the order of trials. */
function promiseOf({ operator, ground }: Untried): number {
  if (ground || operator === 'revert') return 1;
  return QUESTIONS.test(operator) || OPERATORS.some(({ name, domain }) => name === operator && domain) ? 0.5 : 0;
}

/** Runs the repro under edits, and counts the trials. */
class Attempts {
  count = 0;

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
    return mutants.flatMap((mutant, index): Tried[] => {
      const result = results[index];
      if (result?.status === 'pass') return [{ ...mutant, effect: 'passes' }];
      const nearer = result && unedited ? nearness(result, unedited) : null;
      return nearer === null ? [] : [{ ...mutant, effect: 'changes', nearness: nearer }];
    });
  }
}

/** Those of the edits under which the nearest tests still pass. */
async function keepTests(subject: Subject, sources: Source[], mutants: Tried[]): Promise<Tried[]> {
  const [baseline] = subject.baselines;
  if (!baseline || mutants.length === 0) return mutants;
  const trials = await testTrials(subject, baseline);
  const tested = mutants.slice(0, Math.ceil(MOST_TESTED / Math.sqrt(trials.cost)));
  const results = await trials.run({
    label: 'search.tests',
    tree: subject.tree,
    trials: tested.map(({ edits }) => edits),
    guarded: sources,
    experiment: true,
  });
  return tested.filter((_, index) => results[index]?.status === 'pass');
}
