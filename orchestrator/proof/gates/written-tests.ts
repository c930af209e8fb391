import { remedyFor, reproDeadline } from '../../checks/deadlines.ts';
import { describeFailure } from '../../checks/failure/failure.ts';
import { isGreen, wasKilled, whyUnsettled } from '../../checks/outcome.ts';
import { failureIn } from '../../checks/subject.ts';
import type { WrittenTest } from '../../contracts/evidence.ts';
import { listed, plural } from '../../text/display.ts';
import type { Finding } from '../finding.ts';
import type { Gate, GateRecord } from '../gate.ts';
import type { Review, WrittenSet } from '../review.ts';
import { witnessWith } from '../witness.ts';
import { behavesOnBase, casesOf, standingByCount, standingOf, WRITTEN_RUNS } from '../written-cases.ts';

/** The patch passes the repro worker's other tests, which its author never saw. */
export const heldBack: Gate = {
  name: 'held-back',
  applies: ({ hasHiddenTests }) => hasHiddenTests,
  run: (review) => runTests(review, review.heldBack, 'hidden test', standingOf),
  judge: (record) => judgeTests(record, record.hiddenTests, standingOf),
};

/** The patch passes the tests that the challenger wrote to break it. */
export const counterTests: Gate = {
  name: 'counter-tests',
  applies: ({ hasReviewer }) => hasReviewer,
  async run(review) {
    const set = await review.counterTests?.();
    const finding = await runTests(review, set, "reviewer's test", standingByCount);
    return { ...finding, tests: set?.tests.map(({ text: _text, author: _author, ...test }) => test) };
  },
  judge: (record) => judgeTests(record, record.result.tests ?? [], standingByCount),
};

function judgeTests(
  { result, receipts, proof, readReceipt }: GateRecord,
  tests: WrittenTest[],
  rule: typeof standingOf,
): boolean {
  const runsOf = ({ file }: WrittenTest) =>
    receipts.filter((run) => run.tree === proof.greenTree && run.rewritten.includes(file));
  // Two reviews may each have written a file of one name, whose runs cannot be told apart.
  const distinct = tests.filter(({ file }) => tests.filter((other) => other.file === file).length === 1);
  const standing = rule(distinct.flatMap((test) => casesOf(test, runsOf(test))));
  return (
    tests.length > 0 &&
    tests.every((test) => behavesOnBase(test, test.receipts.map(readReceipt))) &&
    (standing === 'passed' || (standing === 'doubt' && result.doubts.length > 0))
  );
}

async function runTests(
  review: Review,
  set: WrittenSet | null | undefined,
  noun: string,
  rule: typeof standingOf,
): Promise<Finding> {
  const { tests = [], notes = [] } = set ?? {};
  if (tests.length === 0) return { status: 'not-checked', reason: [`No ${noun} was run.`, ...notes].join(' ') };
  const results = await Promise.all(tests.map((test) => runOnPatch(review, test)));
  const cases = results.flatMap((result) => result.cases);
  const killed = results.flatMap(({ receipts }) => receipts).find(wasKilled);
  if (killed) {
    const reason = `With the patch a ${noun} ${whyUnsettled(killed)}. ${remedyFor(killed, 'reproSeconds')}`;
    return { status: 'inconclusive', reason, receipts: [killed] };
  }
  const shared = { receipts: results.flatMap(({ receipts }) => receipts), notChecked: notes };
  const [standing, failing] = [rule(cases), cases.filter(({ passes }) => !passes)];
  const [first] = results.flatMap(({ failure }) => failure ?? []);
  if (!first) {
    const ofBug = cases.filter(({ kind }) => kind === 'sibling').length;
    const reason = `The patch passes ${plural(cases.length, noun)}, of which the base fails ${ofBug}.`;
    return { status: 'passed', reason, ...shared };
  }

  const { witness, text } = first;
  const fails = `The patch fails ${failing.length} of ${plural(cases.length, noun)}: ${listed(failing.map(({ name }) => name))}. ${text}`;
  if (standing === 'doubt') {
    const doubts = [
      { text: `${fails} ${tests[0]?.author} wrote that test, so either it or the patch is wrong.`, witness },
    ];
    return {
      status: 'passed',
      reason: `The patch passes ${cases.length - 1} of ${plural(cases.length, noun)}.`,
      doubts,
      ...shared,
    };
  }
  const onlyTheRepro = standing === 'refused' ? ' It fixes no case of the bug but the one that it was shown.' : '';
  return { status: standing, reason: fails + onlyTheRepro, witness, ...shared };
}

async function runOnPatch(review: Review, test: WrittenSet['tests'][number]) {
  const { workspace } = review.subject;
  const rewrites = new Map([[test.file, test.text]]);
  const command = {
    command: test.command,
    tree: review.greenTree,
    rewrites,
    seconds: reproDeadline(workspace.settings, test.command, test.receipts.map(review.readReceipt)),
  };
  const executions = await Promise.all(
    WRITTEN_RUNS.map((number) => workspace.run({ ...command, label: `written.${number}` })),
  );
  const receipts = executions.map(({ receipt }) => receipt);
  const red = receipts.find((receipt) => !isGreen(receipt, test));
  const failure = red && {
    text: `${describeFailure(await failureIn(workspace, red, test))}.`,
    witness: await witnessWith(review, red, rewrites),
  };
  return { receipts, cases: casesOf(test, receipts), failure };
}
