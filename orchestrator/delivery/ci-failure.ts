import { cleanIncident } from '../intake/incident.ts';
import { createRequest } from '../intake/request.ts';
import type { Context } from './context.ts';
import { Rejected } from './errors.ts';
import type { CiRun } from './forges/forge.ts';
import type { Remote } from './remote.ts';
import { startRun } from './start-run.ts';

const [MOST_JOBS, LOG_LINES, LOG_CHARACTERS] = [5, 300, 100_000];

export interface CiFailure {
  run: CiRun;
  /** The failed jobs and their steps. */
  report: string;
  logs: string;
}

/** However many workflows fail on a commit, it gets one run. */
export const ciKey = ({ target }: Remote, commit: string): string => `ci ${target.repository} ${commit}`;

export async function readFailure({ api }: Remote, run: CiRun): Promise<CiFailure> {
  const jobs = await api.ci.failedJobs(run);
  const logs = await Promise.all(
    jobs.slice(0, MOST_JOBS).map(async ({ name, log }) => `Job ${name}:\n${await endOf(log)}`),
  );
  const lines = jobs.flatMap(({ name, failedSteps }) => [
    `Failed job: ${name}`,
    ...failedSteps.map((step) => `  Failed step: ${step}`),
  ]);
  return { run, report: [...lines, run.url].join('\n'), logs: logs.join('\n\n') };
}

/** Starts a run on the commit that failed. Its commands are the checkout's, and never that commit's. */
export async function startRepair(
  context: Context,
  remote: Remote,
  { run, report, logs }: CiFailure,
  by: string,
): Promise<string> {
  await remote.fetch(run.commit);
  const [source, title] = [remote.forge.id, `CI failed: ${run.workflow.name} on ${run.branch}`];
  const incident = cleanIncident(source, { id: `${source}-ci-${run.id}`, title, report: `${title}\n${report}`, logs });
  const { request, ...rest } = await createRequest({ incident, repo: remote.dir, engine: context.engine });
  const pinned = { ...request, base: run.commit };
  if (run.fork) pinned.settings = { ...request.settings, env: [], copy: [], services: {} };
  else pinned.origin = { baseBranch: run.branch || undefined };
  return startRun(context, ciKey(remote, run.commit), { ...rest, request: pinned }, by);
}

async function endOf(log: () => Promise<string>): Promise<string> {
  try {
    const kept = (await log()).split('\n').slice(-LOG_LINES).join('\n');
    return kept.length > LOG_CHARACTERS ? kept.slice(-LOG_CHARACTERS).replace(/^\S*/, '') : kept;
  } catch (error) {
    if (error instanceof Rejected) return `The log could not be read. ${error.stop.cause}`;
    throw error;
  }
}
