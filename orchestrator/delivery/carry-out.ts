import { setTimeout as sleep } from 'node:timers/promises';
import { ANY_FORGE } from '../contracts/adapters.ts';
import type { Approval } from '../contracts/delivery.ts';
import { OperatorError } from '../contracts/errors.ts';
import { ASK_AGAIN } from './context.ts';
import type { Context } from './context.ts';
import type { Effect, Step } from './effects/effect.ts';
import { mayBeQueued } from './effects/merge-queue.ts';
import { Changed, Failed, Postponed, Rejected, Unreachable } from './errors.ts';

export const LIFETIME_MILLISECONDS = 24 * 3_600_000;

const MOST_TRIES = 3;

type Found = true | { url: string };

/**
 * Takes the steps that an approved action has left. It may be killed anywhere and called again.
 * Once an operator has stopped it, it only reads back what has happened.
 */
export async function carryOut(context: Context, approval: Approval, effect: Effect): Promise<void> {
  const { ledger, audit } = context;
  const { id, runId, approvedBy, approvedAt, confirmed } = approval;
  const isLate = Date.now() > Date.parse(approvedAt ?? '') + LIFETIME_MILLISECONDS;
  const now = (): Approval => ledger.approval(id) ?? approval;
  let checked: Promise<void> | undefined;

  try {
    for (const step of effect.steps.filter(({ name }) => !confirmed.includes(name)))
      confirm(step, (await step.look()) || (await take(step)));
  } catch (error) {
    const { withdrawal } = effect;
    const isOver = error instanceof Changed || (now().stoppedBy && !(error instanceof Failed));
    if (withdrawal && isOver && mayBeQueued(now()))
      confirm(withdrawal, (await withdrawal.look()) || (await send(withdrawal)));
    throw error;
  }

  function confirm({ name }: Step, found: Found): void {
    audit.record(approvedBy ?? '', 'approval.step', { runId: runId ?? undefined, detail: `${id}: ${name}` });
    ledger.append({ type: 'step', id, name, stage: 'confirmed', url: found === true ? undefined : found.url });
  }

  async function take(step: Step, tries = 1): Promise<Found> {
    const { name, prepare, act, afterwards } = step;
    if (now().stoppedBy) throw held(step);
    if (isLate) throw new Changed(`The approval is a day old, and "${name}" has not happened.`, ASK_AGAIN);
    // Lists lag behind writes, so one that the forge has acknowledged is never sent again.
    const wasSent = ledger
      .lines('step')
      .some((line) => line.id === id && line.name === name && line.stage === 'acknowledged');
    if (!act || wasSent) throw held(step);
    if (!afterwards) await (checked ??= effect.check());
    await prepare?.();
    if (now().stoppedBy) throw held(step);
    try {
      return await send(step);
    } catch (error) {
      if (!(error instanceof Postponed) || now().unconfirmed || tries === MOST_TRIES) throw error;
      for (let left = error.seconds; left > 0 && !now().stoppedBy; left -= 1) await sleep(1000);
      return take(step, tries + 1);
    }
  }

  async function send(step: Step): Promise<Found> {
    const { name, look, act } = step;
    ledger.append({ type: 'step', id, name, stage: 'intended' });
    let failure: OperatorError | undefined;
    try {
      await act?.(approvedBy ?? '');
      ledger.append({ type: 'step', id, name, stage: 'acknowledged' });
    } catch (error) {
      if (!(error instanceof OperatorError)) throw error;
      if (error instanceof Rejected || error instanceof Postponed)
        ledger.append({ type: 'step', id, name, stage: 'rejected' });
      if (error instanceof Postponed) throw error;
      failure = error;
    }
    const found = await look();
    if (found) return found;
    throw failure instanceof Rejected ? new Failed(failure.stop.cause, failure.stop.next) : (failure ?? held(step));
  }
}

const held = ({ name, waiting = `${ANY_FORGE} does not show this step yet: ${name}.` }: Step): Unreachable =>
  new Unreachable(waiting, 'A server goes on by itself, and so does `replayx resume`.');
