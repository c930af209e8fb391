// The pull request below another. It may be anyone's.
import { lowerWords } from '../../contracts/action-words.ts';
import { BRANCH_PREFIX } from '../../contracts/delivery.ts';
import type { ActionOf, Lower, PullState } from '../../contracts/delivery.ts';
import { OperatorError } from '../../contracts/errors.ts';
import { pushes } from '../delivered.ts';
import type { ListedPull } from '../forges/forge.ts';
import type { Ledger } from '../ledger.ts';
import type { Remote } from '../remote.ts';

/** What has become of the pull request that `action` was delivered on. `own` is its own pull request. */
export async function readLower(
  ledger: Ledger,
  remote: Remote,
  { branch, baseBranch, baseCommit }: ActionOf<'pull-request'>,
  own: PullState,
): Promise<Lower | null> {
  const pull = await pullOf(remote, baseBranch, stackedSince(ledger, branch));
  if (!pull) return null;
  const { number, head } = pull;
  const saying = (state: Lower['state']): Lower => ({ number, branch: baseBranch, state, head });
  if (pull.state === 'merged') return saying('merged');
  if (own.base && own.base.branch !== baseBranch) return saying('retargeted');
  if (pull.state === 'closed') return saying('closed');
  return saying(head === baseCommit ? 'same' : 'changed');
}

/** When a branch's pull request was first delivered. */
export const stackedSince = (ledger: Ledger, branch: string): number =>
  Date.parse(pushes(ledger).find(({ action }) => action.branch === branch)?.approvedAt ?? '');

/** Where work on `branch` goes now: there, or wherever its pull request was merged. */
export async function landingOf(remote: Remote, branch: string, since: number, runId: string): Promise<string> {
  const passed = new Set<string>();
  let target = branch;
  while (!passed.has(target)) {
    passed.add(target);
    const pull = await pullOf(remote, target, since);
    if (pull?.state === 'closed') throw lowerClosed(pull, runId);
    if (pull?.state === 'merged') target = pull.baseBranch;
  }
  return target;
}

export const lowerClosed = ({ number }: { number: number }, runId: string): OperatorError =>
  new OperatorError(
    lowerWords({ number, state: 'closed' }),
    `Reopen #${number}. Or give this pull request another base, and \`replayx restack ${runId}\` judges its own change there.`,
  );

/** A branch that outlives its pull requests, such as `develop`, is no part of a stack once one has ended. */
async function pullOf(remote: Remote, branch: string, since: number): Promise<ListedPull | null> {
  if (branch === (await remote.about()).defaultBranch) return null;
  const pull = await remote.api.pulls.find(branch);
  if (!pull || pull.state === 'open' || branch.startsWith(BRANCH_PREFIX)) return pull ?? null;
  const { tip } = await remote.api.branches.read(branch);
  const livesOn = tip !== null && (tip !== pull.head || Date.parse(pull.closedAt ?? '') < since);
  return livesOn ? null : pull;
}
