import { Ledger } from '../../orchestrator/delivery/ledger.ts';

const ID = 'a'.repeat(40);
export const BRANCH = {
  kind: 'branch',
  branch: 'replayx/a',
  commit: ID,
  tree: ID,
  baseCommit: ID,
  title: 'Fix',
  body: '',
};

/** Records a pending approval, and gives its proposal. */
export function askApproval(home, runId, action: object = BRANCH) {
  const proposal = { runId, repo: home, action, expiresAt: '2999-01-01T00:00:00.000Z' } as never;
  new Ledger(home).append({ type: 'proposed', by: 'ada', proposal });
  return proposal;
}
