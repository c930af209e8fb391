import * as z from 'zod';
import { replayxHome } from '../../bundle/home.ts';
import { OperatorError } from '../../contracts/errors.ts';
import { validate } from '../../intake/document.ts';
import { openProjects } from '../../service/projects.ts';
import { readTemporalSettings, withPackages } from '../../service/temporal/settings.ts';
import { log } from '../log.ts';
import { projectsOf, stopSignal, whole, WORKER_COMMAND } from '../long-running.ts';
import type { ProjectFlags } from '../long-running.ts';
import { oneLine, print } from '../terminal.ts';

const Flags = z.object({ slots: whole(1, 64) });

export async function worker(flags: ProjectFlags): Promise<number> {
  const { slots } = validate('--', flags, Flags);
  const settings = readTemporalSettings(process.env);
  if (!settings) {
    throw new OperatorError(
      'REPLAYX_TEMPORAL_ADDRESS is not set.',
      'Set it as for the server. Without Temporal, `replayx serve` executes its own runs and needs no worker.',
    );
  }
  const [home, projects] = [replayxHome(), await openProjects(projectsOf(flags))];
  const { work } = await withPackages(() => import('../../service/temporal/work.ts'));
  const stopping = stopSignal();
  // Until it is ready it has nothing to hand back, and may be waiting for Temporal.
  const leave = (): never => process.exit(0);
  stopping.addEventListener('abort', leave);
  const onReady = (): void => {
    stopping.removeEventListener('abort', leave);
    print([
      `A ReplayX worker is ready, for ${settings.taskQueue} at ${settings.connection.address}`,
      `  Home     ${oneLine(home)}`,
      ...projects.map(({ name, dir }) => `  Project  ${name}, in ${oneLine(dir)}`),
    ]);
  };
  await work(settings, { home, projects, slots, log, onReady, stopping, workerCommand: WORKER_COMMAND });
  return 0;
}
