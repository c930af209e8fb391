import type { PhaseData, Summary } from '../../../orchestrator/contracts/artifacts.ts';
import { gateTitle, wasNotReached } from '../../../orchestrator/contracts/gate-titles.ts';
import type { Proof } from '../../../orchestrator/contracts/proof.ts';

/** All that a run leaves open: what its gates say so of, the gates that did not run, and what none can see. Never empty. */
export function notCheckedIn(
  { notChecked }: Summary,
  proof: Proof | undefined,
  intake: Pick<PhaseData['intake'], 'engine' | 'uncommitted'>,
): string[] {
  const { engine, uncommitted } = intake;
  const leftOut = uncommitted.length > 0 && `Uncommitted changes to ${uncommitted.join(', ')}: the run left them out.`;
  const lines = proof
    ? [...notChecked, ...gatesNotRun(proof, engine), leftOut, 'Any behaviour that no check exercises.']
    : ['No patch was checked.', ...notChecked, leftOut];
  return [...new Set(lines.filter((line) => line !== false))];
}

function gatesNotRun({ gates }: Proof, engine: PhaseData['intake']['engine']): (string | false)[] {
  const skipped = gates.filter(({ status }) => status === 'not-checked');
  const unreached = skipped.filter(({ reason }) => wasNotReached(reason)).map(({ gate }) => `“${gateTitle(gate)}”`);
  const lacks = (name: string) => !gates.some(({ gate }) => gate === name);
  return [
    ...skipped.map(({ reason }) => !wasNotReached(reason) && reason),
    unreached.length > 0 && `The patch stopped before these checks: ${unreached.join(', ')}.`,
    lacks('held-back') && "Hidden tests, which the patch's author never saw: there were none.",
    lacks('counter-tests') &&
      `No reviewer tried to break the patch${engine === 'embedded' ? ', since this run used no model' : ''}.`,
  ];
}
