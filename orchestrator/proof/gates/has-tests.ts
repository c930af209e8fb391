import { isProse } from '../../checks/files/names.ts';
import { describeFailure } from '../../checks/failure/failure.ts';
import { runBaseline, runnersIn } from '../../checks/baseline.ts';
import { failedTests, isGreen, isRealTest, ranNoTest } from '../../checks/outcome.ts';
import { failureIn } from '../../checks/subject.ts';
import type { Receipt } from '../../contracts/receipt.ts';
import { focusedCommand } from '../../runners/focused-command.ts';
import { combined, NOTHING } from '../finding.ts';
import type { Finding } from '../finding.ts';
import type { Gate } from '../gate.ts';
import type { Review } from '../review.ts';
import { witnessOf } from '../witness.ts';

const MOST_READ = 10;

/** A refactor has only the tests to speak for it. So some must have run, and those that it adds must hold on the base too. */
export const heldByTests: Gate = {
  name: 'has-tests',
  applies: ({ kind }) => kind === 'refactor',
  isMandatory: true,
  run: async (review, earlier) => {
    const suites = earlier.find(({ gate }) => gate === 'no-test-lost')?.receipts.map(review.readReceipt) ?? [];
    const passing = suites.filter((run) => run.tree === review.greenTree && passesSome(run));
    return combined([someRan(review, passing), await newTestsOnBase(review, passing)]);
  },
  ahead: () => Promise.resolve(NOTHING),
  judge: ({ receipts, proof }) => receipts.every((run) => run.tree !== proof.greenTree || passesSome(run)),
};

const passesSome = (run: Receipt): boolean =>
  run.report ? run.report.tests.some(({ status }) => status === 'passed') : run.exitCode === 0 && !ranNoTest(run);

function someRan({ changes, hiddenTests, subject }: Review, passing: Receipt[]): Finding {
  const notChecked = subject.report
    ? ['That the change does what its description says: no test fails without it.']
    : [];
  const reason = 'The change is held to keeping behaviour.';
  if (passing.length > 0) return { status: 'passed', reason, notChecked, receipts: passing };
  if (changes.every(({ file }) => isProse(file) && !/(^|\/)\.[^/]*$/.test(file)))
    return { status: 'passed', reason: 'The change touches only documents.' };
  if (hiddenTests.length > 0) return { status: 'passed', reason, notChecked };
  return {
    status: 'inconclusive',
    reason:
      'No test ran, so nothing shows that the change keeps behaviour. Add tests, or name their command with --suite.',
  };
}

/** Where no kind is stated, such a test has made the patch a fix. One that cannot load on the base only tests new code. */
async function newTestsOnBase(review: Review, passing: Receipt[]): Promise<Finding> {
  const { subject, isKindStated, checkChanges, authoredTree, acceptedTree, readReceipt } = review;
  const { workspace, baselines } = subject;
  const files = checkChanges.flatMap(({ file, status }) => (status === 'deleted' ? [] : file));
  if (!isKindStated || files.length === 0) return NOTHING;
  const tree = await workspace.store.withFilesOf(acceptedTree, authoredTree, files.filter(review.checks.has));
  const command = await focusedCommand(workspace, tree, files.filter(review.checks.has), runnersIn(baselines));
  if (!command) return NOTHING;
  const runOnBase = async (number: number) =>
    (await runBaseline(workspace, { role: 'suite', command, tree, number, seconds: subject.seconds })).receipt;
  const first = await runOnBase(1);
  const known = new Set(baselines.flatMap(({ receipt }) => failedTests(readReceipt(receipt))));
  const changed = failedTests(first).filter(
    (test) => isRealTest(test) && !known.has(test) && passing.some((run) => isGreen(run, { tests: [test] })),
  );
  for (const test of changed.slice(0, MOST_READ)) {
    const failure = await failureIn(workspace, first, { tests: [test] });
    if (failure.kind !== 'assertion' || !failedTests(await runOnBase(2)).includes(test)) continue;
    return {
      status: 'inconclusive',
      reason: `The patch's own test ${test} fails on the base, so behaviour changes: ${describeFailure(failure)}. If that is meant, leave out --kind.`,
      witness: witnessOf(first),
    };
  }
  return NOTHING;
}
