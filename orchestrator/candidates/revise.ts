import { isAgentId } from '../contracts/adapters.ts';
import { stopsPatch, testName } from '../contracts/independent-tests.ts';
import type { WrittenTest } from '../contracts/independent-tests.ts';
import type { Proof } from '../contracts/proof.ts';
import type { Candidate } from '../contracts/theory.ts';
import { withRegressionTests } from '../repro/regression/add-test.ts';
import type { CandidateWithDiff } from '../run/candidate.ts';
import { workersOf } from '../run/engines.ts';
import { runWorker } from '../run/run.ts';
import type { Run } from '../run/run.ts';
import type { Proposal } from '../workers/engine.ts';
import { fix } from '../workers/fix.ts';
import { outOfBounds } from './bounds.ts';
import { deliverable, fixTaskOf, refusalOf } from './propose.ts';

/**
 * Sends the first patch that an agent's test stopped back to a fix worker, with that one test. The others stay unseen,
 * and the operator's always do. Null when no new patch comes of it.
 */
export async function revisedPatch(
  run: Run,
  judged: { candidate: Candidate; proof: Proof }[],
): Promise<(CandidateWithDiff & { shown: string[] }) | null> {
  const stopped = judged
    .toSorted((a, b) => Number(isAgentId(b.candidate.origin)) - Number(isAgentId(a.candidate.origin)))
    .flatMap(({ candidate, proof }) => {
      const tests = proof.gates.flatMap((gate) => gate.tests ?? []);
      const test = tests.find(stopsPatch);
      return test && test.author !== 'operator' ? { candidate, test, tests } : [];
    });
  const [workers, [first]] = [workersOf(run), stopped];
  const strategy = first?.candidate.strategy;
  if (!workers || !first || !strategy || strategy === 'submitted') return null;
  const { candidate, test, tests } = first;
  const revision = (candidate.revision ?? 0) + 1;

  const task = await fixTaskOf(run);
  const { store } = task.subject.workspace;
  const own = candidate.changedFiles.filter((file) => !candidate.regressionTest?.files.includes(file));
  const tree = await store.withFilesOf(task.subject.tree, candidate.tree, own);
  const source = test.failure?.excerpt ?? run.bundle.readFile(test.stored).toString();
  const setback = { revision, tree, test: [source, ...resultLines(test)].join('\n') };
  const answer = await runWorker<Proposal>(
    run,
    `fix.${strategy}.revision-${revision}`,
    () => fix(workers, strategy, { ...task, judge: (patch) => refusalOf(run, task, strategy, patch) }, setback),
    { onFailure: (declined) => ({ declined }), text: (one) => ('declined' in one ? one.declined : one.summary) },
  );
  if ('declined' in answer || (await outOfBounds(task.subject, answer))) return null;
  const [revised] = await withRegressionTests(run, [await deliverable(run, { ...answer, strategy, revision })]);
  const seen = test.failure?.excerpt ? [test] : tests.filter(({ stored }) => stored === test.stored);
  return revised ? { ...revised, shown: seen.map(testName) } : null;
}

const resultLines = (test: WrittenTest): string[] => [
  `\n"${testName(test)}" ${test.kind === 'sibling' ? 'fails' : 'passes'} on the base. With your patch: ${test.failure?.text}`,
  ...(test.concern ? [`Its writer says: ${test.concern}`] : []),
  ...(test.demand ? [`It rests on these words (${test.demand.source}): ${test.demand.quote}`] : []),
];
