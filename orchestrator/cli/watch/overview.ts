import type { Approval, CallOptions, Client, RunRow } from '../../client/index.ts';

const MOST_ROWS = 50;

export interface Overview {
  /** Running, then queued in their order, then the newest of the rest. */
  runs: RunRow[];
  running: number;
  queued: number;
  approvals: Approval[];
}

export async function readOverview(client: Client, options: CallOptions): Promise<Overview> {
  const [running, queued, newest, { approvals }] = await Promise.all([
    client.listRuns({ state: 'running' }, options),
    client.listRuns({ state: 'queued', limit: 200 }, options),
    client.listRuns({ limit: MOST_ROWS }, options),
    client.listApprovals(options),
  ]);
  const rows = [...running.runs.toReversed(), ...queued.runs.toReversed(), ...newest.runs];
  const runs = [...new Map(rows.map((row) => [row.runId, row])).values()];
  return { runs, running: running.total, queued: queued.total, approvals };
}
