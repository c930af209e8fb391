import type { ActionOf, Approval } from '../../contracts/delivery.ts';
import type { Context } from '../context.ts';
import type { Remote } from '../remote.ts';
import { checkRequirement, openAccepted, runFolder, withRequirement } from '../accepted.ts';
import type { Effect } from './effect.ts';

export function statementEffect(
  { home }: Context,
  remote: Remote,
  { runId, repo }: Approval,
  { ref, commit }: ActionOf<'statement'>,
): Effect {
  return {
    check: async () => checkRequirement(await withRequirement(openAccepted(home, runFolder(home, runId ?? '')), repo)),
    steps: [
      { name: 'push', look: async () => (await remote.read(ref)) === commit, act: () => remote.push(commit, ref) },
    ],
  };
}
