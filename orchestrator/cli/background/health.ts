// Whether a job's server can start, and whether it has.
import { setTimeout as sleep } from 'node:timers/promises';
import { claimHome, isHomeClaimed } from '../../service/home-claim.ts';
import { hostNameOf, listen } from '../../service/listen.ts';
import { refuseOpenHost } from '../../service/server.ts';
import { flagOf } from './job.ts';
import type { Job, Manager, Standing } from './managers/manager.ts';

const START_MILLISECONDS = 60_000;
const ANSWER_MILLISECONDS = 5000;

/** `starting` runs and does not answer. */
export type Health = Standing['state'] | 'starting';

export const homeOf = ({ variables }: Job): string => variables.REPLAYX_HOME ?? '';
const hostOf = (job: Job): string => flagOf(job, '--host') ?? '';
const portOf = (job: Job): number => Number(flagOf(job, '--port'));

/** Null when each start takes another port. */
const localUrlOf = (job: Job): string | null =>
  portOf(job) ? `http://${hostNameOf(hostOf(job))}:${portOf(job)}` : null;
export const urlOf = (job: Job): string | null =>
  URL.parse(flagOf(job, '--public-url') ?? '')?.origin ?? localUrlOf(job);

/** Throws what the server would end with at each start. What the `running` job holds will be free by then. */
export async function checkCanStart(job: Job, running: Job | undefined): Promise<void> {
  refuseOpenHost(homeOf(job), hostOf(job));
  if (!running || portOf(running) !== portOf(job)) await (await listen(hostOf(job), portOf(job))).close();
  if (!running || homeOf(running) !== homeOf(job)) claimHome(homeOf(job))();
}

export async function healthOf(manager: Manager, job: Job): Promise<Health> {
  const { state } = await manager.standing();
  if (state !== 'running') return state;
  return isHomeClaimed(homeOf(job)) && (await answers(localUrlOf(job))) ? 'running' : 'starting';
}

export async function waitForStart(manager: Manager, job: Job): Promise<Health> {
  const deadline = Date.now() + START_MILLISECONDS;
  for (;;) {
    const health = await healthOf(manager, job);
    if (health !== 'starting' || Date.now() > deadline) return health;
    await sleep(250);
  }
}

async function answers(url: string | null): Promise<boolean> {
  if (!url) return true;
  const response = await fetch(`${url}/healthz`, { signal: AbortSignal.timeout(ANSWER_MILLISECONDS) }).catch(
    () => null,
  );
  return response?.ok ?? false;
}
