import { BRANCH_PREFIX } from '../../contracts/delivery.ts';
import type { ActionOf, Approval } from '../../contracts/delivery.ts';
import { ASK_AGAIN } from '../context.ts';
import type { Context } from '../context.ts';
import { Changed } from '../errors.ts';
import { PROOF_CONTEXT } from '../github/checks.ts';
import type { Remote } from '../github/remote.ts';
import { Status } from '../github/shapes.ts';
import { checkIssue } from '../issue-link.ts';
import { checkProven, openProven, runFolder } from '../proven.ts';
import { markOf, proofLine } from '../texts.ts';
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
    if (!branch.startsWith(BRANCH_PREFIX) || [baseBranch, (await remote.about()).default_branch].includes(branch)) {
      throw new Changed(`${branch} is not a branch of ReplayX's own.`, ASK_AGAIN);
    }
    const [head, pull] = await Promise.all([
      remote.read(ref),
      remote.pullOf(branch),
      checkProven(home, approval, commit),
      checkBase(remote, action),
      checkIssue(remote, issue),
    ]);
    if (head !== previous && head !== commit)
      throw new Changed(`Someone else changed the branch ${branch}.`, ASK_AGAIN);
    if (pull && pull.state !== 'open')
      throw new Changed(`${pull.html_url} is closed.`, 'Reopen it, and deliver again.');
  }

  return {
    check,
    steps: [
      { name: 'push', look: async () => (await remote.read(ref)) === commit, act: () => remote.push(commit, ref) },
      {
        name: 'commit status',
        async look() {
          const statuses = await api.all('/commits/{ref}/statuses', Status, { ref: commit });
          return statuses.some(
            ({ context, description }) => context === PROOF_CONTEXT && description.startsWith(runId),
          );
        },
        act() {
          const description = `${runId}: ${proofLine(openProven(home, runFolder(home, runId)).summary)}`.slice(0, 140);
          return api.write('POST /statuses/{sha}', {
            sha: commit,
            state: 'success',
            context: PROOF_CONTEXT,
            description,
          });
        },
      },
      {
        name: 'pull request',
        async look() {
          const pull = await remote.pullOf(branch);
          return pull?.body.startsWith(markOf(runId)) ? { url: pull.html_url } : false;
        },
        async act() {
          const pull = await remote.pullOf(branch);
          const fields = { title, body, base: baseBranch };
          await (pull
            ? api.write('PATCH /pulls/{pull_number}', { ...fields, pull_number: pull.number })
            : api.write('POST /pulls', { ...fields, head: branch }));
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
  throw new Changed(`${baseBranch} has moved.`, 'Deliver again, which proves the patch on the new base.');
}
