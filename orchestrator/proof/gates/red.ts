import { describeFailure, matchReport } from '../../checks/failure/failure.ts';
import { callsWhatIsNew } from '../../checks/failure/missing-name.ts';
import { isGreen } from '../../checks/outcome.ts';
import { failureIn } from '../../checks/subject.ts';
import { isOwnTest } from '../../contracts/evidence.ts';
import type { Failure } from '../../contracts/evidence.ts';
import { isTypeMismatch } from '../../languages/javascript/errors.ts';
import type { Finding } from '../finding.ts';
import { freshRuns } from '../fresh-runs.ts';
import { reproRuns } from '../gate.ts';
import type { ReproGate } from '../gate.ts';
import type { ReproReview } from '../review.ts';
import { witnessOf } from '../witness.ts';

/** The repro fails on the base, and for the incident's reason. */
export const red: ReproGate = {
  name: 'red',
  isMandatory: true,
  run,
  judge: (record) => reproRuns(record)[0].some((onBase) => !isGreen(onBase, record.repro)),
};

async function run(review: ReproReview): Promise<Finding> {
  const { workspace, repro, report, failureRate } = review.subject;
  const { onBase: receipts } = await freshRuns(review);
  const failed = receipts.find((run) => !isGreen(run, repro));
  if (receipts.length === 0)
    return { status: 'inconclusive', reason: 'The repro was killed when it ran again on the base. Try again.' };
  if (!failed) {
    const status =
      failureRate < 1 && receipts.length < workspace.settings.budgets.runs ? 'not-checked' : 'inconclusive';
    return { status, reason: `The repro passed all ${receipts.length} fresh runs on the base.`, receipts };
  }

  const failure = await failureIn(workspace, failed, repro);
  const [match, what] = [matchReport(report, failure), describeFailure(failure)];
  if (review.kind === 'feature')
    return { status: 'passed', reason: `Without the patch \`${repro.command}\` fails with ${what}.`, receipts };
  const cannotRun = failure.kind === 'cannot-run' && !(repro.source === 'patch' && isTypeMismatch(failure));
  if ((cannotRun || (await needsWhatIsNew(review, failure))) && match !== 'matches') {
    return {
      status: 'inconclusive',
      reason: `On the base the repro cannot run, which shows no bug: ${what}`,
      witness: witnessOf(failed),
      receipts,
    };
  }
  if (match === 'differs') {
    return {
      status: 'inconclusive',
      reason: `The report quotes another error than the repro's: ${what}`,
      witness: witnessOf(failed),
      receipts,
    };
  }
  const notChecked =
    report && match === 'unknown'
      ? ["That the repro shows the reported bug: the report quotes no error that could be compared with the repro's."]
      : [];
  const own = isOwnTest(repro.source)
    ? ` The repro is the patch's own test, run without the rest of the patch: \`${repro.command}\`.`
    : '';
  return { status: 'passed', reason: `On the base the repro fails with ${what}.${own}`, notChecked, receipts };
}

/** The patch's own test fails only because it calls a function that the patch adds, which is a missing import by another name. */
async function needsWhatIsNew({ subject, checks, greenTree }: ReproReview, failure: Failure): Promise<boolean> {
  const { workspace, repro, tree } = subject;
  return (
    repro.source === 'patch' &&
    callsWhatIsNew(workspace.store, failure, { tree, files: checks.all, patched: greenTree })
  );
}
