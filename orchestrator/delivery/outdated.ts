import type { Approval } from '../contracts/delivery.ts';
import { voidApproval } from './approvals.ts';
import { targetOf } from './context.ts';
import type { Context } from './context.ts';
import { lastSeen } from './delivered.ts';
import { baseMoved } from './effects/pull-request.ts';
import { Changed } from './errors.ts';
import { checkHead, checkMergeable } from './pull-state.ts';

/** Voids an approval that waits, once it is plain that approving it would be refused. */
export async function voidOutdated(context: Context, by: string, approval: Approval): Promise<void> {
  const { id, state, action } = approval;
  if (state !== 'pending' || !('baseBranch' in action)) return;
  try {
    const { api } = await targetOf(context, approval, action);
    if ((await api.branches.read(action.baseBranch)).tip !== action.baseCommit) throw baseMoved(action.baseBranch);
    const pull = lastSeen(context.ledger, action.branch);
    if (!pull || (action.kind === 'pull-request' && pull.state === 'open')) return;
    checkHead(pull);
    if (pull.checks.state !== 'pending' && pull.mergeable !== null) checkMergeable(pull);
  } catch (error) {
    if (!(error instanceof Changed)) throw error;
    await voidApproval(context, by, id, error.stop);
  }
}
