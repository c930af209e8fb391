import type { ActionOf, Approval } from '../../contracts/delivery.ts';
import type { Context } from '../context.ts';
import type { Remote } from '../remote.ts';
import { openAccepted, runFolder } from '../accepted.ts';
import type { Effect } from './effect.ts';

export function statementEffect(
  { home }: Context,
  remote: Remote,
  { runId }: Approval,
  { ref, commit }: ActionOf<'statement'>,
): Effect {
  return {
    check: async () => void openAccepted(home, runFolder(home, runId ?? '')),
    steps: [
      { name: 'push', look: async () => (await remote.read(ref)) === commit, act: () => remote.push(commit, ref) },
    ],
  };
}
