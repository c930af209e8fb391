// A stage waits for its slowest gate, and that is the suite's. A failure that shows sooner ends the proof sooner.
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
import { failsSoFar, hasEnded, suiteOn } from './tests/suite-runs.ts';

/** Looks for such a failure while the suite runs. Answers the gates that would report it. */
export async function gatesToAskFirst(review: Review, stage: Gate[]): Promise<Gate[]> {
  if (!stage.includes(noTestLost)) return [];
  const { workspace, baselines } = review.subject;
  if (workspace.cores > 1)
    void Promise.allSettled(baselines.map((baseline) => workspace.run(suiteOn(review, baseline, review.greenTree))));
  if (hasRepro(review) && outcomeOf(await firstOnPatch(review), review.subject.repro) === 'red')
    return stage.filter(({ name }) => [baseChecks, red, green].some((gate) => gate.name === name));
  // There is no suite left to stop, and the nearest tests run beside the other gates.
  if (baselines.every((baseline) => hasEnded(review, baseline)) && !failsSoFar(review)) return [];
  return (await earlyLoss(review)) ? [noTestLost] : [];
}
