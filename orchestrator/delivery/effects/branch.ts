import type { ActionOf, Approval } from '../../contracts/delivery.ts';
import { tryGit } from '../../workspace/git.ts';
import { createBranch } from '../commit.ts';
import type { Context } from '../context.ts';
import { Changed } from '../errors.ts';
import { checkAccepted } from '../accepted.ts';
import type { Effect } from './effect.ts';

export function branchEffect({ home }: Context, approval: Approval, action: ActionOf<'branch'>): Effect {
  const { branch, commit } = action;
  const { repo } = approval;
  const read = async (): Promise<string> =>
    (await tryGit(['rev-parse', '--verify', '--quiet', `refs/heads/${branch}`], { cwd: repo })).stdout
      .toString()
      .trim();
  return {
    async check() {
      await checkAccepted(home, approval, action);
      if (!['', commit].includes(await read())) {
        throw new Changed(`The branch ${branch} exists, with another commit.`, 'Rename it, and deliver again.');
      }
    },
    steps: [
      { name: 'branch', look: async () => (await read()) === commit, act: () => createBranch(repo, branch, commit) },
    ],
  };
}
