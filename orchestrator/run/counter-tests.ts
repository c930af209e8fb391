// An agent's challenger, which argues only by writing tests.
import { describeFailure } from '../checks/failure/failure.ts';
import { isGreen } from '../checks/outcome.ts';
import { failureIn, rewritesFor } from '../checks/subject.ts';
import type { PhaseData } from '../contracts/artifacts.ts';
import type { Candidate } from '../contracts/theory.ts';
import type { WrittenSet } from '../proof/review.ts';
import { witnessOf } from '../proof/witness.ts';
import { plural } from '../text/display.ts';
import { unifiedDiff } from '../text/hunks.ts';
import { bugFacts, theoryLines } from '../workers/facts.ts';
import type { WorkerPool } from '../workers/pool.ts';
import { writeTests } from '../workers/write-tests.ts';
import type { Commission } from '../workers/write-tests.ts';
import { nameOf } from './candidate.ts';
import { workersOf } from './engines.ts';
import { dataOf, runWorker } from './run.ts';
import type { Run } from './run.ts';
import { reproSeconds, subjectOf } from './subject.ts';
import { keepTests, setOf, storedTests } from './written-tests.ts';

type Survivors = PhaseData['challenger']['survivors'];

const AGAINST_PATCH = 'against-patch';

/** The survivors, with the leading one moved last if a counter-test still fails under its experiment. */
export async function withLeaderChallenged(run: Run, survivors: Survivors): Promise<Survivors> {
  const [workers, [leader, ...rest]] = [workersOf(run), survivors];
  if (!workers || leader?.theory.experiment.predicts !== 'passes') return survivors;
  const subject = await subjectOf(run);
  const { workspace, tree } = subject;
  const edited = await rewritesFor(workspace, tree, leader.theory.experiment.edits);
  const before = await workspace.store.texts(tree, edited.keys());
  const diff = [...edited].map(([file, text]) => unifiedDiff(file, before.get(file), text)).join('');
  const { tests } = await challenge(run, workers, 'against-theory', {
    name: 'challenger.counter-tests',
    task: 'challenge-theory',
    facts: { Theory: theoryLines(leader.theory), Experiment: diff },
  });

  for (const test of tests.filter(({ kind }) => kind === 'sibling')) {
    const { file, text, command } = test;
    const rewrites = new Map([...edited, [file, text]]);
    const seconds = reproSeconds(run, test);
    const { receipt } = await workspace.run({ label: 'objection', command, tree, rewrites, seconds, experiment: true });
    if (isGreen(receipt, test)) continue;
    const objection = {
      text: `Under its experiment another case of the bug still fails: ${describeFailure(await failureIn(workspace, receipt, test))}.`,
      witness: witnessOf(receipt, diff + unifiedDiff(file, undefined, text)),
    };
    return [...rest, { ...leader, objection }];
  }
  return survivors;
}

/** Gives the counter-tests for each patch of a review in turn. A patch also faces those written against earlier ones. */
export function patchChallenger(run: Run): ((candidate: Candidate) => Promise<WrittenSet>) | null {
  const workers = workersOf(run);
  if (!workers) {
    // A rerun is handed the counter-tests of the proof that it repeats.
    const stored = storedTests(run, AGAINST_PATCH);
    const repeat = async () => {
      const { baselines } = dataOf(run, 'repro');
      const sets = await Promise.all(stored.map((test, index) => keepTests(run, `again-${index}`, [test], baselines)));
      return setOf(run, { kept: sets.flatMap(({ kept }) => kept), dropped: sets.flatMap(({ dropped }) => dropped) });
    };
    return stored.length > 0 ? repeat : null;
  }
  const faced: WrittenSet['tests'] = [];
  return async (candidate) => {
    const { tests, notes } = await challenge(run, workers, `${AGAINST_PATCH}-${nameOf(candidate)}`, {
      name: `review.counter-tests.${nameOf(candidate)}`,
      task: 'challenge-patch',
      facts: { Patch: run.bundle.readFile(candidate.patch).toString() },
    });
    faced.push(...tests.filter(({ text }) => !faced.some((test) => test.text === text)));
    return { tests: [...faced], notes };
  };
}

async function challenge(
  run: Run,
  workers: WorkerPool,
  set: string,
  { name, task, facts }: Pick<Commission, 'name' | 'task' | 'facts'>,
): Promise<WrittenSet> {
  const subject = await subjectOf(run);
  const { workspace, tree, baselines } = subject;
  const work = async (): Promise<WrittenSet> => {
    const commission = { name, task, workspace, tree, facts: { ...bugFacts(subject), ...facts } };
    const { tests, note, refused } = await writeTests(workers, { ...commission, role: 'challenger' });
    if (refused) return { tests: [], notes: [`The challenger's tests were refused: ${refused}`] };
    if (tests.length === 0) return { tests: [], notes: [`The challenger wrote none: ${note}`] };
    return setOf(run, await keepTests(run, set, tests, baselines));
  };
  return runWorker(run, name, work, {
    onFailure: (reason) => ({ tests: [], notes: [reason] }),
    text: ({ tests, notes }) => (tests.length > 0 ? `It wrote ${plural(tests.length, 'test file')}.` : notes.join(' ')),
  });
}
