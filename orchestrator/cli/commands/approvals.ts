import type { Approval } from '../../contracts/delivery.ts';
import * as approvals from '../../delivery/approvals.ts';
import { hasMovedStack } from '../../delivery/stack/members.ts';
import { approvalLines, openContext, operator, report } from '../delivery.ts';
import { execute } from '../execute.ts';
import { printResult } from '../summary.ts';
import { print, printJson } from '../terminal.ts';

interface Flags {
  json?: boolean;
}

export function list({ json }: Flags): number {
  printAll(approvals.openApprovals(openContext().ledger), 'Nothing waits for approval.', json);
  return 0;
}

export async function approve(id: string, { json }: Flags): Promise<number> {
  const context = openContext();
  const approval = await approvals.approve(context, operator(), id.trim());
  const status = report(approval, json, 'done');
  if (!json && hasMovedStack(context.ledger, approval))
    print(['', `Other pull requests are stacked on it. Next: replayx restack ${approval.runId}`]);
  await executeFiled(context, json);
  return status;
}

export async function decline(id: string, { json }: Flags): Promise<number> {
  return report(await approvals.decline(openContext(), operator(), id.trim()), json, 'declined');
}

export async function resume({ json }: Flags): Promise<number> {
  const context = openContext();
  const resumed = await approvals.resume(context);
  printAll(resumed, 'No approved action is unfinished.', json);
  await executeFiled(context, json);
  return resumed.every(({ state }) => state === 'done') ? 0 : 1;
}

function printAll(all: Approval[], none: string, json: boolean | undefined): void {
  if (json) printJson({ approvals: all });
  else print([all.map((approval) => approvalLines(approval).join('\n')).join('\n\n') || none]);
}

/** Approving a fork's code starts a run. */
async function executeFiled({ home, filed }: ReturnType<typeof openContext>, json: boolean | undefined): Promise<void> {
  for (const bundle of filed) {
    const summary = await execute(home, bundle);
    if (!json) printResult(bundle, summary, false);
  }
}
