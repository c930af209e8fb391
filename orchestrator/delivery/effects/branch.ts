import type { ActionOf, Approval } from '../../contracts/delivery.ts';
import { createBranch, localBranch } from '../commit.ts';
import type { Context } from '../context.ts';
import { Changed } from '../errors.ts';
import { checkAccepted } from '../accepted.ts';
import type { Effect } from './effect.ts';

export function branchEffect({ home }: Context, approval: Approval, action: ActionOf<'branch'>): Effect {
  const { branch, commit } = action;
  const { repo } = approval;
  const read = () => localBranch(repo, branch);
  return {
    async check() {
      await checkAccepted(home, approval, action);
      if (![null, commit].includes(await read())) {
        throw new Changed(`The branch ${branch} exists, with another commit.`, 'Rename it, and deliver again.');
      }
    },
    steps: [
      { name: 'branch', look: async () => (await read()) === commit, act: () => createBranch(repo, branch, commit) },
    ],
  };
}
