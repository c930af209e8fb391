import { BRANCH_PREFIX } from '../../contracts/delivery.ts';
import type { ActionOf, Approval } from '../../contracts/delivery.ts';
import { ASK_AGAIN } from '../context.ts';
import type { Context } from '../context.ts';
import { PULL_STEP } from '../delivered.ts';
import { Changed, Failed } from '../errors.ts';
import type { Remote } from '../remote.ts';
import { checkIssue } from '../issue-link.ts';
import { checkAccepted } from '../accepted.ts';
import { markOf, statusOf } from '../texts.ts';
import type { Effect, Step } from './effect.ts';

type PullRequest = ActionOf<'pull-request'>;

export const pullRequestEffect = (
  context: Context,
  remote: Remote,
  approval: Approval,
  action: PullRequest,
): Effect => ({
  async check() {
    await Promise.all([checkPullRequest(context, remote, approval, action), checkBase(remote, action)]);
  },
  steps: [pushStep(remote, action), ...stepsAfterPush(context, remote, approval, action)],
});

/** All that a delivery rests on, but for its base. */
export async function checkPullRequest(
  { home }: Context,
  remote: Remote,
  approval: Approval,
  action: PullRequest,
): Promise<void> {
  const { branch, commit, previous, baseBranch, issue } = action;
  if (!branch.startsWith(BRANCH_PREFIX) || [baseBranch, (await remote.about()).defaultBranch].includes(branch)) {
    throw new Changed(`${branch} is not a branch of ReplayX's own.`, ASK_AGAIN);
  }
  const [head, pull] = await Promise.all([
    remote.read(`refs/heads/${branch}`),
    remote.api.pulls.find(branch),
    checkAccepted(home, approval, action),
    checkIssue(remote, issue),
  ]);
  if (head !== previous && head !== commit) throw branchChanged(branch);
  if (pull && pull.state !== 'open') throw new Changed(`${pull.url} is closed.`, 'Reopen it, and deliver again.');
}

export function pushStep(remote: Remote, { branch, commit }: PullRequest, lease?: string): Step {
  const ref = `refs/heads/${branch}`;
  return {
    name: 'push',
    look: async () => (await remote.read(ref)) === commit,
    act: () => remote.push(commit, ref, lease),
  };
}

export function stepsAfterPush({ home }: Context, remote: Remote, approval: Approval, action: PullRequest): Step[] {
  const { api } = remote;
  const { branch, commit, baseBranch, title, body, mustBeSigned } = action;
  const runId = approval.runId ?? '';

  const signature: Step = {
    name: 'verified signature',
    async look() {
      const { signatureProblem } = await api.readCommit(commit);
      if (!signatureProblem) return true;
      throw new Failed(
        `${remote.forge.name} does not accept the commit's signature (${signatureProblem}), so it could not merge.`,
        "Add git's signing key and the committer's email to an account there, and deliver again. To sign anew, delete its branch there first.",
      );
    },
  };

  let number: number | undefined;
  return [
    ...(mustBeSigned ? [signature] : []),
    {
      name: 'commit status',
      look: async () => (await api.ci.proofStatuses(commit)).some((text) => text.startsWith(runId)),
      act: async () => api.ci.addProofStatus(commit, statusOf(await checkAccepted(home, approval, action))),
    },
    {
      name: PULL_STEP,
      async look() {
        const pull = await api.pulls.find(branch);
        number = pull?.number;
        return pull?.body.startsWith(markOf(runId)) ? { url: pull.url } : false;
      },
      act: () => api.pulls.save({ number, branch, baseBranch, title, body }),
    },
  ];
}

export async function checkBase(
  remote: Remote,
  { baseBranch, baseCommit }: ActionOf<'pull-request' | 'merge'>,
): Promise<void> {
  if ((await remote.read(`refs/heads/${baseBranch}`)) === baseCommit) return;
  throw baseMoved(baseBranch);
}

export const branchChanged = (branch: string): Changed =>
  new Changed(`Someone else changed the branch ${branch}.`, ASK_AGAIN);

export const baseMoved = (baseBranch: string): Changed =>
  new Changed(`${baseBranch} has moved.`, 'Deliver again, which judges the patch on the new base.');
