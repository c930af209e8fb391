// A commit's CI, from check runs, workflow runs and commit statuses. A fine-grained token cannot read the first.
import type { CommitChecks } from '../forge.ts';
import { unlessRefused } from './api.ts';
import type { Api } from './api.ts';
import { CheckRun, Job, Status, WorkflowRun } from './shapes.ts';

export const PROOF_CONTEXT = 'replayx/proof';

type Result = CommitChecks['results'][number];

const RESULTS = new Map<string, Result['result']>(
  Object.entries({
    success: 'passed',
    neutral: 'skipped',
    skipped: 'skipped',
    pending: 'pending',
    cancelled: 'cancelled',
  } as const),
);

const resultOf = ({ name, conclusion }: { name: string; conclusion: string | null }): Result => ({
  name,
  result: RESULTS.get(conclusion ?? 'pending') ?? 'failed',
});
const isFine = ({ result }: Result): boolean => result === 'passed' || result === 'skipped';

export async function checksOn(api: Api, ref: string): Promise<CommitChecks> {
  const checkRuns = await unlessRefused(api.all('/commits/{ref}/check-runs', CheckRun, { ref, filter: 'latest' }), 403);
  const [listed, statuses] = await Promise.all([
    // Check runs hold the workflows' jobs too, so a login needs to read only one of the two.
    unlessRefused(api.all('/actions/runs', WorkflowRun, { head_sha: ref }), ...(checkRuns ? [403] : [])),
    api.all('/commits/{ref}/statuses', Status, { ref }),
  ]);
  const runs = listed ?? [];
  const own = checkRuns?.filter((each) => each.head_sha === ref);
  const isOf = (run: WorkflowRun, { check_suite: suite }: NonNullable<typeof own>[number]) =>
    suite !== null && suite.id === run.check_suite_id;
  const superseded = runs.filter((run) => runs.some((other) => supersedes(other, run)));

  async function resultsOf(run: WorkflowRun): Promise<Result[]> {
    const whole = resultOf(run);
    // While it is run again, its jobs may still be those of the attempt before.
    if (whole.result === 'pending' && run.run_attempt > 1) return [whole];
    const jobs =
      own?.filter((each) => isOf(run, each)) ??
      (await api.all('/actions/runs/{run_id}/jobs', Job, { run_id: run.id, filter: 'latest' }));
    const results = jobs.map(resultOf);
    // A run that waits for its turn, or could not start, has no job that says so.
    return results.some(({ result }) => result === whole.result) ? results : [...results, whole];
  }

  const ofWorkflows = await Promise.all(runs.filter((run) => !superseded.includes(run)).map(resultsOf));
  const ofApps = own?.filter((each) => !runs.some((run) => isOf(run, each))) ?? [];
  // Statuses come newest first, and the newest of each name counts.
  const latest = new Map(statuses.toReversed().map(({ context, state }) => [context, state]));
  latest.delete(PROOF_CONTEXT);
  const ofStatuses = [...latest].map(([name, conclusion]) => ({ name, conclusion }));
  return {
    results: [...ofWorkflows.flat(), ...[...ofApps, ...ofStatuses].map(resultOf)],
    isPartial: !checkRuns,
    hasSuperseded: !superseded.map(resultOf).every(isFine),
  };
}

/**
 * The newest run of a workflow counts, for each event and branch: one for a push may test other things than one for a
 * pull request. Any later run follows a cancelled one, and a run that was skipped follows none.
 */
function supersedes(later: WorkflowRun, run: WorkflowRun): boolean {
  const isLater = (later.run_started_at.localeCompare(run.run_started_at) || later.id - run.id) > 0;
  if (!isLater || later.workflow_id !== run.workflow_id || later.conclusion === 'skipped') return false;
  return run.conclusion === 'cancelled' || (later.event === run.event && later.head_branch === run.head_branch);
}
