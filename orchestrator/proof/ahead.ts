// Later gates work while the suite still runs. The clock decides only how soon a finding is ready: `prove` takes each in its turn, or never.
import type { GateResult } from '../contracts/proof.ts';
import { isBlocking } from './finding.ts';
import type { Gate } from './gate.ts';
import type { Review } from './review.ts';
import { failsSoFar, hasLongToRun } from './tests/suite-runs.ts';

/** A gate's result as far as it can be had without the suite. */
type AskAhead = (gate: Gate, earlier: GateResult[]) => Promise<GateResult>;

/** A worker's patch may be followed by others that need the cores, and a load is measured on a quiet machine. */
export const mayWorkAhead = ({ candidate, subject: { workspace, repro } }: Review): boolean =>
  candidate.origin === 'submitted' && workspace.cores > 1 && repro?.source !== 'telemetry';

/** `stages` begin with the suite's own. The next joins it at once, and those that ask a model only behind a long suite. */
export async function workAhead(review: Review, stages: Gate[][], before: GateResult[], ask: AskAhead): Promise<void> {
  const [own = [], next = [], ...later] = stages.filter((gates) => gates.length > 0);
  const earlier = [...before];
  for (const stage of [[...own, ...next], ...later]) {
    if (earlier.some(isBlocking) || failsSoFar(review) || (later.includes(stage) && !hasLongToRun(review))) return;
    const results = stage.map((gate) => ask(gate, earlier));
    await Promise.allSettled(results);
    earlier.push(...(await Promise.all(results)));
  }
}
