// A stage waits for its slowest gate, and that is the suite's. A failure that shows sooner ends the proof sooner.
import { baselineCommand } from '../checks/baseline.ts';
import { deadlineAfter } from '../checks/deadlines.ts';
import { outcomeOf } from '../checks/outcome.ts';
import { firstOnPatch } from './fresh-runs.ts';
import type { Gate } from './gate.ts';
import { baseChecks } from './gates/base-checks.ts';
import { green } from './gates/green.ts';
import { noTestLost } from './gates/no-test-lost.ts';
import { red } from './gates/red.ts';
import { hasRepro } from './review.ts';
import type { Review } from './review.ts';
import { earlyLoss } from './tests/early-loss.ts';

/** Looks for such a failure while the suite runs. Answers the gates that would report it. */
export async function gatesToAskFirst(review: Review, stage: Gate[]): Promise<Gate[]> {
  if (!stage.includes(noTestLost)) return [];
  const { workspace } = review.subject;
  if (workspace.cores > 1) void Promise.allSettled(suitesOf(review).map((command) => workspace.run(command)));
  if (hasRepro(review) && outcomeOf(await firstOnPatch(review), review.subject.repro) === 'red')
    return stage.filter(({ name }) => [baseChecks, red, green].some((gate) => gate.name === name));
  return (await earlyLoss(review)) ? [noTestLost] : [];
}

export async function stopSuites(review: Review): Promise<void> {
  await Promise.all(suitesOf(review).map((command) => review.subject.workspace.stop(command)));
}

const suitesOf = ({ subject: { workspace, baselines }, greenTree: tree, readReceipt }: Review) =>
  baselines.map(({ role, command, receipt }) =>
    baselineCommand(workspace, {
      role,
      command,
      tree,
      number: 1,
      seconds: deadlineAfter(workspace.settings, readReceipt(receipt)),
    }),
  );
