import type { Receipt, TestResult } from '../../contracts/receipt.ts';
import { describeFailure } from '../../evidence/failure.ts';
import { isRealTest } from '../../evidence/green.ts';
import { failureIn } from '../../evidence/subject.ts';
import { plural } from '../../text/display.ts';
import { testId } from '../../workspace/reports/index.ts';
import { witnessOf } from '../finding.ts';
import type { Gate } from '../finding.ts';
import { freshRuns } from '../fresh-runs.ts';
import { judgeRuns, MOST_LUCK } from '../luck.ts';

/** The repro passes on the exact tree that would be delivered, and not by luck. */
export const green: Gate = async (review) => {
  const { workspace, repro } = review.subject;
  const { onBase, onPatch } = await freshRuns(review);
  const receipts = [...onBase, ...onPatch];
  const { status, failures, luck, stillRed } = judgeRuns(onBase, onPatch, repro);
  if (stillRed) {
    const failure = describeFailure(await failureIn(workspace, stillRed, repro));
    return {
      status,
      reason: `The repro still fails with the patch, in run ${onPatch.indexOf(stillRed) + 1}: ${failure}`,
      witness: witnessOf(stillRed),
      receipts,
    };
  }

  const [greenRun] = onPatch;
  const dodged = repro.tests.length === 0 && greenRun ? dodgedTest(onBase, greenRun) : undefined;
  if (dodged && greenRun)
    return {
      status: 'refused',
      reason: `The repro exits 0 without passing ${dodged}.`,
      witness: witnessOf(greenRun),
      receipts,
    };

  const budget = repro.source === 'telemetry' ? 'telemetry.runs' : 'budgets.runs';
  const odds = `The base failed ${failures} of ${plural(onBase.length, 'run')} and the patch none. Luck would do that 1 time in ${Math.round(1 / luck).toLocaleString('en-US')}.`;
  if (status === 'inconclusive')
    return { status, reason: `${odds} Raise \`${budget}\`, or make the repro fail more often.`, receipts };
  return {
    status,
    reason: odds,
    notChecked:
      luck < MOST_LUCK ? [] : [`Luck is ruled out only to 1 in ${Math.round(1 / luck)}, as \`${budget}\` allows.`],
    receipts,
  };
};

/** A runner also exits 0 when a test is skipped, or never reports. */
function dodgedTest(onBase: Receipt[], { report }: Receipt): string | undefined {
  const passed = new Set(report?.tests.filter(({ status }) => status === 'passed').map(testId));
  const isTest = (test: TestResult) => test.status !== 'skipped' && isRealTest(test.name);
  const [first = [], ...others] = onBase.map((run) => run.report?.tests.filter(isTest).map(testId) ?? []);
  return first.find((test) => !passed.has(test) && others.every((tests) => tests.includes(test)));
}
