import type { ActionOf, Approval } from '../contracts/delivery.ts';
import { voidApproval } from './approvals.ts';
import { targetOf } from './context.ts';
import type { Context } from './context.ts';
import { lastSeen } from './delivered.ts';
import { baseMoved, branchChanged } from './effects/pull-request.ts';
import { onOutsideBases, stackMoved } from './effects/restack.ts';
import { Changed } from './errors.ts';
import { checkIssue } from './issue-link.ts';
import type { Remote } from './remote.ts';
import { checkHead, checkMergeable } from './pull-state.ts';

/** Voids an approval that waits, once it is plain that approving it would be refused. */
export async function voidOutdated(context: Context, by: string, approval: Approval): Promise<void> {
  const { id, state, action } = approval;
  if (state !== 'pending' || !('baseBranch' in action || action.kind === 'restack')) return;
  try {
    const remote = await targetOf(context, approval, action);
    if (action.kind === 'restack') return await checkRestack(context, remote, action);
    if ((await remote.api.branches.read(action.baseBranch)).tip !== action.baseCommit)
      throw baseMoved(action.baseBranch);
    const pull = lastSeen(context.ledger, action.branch);
    if (!pull || (action.kind === 'pull-request' && pull.state === 'open')) return;
    checkHead(pull);
    if (pull.checks.state !== 'pending' && pull.mergeable !== null) checkMergeable(pull);
  } catch (error) {
    if (!(error instanceof Changed)) throw error;
    await voidApproval(context, by, id, error.stop);
  }
}

async function checkRestack({ ledger }: Context, remote: Remote, { updates }: ActionOf<'restack'>): Promise<void> {
  for (const { action } of onOutsideBases(updates))
    if ((await remote.api.branches.read(action.baseBranch)).tip !== action.baseCommit)
      throw stackMoved(action.baseBranch);
  for (const { action } of updates) {
    const pull = lastSeen(ledger, action.branch);
    if (pull && pull.state !== 'open') checkHead(pull);
    if (pull && pull.head !== action.previous && pull.head !== action.commit) throw branchChanged(action.branch);
    await checkIssue(remote, action.issue);
  }
}
