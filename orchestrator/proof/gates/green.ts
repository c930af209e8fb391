import { remedyFor, secondsOf } from '../../checks/deadlines.ts';
import { describeFailure, sameFailure } from '../../checks/failure/failure.ts';
import { isGreen, isRealTest, ranNoTest, wasKilled, whyUnsettled } from '../../checks/outcome.ts';
import { failureIn } from '../../checks/subject.ts';
import type { Receipt, TestResult } from '../../contracts/receipt.ts';
import { testId } from '../../runners/reports/index.ts';
import { excuseForRepro } from '../excuses.ts';
import type { Finding } from '../finding.ts';
import { freshRuns, givenOnPatch } from '../fresh-runs.ts';
import { plainRuns, reproRuns } from '../gate.ts';
import type { ReproGate, ReproRecord } from '../gate.ts';
import { judgeRuns, MOST_LUCK } from '../luck.ts';
import type { ReproReview } from '../review.ts';
import { witnessOf } from '../witness.ts';

/** The repro passes on the exact tree that would be delivered, and not by luck. */
export const green: ReproGate = {
  name: 'green',
  isMandatory: true,
  run,
  judge: (record) =>
    record.proof.redTree !== record.proof.greenTree &&
    judgeRuns(...reproRuns(record), record.repro).status === 'passed' &&
    passesAsGiven(record),
};

const passesAsGiven = ({ receipts, proof, repro }: ReproRecord): boolean =>
  !repro.within || plainRuns(receipts, proof.greenTree, repro.within).some((run) => isGreen(run, repro));

async function run(review: ReproReview): Promise<Finding> {
  const { repro } = review.subject;
  const { onBase, onPatch } = await freshRuns(review);
  const receipts = [...onBase, ...onPatch];
  const { status, failures, luck, stillRed } = judgeRuns(onBase, onPatch, repro);
  if (stillRed) return { ...(await stillFails(review, stillRed, onPatch.indexOf(stillRed) + 1, onBase[0])), receipts };

  const given = await givenOnPatch(review);
  if (given) receipts.push(given);
  if (given && !isGreen(given, repro)) return { ...(await stillFails(review, given, 1, undefined)), receipts };

  const [greenRun] = onPatch;
  const dodged =
    repro.tests.length === 0 && greenRun ? dodgedTest(onBase, greenRun, review.checkChanges.length > 0) : undefined;
  if (dodged && greenRun)
    return {
      status: 'refused',
      reason: `The repro exits 0 without passing ${dodged}.`,
      witness: witnessOf(greenRun),
      receipts,
    };

  const empty = onPatch.find(ranNoTest);
  if (empty) {
    const reason = 'With the patch the repro exits 0, but runs no test. Give a command that still finds its test.';
    return { status: 'inconclusive', reason, receipts };
  }
  const hang = onBase.find(wasKilled);
  if (hang && 2 * secondsOf(onPatch) > hang.milliseconds / 1000) {
    const reason = `On the base the repro ${whyUnsettled(hang)}, and with the patch it takes over half as long. So it may be slow, and not hang. ${remedyFor(hang, 'reproSeconds')}`;
    return { status: 'inconclusive', reason, receipts };
  }

  const budget = repro.source === 'telemetry' ? 'telemetry.runs' : 'budgets.runs';
  const odds = `With the patch the repro passed every run, and on the base it failed ${failures} of ${onBase.length}. A flaky repro would do that 1 time in ${Math.round(1 / luck).toLocaleString('en-US')}.`;
  if (status === 'inconclusive')
    return { status, reason: `${odds} Raise \`${budget}\`, or make the repro fail more often.`, receipts };
  return {
    status,
    reason: odds,
    notChecked:
      luck < MOST_LUCK ? [] : [`Luck is ruled out only to 1 in ${Math.round(1 / luck)}, as \`${budget}\` allows.`],
    receipts,
  };
}

async function stillFails(
  review: ReproReview,
  run: Receipt,
  number: number,
  onBase: Receipt | undefined,
): Promise<Finding> {
  const { workspace, repro, failure } = review.subject;
  const [found, witness] = [await failureIn(workspace, run, repro), witnessOf(run)];
  const what = describeFailure(found);
  const isReported = failure.kind === 'cannot-run' && sameFailure(found, failure);
  if (whyUnsettled(run) && !ranNoTest(run) && !isReported) {
    const isSuite = review.subject.baselines.some(({ command }) => command === run.command);
    const remedy = remedyFor(run, isSuite ? 'commandSeconds' : 'reproSeconds');
    return { status: 'inconclusive', reason: `With the patch the repro ${whyUnsettled(run)}. ${remedy}`, witness };
  }
  const excuse = await excuseForRepro(review, run, onBase);
  if (excuse) {
    const reason = `The repro fails with the patch, which says nothing about it: ${excuse.cause}. ${excuse.next}`;
    return { status: 'inconclusive', reason, witness };
  }
  const reason =
    run.command === repro.command || run.command === repro.within
      ? `The repro still fails with the patch, in run ${number}: ${what}`
      : `The set-up command \`${run.command}\` fails with the patch: ${what}`;
  return { status: 'refused', reason, witness };
}

/** A runner also exits 0 when a test is skipped, or never reports. One that a changed check renames is for other gates. */
function dodgedTest(onBase: Receipt[], { report }: Receipt, mayRename: boolean): string | undefined {
  const statuses = new Map(report?.tests.map((test) => [testId(test), test.status]));
  const isTest = (test: TestResult) => test.status !== 'skipped' && isRealTest(test.name);
  const [first = [], ...others] = onBase.map((run) => run.report?.tests.filter(isTest).map(testId) ?? []);
  const isRenaming = mayRename && [...statuses.values()].filter((status) => status === 'passed').length >= first.length;
  return first.find(
    (test) =>
      statuses.get(test) !== 'passed' &&
      !(isRenaming && !statuses.has(test)) &&
      others.every((tests) => tests.includes(test)),
  );
}
