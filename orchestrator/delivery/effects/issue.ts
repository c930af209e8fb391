import type { ActionOf, Approval } from '../../contracts/delivery.ts';
import type { Context } from '../context.ts';
import type { Remote } from '../remote.ts';
import { openTrusted, runFolder } from '../accepted.ts';
import type { Effect } from './effect.ts';

/** This machine's clock and the forge's may differ. */
const MARGIN_MILLISECONDS = 3_600_000;

export function issueEffect(
  { home, ledger }: Context,
  { api }: Remote,
  { runId }: Approval,
  { title, body }: ActionOf<'issue'>,
): Effect {
  const [mark = ''] = body.split('\n', 1);
  // An earlier approval may have filed it and never heard back.
  const first = ledger.lines('proposed').find(({ proposal }) => proposal.runId === runId);
  const since = new Date(Date.parse(first?.at ?? '') - MARGIN_MILLISECONDS).toISOString();
  return {
    check: async () => void openTrusted(home, runFolder(home, runId ?? '')),
    steps: [
      {
        name: 'issue',
        async look() {
          const issues = await api.issues.list({ state: 'all', since });
          const issue = issues.find((each) => each.body.startsWith(mark));
          return issue ? { url: issue.url } : false;
        },
        act: () => api.issues.open({ title, body }),
      },
    ],
  };
}
