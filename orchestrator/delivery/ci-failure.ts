import { cleanIncident } from '../intake/incident.ts';
import { createRequest } from '../intake/request.ts';
import { plainText } from '../text/plain.ts';
import type { Context } from './context.ts';
import { Rejected } from './errors.ts';
import type { Remote } from './github/remote.ts';
import { Job, WorkflowRun } from './github/shapes.ts';
import { startRun } from './start-run.ts';

const [MOST_JOBS, LOG_BYTES, LOG_LINES, LOG_CHARACTERS] = [5, 2 ** 21, 300, 100_000];

export interface CiFailure {
  run: WorkflowRun;
  /** The failed jobs and their steps. */
  report: string;
  logs: string;
}

export const readWorkflowRun = ({ api }: Remote, run_id: number): Promise<WorkflowRun> =>
  api.get('/actions/runs/{run_id}', WorkflowRun, { run_id });

export const isRed = ({ conclusion }: { conclusion: string | null }): boolean =>
  conclusion === 'failure' || conclusion === 'timed_out';

/** The repository that the code came from, when that is another. */
export function forkOf({ target }: Remote, { head_repository: head }: WorkflowRun): string | null {
  return head?.full_name.toLowerCase() === target.repository.toLowerCase() ? null : (head?.full_name ?? '(deleted)');
}

/** However many workflows fail on a commit, it gets one run. */
export const ciKey = ({ target }: Remote, commit: string): string => `ci ${target.repository} ${commit}`;

export async function readFailure(remote: Remote, run: WorkflowRun): Promise<CiFailure> {
  const attempt = { run_id: run.id, attempt_number: run.run_attempt };
  const jobs = (await remote.api.all('/actions/runs/{run_id}/attempts/{attempt_number}/jobs', Job, attempt)).filter(
    isRed,
  );
  const logs = await Promise.all(
    jobs.slice(0, MOST_JOBS).map(async ({ id, name }) => `Job ${name}:\n${await logOf(remote, id)}`),
  );
  const lines = jobs.map(({ name, steps }) => [
    `Failed job: ${name}`,
    ...steps.filter(isRed).map((step) => `  Failed step: ${step.name}`),
  ]);
  return { run, report: [...lines.flat(), run.html_url].join('\n'), logs: logs.join('\n\n') };
}

/** Starts a run on the commit that failed. Its commands are the checkout's, and never that commit's. */
export async function startRepair(
  context: Context,
  remote: Remote,
  { run, report, logs }: CiFailure,
  by: string,
): Promise<string> {
  await remote.fetch(run.head_sha);
  const title = `CI failed: ${run.name} on ${run.head_branch}`;
  const incident = cleanIncident('github', { id: `github-ci-${run.id}`, title, report: `${title}\n${report}`, logs });
  const { request, ...rest } = await createRequest({ incident, repo: remote.dir, engine: context.engine });
  const pinned = { ...request, base: run.head_sha };
  if (forkOf(remote, run)) pinned.settings = { ...request.settings, env: [], copy: [], services: {} };
  else pinned.origin = { baseBranch: run.head_branch || undefined };
  return startRun(context, ciKey(remote, run.head_sha), { ...rest, request: pinned }, by);
}

/** The lines up to the job's last error, without the runner's times. What follows is its cleaning up. */
async function logOf({ api }: Remote, job_id: number): Promise<string> {
  try {
    const lines = plainText(await api.tail('/actions/jobs/{job_id}/logs', { job_id }, LOG_BYTES))
      .split('\n')
      .map((line) => line.replace(/^\d{4}-\d\d-\d\dT[\d:.]+Z ?/, ''));
    const end = lines.findLastIndex((line) => line.startsWith('##[error]')) + 1 || lines.length;
    const kept = lines.slice(Math.max(0, end - LOG_LINES), end).join('\n');
    return kept.length > LOG_CHARACTERS ? kept.slice(-LOG_CHARACTERS).replace(/^\S*/, '') : kept;
  } catch (error) {
    if (error instanceof Rejected) return `The log could not be read. ${error.stop.cause}`;
    throw error;
  }
}
