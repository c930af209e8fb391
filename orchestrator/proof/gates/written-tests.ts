import { remedyFor, reproDeadline } from '../../checks/deadlines.ts';
import { describeFailure } from '../../checks/failure/failure.ts';
import { isGreen, wasKilled, whyUnsettled } from '../../checks/outcome.ts';
import { failureIn } from '../../checks/subject.ts';
import { plural } from '../../text/display.ts';
import { listed, witnessWith } from '../finding.ts';
import type { Finding, Gate } from '../finding.ts';
import type { Review, WrittenSet } from '../review.ts';
import { casesOf, standingByCount, standingOf, WRITTEN_RUNS } from '../written-cases.ts';

/** The patch passes the repro worker's other tests, which its author never saw. */
export const heldBack: Gate = (review) => judge(review, review.heldBack, 'held-back test', standingOf);

/** The patch passes the tests that the challenger wrote to break it. */
export const counterTests: Gate = async (review) =>
  judge(review, await review.counterTests?.(), 'counter-test', standingByCount);

async function judge(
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
    const siblings = cases.filter(({ kind }) => kind === 'sibling').length;
    const reason = `The patch passes ${plural(cases.length, noun)}, of which the base fails ${siblings}.`;
    return { status: 'passed', reason, ...shared };
  }

  const { witness, text } = first;
  const fails = `The patch fails ${failing.length} of ${plural(cases.length, noun)}: ${listed(failing.map(({ name }) => name))}. ${text}`;
  if (standing === 'doubt') {
    const doubts = [{ text: `${fails} Codex wrote that test, so either it or the patch is wrong.`, witness }];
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
