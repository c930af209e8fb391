// Where a pull request stands, and what that rules out.
import { ANY_FORGE } from '../contracts/adapters.ts';
import type { ActionOf, PullState } from '../contracts/delivery.ts';
import { OperatorError } from '../contracts/errors.ts';
import { checksOf } from './checks.ts';
import { pushOf } from './delivered.ts';
import { Changed, Unreachable } from './errors.ts';
import type { Ledger } from './ledger.ts';
import type { Remote } from './remote.ts';

/** `since` is when the commit reached the forge. */
export async function readPull(
  remote: Remote,
  number: number,
  action: ActionOf<'pull-request' | 'merge'>,
  since: string,
): Promise<PullState> {
  const [{ api }, { commit, tree, baseCommit }] = [remote, action];
  const [pull, ci] = await Promise.all([api.pulls.read(number), api.ci.checks(commit)]);
  const { url, state, updatedAt, head, merged, baseBranch, obstacle, standing } = pull;
  const mergedAsProven = merged && (await api.readCommit(merged.commit)).tree === tree;
  const read = { number, url, state, updatedAt, delivered: commit, head, mergedAsProven };
  if (state !== 'open') return { ...read, checks: checksOf(ci, since) };

  const { tip, requiredChecks } = await api.branches.read(baseBranch);
  // Its own merge may have moved the base since it was read.
  if (tip !== baseCommit && (await api.pulls.read(number)).merged) return readPull(remote, number, action, since);
  const checks = checksOf(ci, since, requiredChecks);
  const mergeable = obstacle === 'check' ? ci.hasSuperseded : pull.mergeable;
  // The forge knows of a check that has not passed, and it is none of those that can be read.
  const hidesOne = ci.isPartial && obstacle === 'check' && !mergeable && checks.state === 'passed';
  return {
    ...read,
    checks: hidesOne ? { ...checks, state: 'unseen' } : checks,
    base: { branch: baseBranch, state: obstacle === 'conflict' ? 'conflicts' : tip === baseCommit ? 'same' : 'moved' },
    mergeable,
    standing,
  };
}

/** `head` is the commit that the branch has on the forge. */
export function checkPushable(
  ledger: Ledger,
  branch: string,
  pull: Pick<PullState, 'url' | 'state'> | null | undefined,
  head: string | null | undefined,
): void {
  if (pull?.state === 'merged') throw new OperatorError(`${pull.url} is merged.`, 'There is nothing left to deliver.');
  if (pull?.state === 'closed') throw new OperatorError(`${pull.url} is closed.`, 'Reopen it, and deliver again.');
  if (!head || pushOf(ledger, branch, head)) return;
  throw new OperatorError(
    `Someone else has pushed to ${branch}, and a delivery would undo their work.`,
    'Go on by hand. `replayx prove --ref` judges the branch as it is.',
  );
}

export function checkHead({ url, state, head, delivered }: PullState): void {
  if (state === 'merged') throw new Changed(`${url} is merged.`, 'There is nothing to merge.');
  if (state === 'closed') throw new Changed(`${url} is closed.`, 'Reopen it there to go on.');
  if (head === delivered) return;
  throw new Changed(
    `The head of ${url} moved to ${head}, which was not judged.`,
    'Judge it with `replayx prove --ref`.',
  );
}

/** An administrator's token may merge past branch protection, so the forge's verdict is heeded here. */
export function checkMergeable({ url, checks, base, mergeable, standing }: PullState): void {
  if (base?.state === 'conflicts')
    throw new Changed(`${url} conflicts with ${base.branch}.`, 'Pull, and run the incident again.');
  if (checks.state === 'failed')
    throw new Changed(`CI failed on the delivered commit: ${checks.names.join(', ')}.`, 'Make it pass first.');
  if (checks.state === 'pending')
    throw new Unreachable('CI has not finished on the delivered commit.', 'It can be merged once that passes.');
  if (mergeable) return;
  if (mergeable !== false)
    throw new Unreachable(`${ANY_FORGE} is still working out whether it can merge.`, 'That takes a moment.');
  throw new Changed(
    `${ANY_FORGE} calls ${url} "${standing}".`,
    "Meet the branch's rules there first, such as a required review or check.",
  );
}
