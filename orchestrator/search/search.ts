import type { Bisect } from '../contracts/evidence.ts';
import { isUsable } from '../checks/baseline.ts';
import type { Coverage } from '../diagnosis/spectrum/coverage.ts';
import { executedNodes } from '../diagnosis/spectrum/executed.ts';
import type { Ranking, Tried } from '../diagnosis/ranking.ts';
import { passesNeeded } from '../checks/subject.ts';
import type { Subject } from '../checks/subject.ts';
import { Codebase } from '../languages/javascript/syntax/codebase.ts';
import { testTrials } from './trials/test-trials.ts';
import { reproTrials } from './trials/trials.ts';
import { Attempts } from './attempts.ts';
import { examiner } from './examine.ts';
import { isSuggested, mutantsAt } from './mutants.ts';
import type { Untried } from './mutants.ts';
import { MUTATORS } from './mutators/index.ts';
import { linesOf, minimise, revertMutant, undosOf } from './reverts.ts';
import type { Undo } from './reverts.ts';

/** Edits are made only for this many of the likeliest pieces of code for each trial of the budget. */
const NODES_A_TRIAL = 6;
/** These say most for one trial, so every likely line gets them before any gets the rest. */
const QUESTIONS = /^(force-condition|skip-statement)$/;

interface Search {
  trials: number;
  tried: Tried[];
  /** Why nothing could be tried. */
  problem: string | null;
  /** Why other edits than those in `tried` may pass every check. */
  unfinished?: string;
}

/** Prepares the search's trials, which need not wait for the other measurements. */
export async function prepareSearch(subject: Subject): Promise<void> {
  const nearest = subject.baselines.find(isUsable);
  await Promise.all([reproTrials(subject), nearest && testTrials(subject, nearest)]);
}

/** Tries undoing parts of the culprit, and the mutators at the likeliest lines, within a budget counted in trials. */
export async function search(
  subject: Subject,
  bisect: Bisect,
  coverage: Coverage | null,
  ranking: Ranking,
): Promise<Search> {
  const { workspace, failure } = subject;
  const sources = coverage?.sources ?? [];
  const files = sources.map(({ file }) => file);
  const [{ cost, searchCost = cost, isShared }, undos] = await Promise.all([
    reproTrials(subject),
    undosOf(subject, bisect, files),
  ]);
  ranking.addCulprit(undos.flatMap(linesOf));
  if (!workspace.sandbox.confines && !isShared) {
    const problem =
      'Search: with no sandbox, edits are tried only on a repro that is a Node program, whose writes can be confined.';
    return { trials: 0, tried: [], problem };
  }

  const budget = Math.ceil(workspace.settings.budgets.trials / searchCost / Math.sqrt(passesNeeded(subject)));
  const attempts = new Attempts(subject, sources);
  const atLine = ({ citations: [first] }: Untried) => (first ? ranking.scoreOf(first.file, first.line) : 0);

  const codebase = new Codebase(sources);
  const examine = examiner(subject, codebase, coverage);
  const untried = likeliest(
    coverage ? executedNodes(coverage) : [],
    NODES_A_TRIAL * Math.max(budget, 200),
    ({ source, node }) => ranking.scoreOf(source.file, source.lineOf(node.start)),
  ).flatMap((placed) => mutantsAt(placed, codebase, failure));
  const first = likeliest(untried, Math.ceil(budget / 2), (mutant) => atLine(mutant) + promiseOf(mutant));
  const [reverts, early] = await Promise.all([
    minimalReverts(undos, attempts, ranking, budget),
    attempts.judge('search', first),
  ]);
  for (const set of reverts) {
    const mutant = await revertMutant(subject, set);
    // Without a spectrum nothing says which lines ran, and the revert's own places stand for them.
    if (!coverage)
      for (const citation of mutant.citations) ranking.add(citation, 'culprit', 1, 'was changed by the culprit commit');
    ranking.addRevert(set.flatMap(linesOf), mutant.change);
    early.unshift({ ...mutant, effect: 'passes' });
  }
  // What the first half showed decides where the second half is spent, and whether it is needed.
  ranking.addTrials(early);
  const taken = new Set(first);
  const rest = likeliest(
    untried.filter((mutant) => !taken.has(mutant)),
    budget - first.length,
    atLine,
  );
  const withTests = async (mutants: Tried[]) => {
    const passing = mutants.filter(({ effect }) => effect === 'passes');
    // Suggested edits go first, since each is an alternative to any other.
    const ordered = likeliest(passing, Infinity, (mutant) => atLine(mutant) + promiseOf(mutant));
    const { fixes, untested } = await attempts.keepingTests(
      likeliest(ordered, Infinity, (mutant) => Number(isSuggested(mutant))),
    );
    const { unsettledSuggestion } = attempts;
    const risk =
      unsettledSuggestion &&
      `"${unsettledSuggestion.change}" is suggested by the code too, and its trial settled nothing.`;
    const tried = await Promise.all(
      mutants.map(async (mutant) =>
        fixes.includes(mutant)
          ? { ...(risk && { risk }), ...(await examine(mutant)), effect: 'fixes' as const }
          : mutant,
      ),
    );
    const unfinished = untested > 0 ? `${passing.length} edits pass the repro, too many to test` : attempts.unsettled;
    return { tried, ...(unfinished && { unfinished }) };
  };
  const hasSuggested = (mutants: Tried[], wanted: Tried['effect']) =>
    mutants.some((mutant) => isSuggested(mutant) && !mutant.risk && mutant.effect === wanted);
  const soFar = rest.length > 0 && hasSuggested(early, 'passes') ? await withTests(early) : null;
  const found =
    soFar && hasSuggested(soFar.tried, 'fixes')
      ? { ...soFar, unfinished: 'the search stopped at another edit, which the code speaks for' }
      : await withTests([...early, ...(await attempts.judge('search.more', rest))]);
  ranking.addTrials(found.tried);
  return { ...found, trials: attempts.count, problem: null };
}

async function minimalReverts(
  undos: Undo[],
  attempts: Attempts,
  { scoreOf }: Ranking,
  budget: number,
): Promise<Undo[][]> {
  if (undos.length === 0 || budget === 0) return [];
  const score = (undo: Undo) => Math.max(...linesOf(undo).map(({ file, line }) => scoreOf(file, line)));
  const passes = async (sets: Undo[][]) => {
    const results = await attempts.run(
      'revert',
      sets.map((set) => set.flatMap(({ edits }) => edits)),
    );
    return results.map(({ status }) => status === 'pass');
  };
  return minimise(likeliest(undos, Infinity, score), passes, budget);
}

const likeliest = <T>(items: T[], count: number, score: (item: T) => number): T[] =>
  items
    .map((item) => ({ item, order: score(item) }))
    .sort((a, b) => b.order - a.order)
    .slice(0, count)
    .map(({ item }) => item);

/** What an edit's kind adds to the score of its line, for the order of trials. */
function promiseOf(mutant: Untried): number {
  const { operator } = mutant;
  if (isSuggested(mutant) || operator === 'revert') return 1;
  return QUESTIONS.test(operator) || MUTATORS.some(({ name, domain }) => name === operator && domain) ? 0.5 : 0;
}
