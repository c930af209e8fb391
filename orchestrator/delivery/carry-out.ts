import { ANY_FORGE } from '../contracts/adapters.ts';
import type { Approval } from '../contracts/delivery.ts';
import { OperatorError } from '../contracts/errors.ts';
import { ASK_AGAIN } from './context.ts';
import type { Context } from './context.ts';
import type { Effect, Step } from './effects/effect.ts';
import { Changed, Failed, Rejected, Unreachable } from './errors.ts';

export const LIFETIME_MILLISECONDS = 24 * 3_600_000;

/** Takes the steps that an approved action has left. It may be stopped anywhere and called again. */
export async function carryOut(context: Context, approval: Approval, { check, steps }: Effect): Promise<void> {
  const { ledger, audit } = context;
  const { id, runId, approvedBy, approvedAt, confirmed } = approval;
  const isLate = Date.now() > Date.parse(approvedAt ?? '') + LIFETIME_MILLISECONDS;
  let checked: Promise<void> | undefined;

  for (const step of steps.filter(({ name }) => !confirmed.includes(name))) {
    const found = (await step.look()) || (await take(step));
    audit.record(approvedBy ?? '', 'approval.step', { runId: runId ?? undefined, detail: `${id}: ${step.name}` });
    ledger.append({
      type: 'step',
      id,
      name: step.name,
      stage: 'confirmed',
      url: found === true ? undefined : found.url,
    });
  }

  async function take(step: Step): Promise<true | { url: string }> {
    const { name, look, act, afterwards } = step;
    if (isLate) throw new Changed(`The approval is a day old, and "${name}" has not happened.`, ASK_AGAIN);
    // Lists lag behind writes, so one that the forge has acknowledged is never sent again.
    const wasSent = ledger
      .lines('step')
      .some((line) => line.id === id && line.name === name && line.stage === 'acknowledged');
    if (!act || wasSent) throw held(step);
    if (!afterwards) await (checked ??= check());
    ledger.append({ type: 'step', id, name, stage: 'intended' });
    let failure: OperatorError | undefined;
    try {
      await act(approvedBy ?? '');
      ledger.append({ type: 'step', id, name, stage: 'acknowledged' });
    } catch (error) {
      if (!(error instanceof OperatorError)) throw error;
      failure = error;
    }
    const found = await look();
    if (found) return found;
    throw failure instanceof Rejected ? new Failed(failure.stop.cause, failure.stop.next) : (failure ?? held(step));
  }
}

const held = ({ name, waiting = `${ANY_FORGE} does not show this step yet: ${name}.` }: Step): Unreachable =>
  new Unreachable(waiting, 'A server goes on by itself, and so does `replayx resume`.');
