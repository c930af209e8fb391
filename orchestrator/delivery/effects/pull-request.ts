import { BRANCH_PREFIX } from '../../contracts/delivery.ts';
import type { ActionOf, Approval } from '../../contracts/delivery.ts';
import { ASK_AGAIN } from '../context.ts';
import type { Context } from '../context.ts';
import { Changed } from '../errors.ts';
import type { Remote } from '../remote.ts';
import { checkIssue } from '../issue-link.ts';
import { checkAccepted } from '../accepted.ts';
import { markOf, statusOf } from '../texts.ts';
import type { Effect } from './effect.ts';

export function pullRequestEffect(
  { home }: Context,
  remote: Remote,
  approval: Approval,
  action: ActionOf<'pull-request'>,
): Effect {
  const { api } = remote;
  const { branch, commit, previous, baseBranch, title, body, issue } = action;
  const ref = `refs/heads/${branch}`;
  const runId = approval.runId ?? '';

  async function check(): Promise<void> {
    if (!branch.startsWith(BRANCH_PREFIX) || [baseBranch, (await remote.about()).defaultBranch].includes(branch)) {
      throw new Changed(`${branch} is not a branch of ReplayX's own.`, ASK_AGAIN);
    }
    const [head, pull] = await Promise.all([
      remote.read(ref),
      api.pulls.find(branch),
      checkAccepted(home, approval, action),
      checkBase(remote, action),
      checkIssue(remote, issue),
    ]);
    if (head !== previous && head !== commit)
      throw new Changed(`Someone else changed the branch ${branch}.`, ASK_AGAIN);
    if (pull && pull.state !== 'open') throw new Changed(`${pull.url} is closed.`, 'Reopen it, and deliver again.');
  }

  return {
    check,
    steps: [
      { name: 'push', look: async () => (await remote.read(ref)) === commit, act: () => remote.push(commit, ref) },
      {
        name: 'commit status',
        look: async () => (await api.ci.proofStatuses(commit)).some((text) => text.startsWith(runId)),
        act: async () => api.ci.addProofStatus(commit, statusOf(await checkAccepted(home, approval, action))),
      },
      {
        name: 'pull request',
        async look() {
          const pull = await api.pulls.find(branch);
          return pull?.body.startsWith(markOf(runId)) ? { url: pull.url } : false;
        },
        async act() {
          const pull = await api.pulls.find(branch);
          await api.pulls.save({ number: pull?.number, branch, baseBranch, title, body });
        },
      },
    ],
  };
}

export async function checkBase(
  remote: Remote,
  { baseBranch, baseCommit }: ActionOf<'pull-request' | 'merge'>,
): Promise<void> {
  if ((await remote.read(`refs/heads/${baseBranch}`)) === baseCommit) return;
  throw new Changed(`${baseBranch} has moved.`, 'Deliver again, which judges the patch on the new base.');
}
