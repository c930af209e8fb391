import { BRANCH_PREFIX } from '../../contracts/delivery.ts';
import type { ActionOf, Approval } from '../../contracts/delivery.ts';
import { ASK_AGAIN } from '../context.ts';
import type { Context } from '../context.ts';
import { Changed, Failed } from '../errors.ts';
import type { Remote } from '../remote.ts';
import { checkIssue } from '../issue-link.ts';
import { checkAccepted } from '../accepted.ts';
import { markOf, statusOf } from '../texts.ts';
import type { Effect, Step } from './effect.ts';

export function pullRequestEffect(
  { home }: Context,
  remote: Remote,
  approval: Approval,
  action: ActionOf<'pull-request'>,
): Effect {
  const { api } = remote;
  const { branch, commit, previous, baseBranch, title, body, issue, mustBeSigned } = action;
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
  return {
    check,
    steps: [
      { name: 'push', look: async () => (await remote.read(ref)) === commit, act: () => remote.push(commit, ref) },
      ...(mustBeSigned ? [signature] : []),
      {
        name: 'commit status',
        look: async () => (await api.ci.proofStatuses(commit)).some((text) => text.startsWith(runId)),
        act: async () => api.ci.addProofStatus(commit, statusOf(await checkAccepted(home, approval, action))),
      },
      {
        name: 'pull request',
        async look() {
          const pull = await api.pulls.find(branch);
          number = pull?.number;
          return pull?.body.startsWith(markOf(runId)) ? { url: pull.url } : false;
        },
        act: () => api.pulls.save({ number, branch, baseBranch, title, body }),
      },
    ],
  };
}

export async function checkBase(
  remote: Remote,
  { baseBranch, baseCommit }: ActionOf<'pull-request' | 'merge'>,
): Promise<void> {
  if ((await remote.read(`refs/heads/${baseBranch}`)) === baseCommit) return;
  throw baseMoved(baseBranch);
}

export const baseMoved = (baseBranch: string): Changed =>
  new Changed(`${baseBranch} has moved.`, 'Deliver again, which judges the patch on the new base.');
