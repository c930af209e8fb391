import { runState } from '../../bundle/runs.ts';
import { sha256 } from '../../contracts/digest.ts';
import { runFolder } from '../accepted.ts';
import type { Context } from '../context.ts';
import { deliveryOf, lastSeen } from '../delivered.ts';
import { isHandled } from '../start-run.ts';
import { restacksOf } from './members.ts';
import type { Stack } from './members.ts';
import { advance } from './restack.ts';

/** A server takes each state of a stack to its approval or its stop once. So one that was declined is not asked for again. */
export async function keepUp(context: Context, by: string, stack: Stack): Promise<void> {
  const { ledger } = context;
  const restacks = restacksOf(ledger, stack);
  const pulls = stack.map(({ action }) => {
    const { state, head, base, lower } = lastSeen(ledger, action.branch) ?? {};
    return [action.commit, state, head, base?.branch, lower];
  });
  const key = `restack ${sha256(JSON.stringify([pulls, restacks.filter(({ state }) => state === 'void').length]))}`;
  const isBusy =
    restacks.some(({ state }) => state === 'approved') || stack.some(({ runId }) => isJudged(context, runId));
  if (isBusy || isHandled(context, key)) return;
  const { proposed } = await advance(context, by, stack, false);
  if (!proposed || 'approval' in proposed) ledger.append({ type: 'handled', key });
}

/** A run that the command line left unfinished is none that a server goes on with. */
function isJudged(context: Context, runId: string): boolean {
  const { judgedAgainIn } = deliveryOf(context, runId);
  const run = judgedAgainIn === null ? null : runState(runFolder(context.home, judgedAgainIn));
  return run?.state === 'running' || (run?.state === 'interrupted' && run.request.filing !== undefined);
}
