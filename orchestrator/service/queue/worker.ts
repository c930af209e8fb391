import os from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { Bundle } from '../../bundle/bundle.ts';
import { Halted } from '../../bundle/halted.ts';
import { replayxHome } from '../../bundle/home.ts';
import { isLocked } from '../../bundle/lock.ts';
import { Assignment } from '../../contracts/assignment.ts';
import { PHASES } from '../../contracts/common.ts';
import type { Stop } from '../../contracts/common.ts';
import { runAssignment, runPipeline } from '../../pipeline.ts';
import { HALTED_STATUS, MOST_CRASHES, Order } from './orders.ts';

/** The whole life of the process that is started for one run, or for one assignment of it. It gives the exit status. */
export async function executeQueued(
  dir: string,
  order: string,
  concurrency: number,
  assignment?: string,
): Promise<number> {
  // On a busy machine the server answers first. The run's commands inherit this.
  os.setPriority(Math.max(os.getPriority(), os.constants.priority.PRIORITY_BELOW_NORMAL));
  const controller = new AbortController();
  // Aborting kills the commands at once. Exiting in the same tick keeps that from being recorded as a cancellation.
  const halt = (): never => {
    controller.abort();
    process.exit(1);
  };
  if (!process.connected) halt();
  process.on('disconnect', halt).on('SIGTERM', halt);
  process.on('message', (message) => message === Order.enum.cancel && controller.abort());
  process.channel?.unref();
  if (Order.parse(order) === 'cancel') controller.abort();

  // The last server's process may be on its way out, or someone may have resumed the run by hand.
  while (isLocked(dir)) await sleep(200);
  const bundle = Bundle.open(dir);
  const failure = order === Order.enum['give-up'] ? givenUp(bundle) : undefined;
  const options = { home: replayxHome(), concurrency, signal: controller.signal, failure };
  try {
    await (assignment
      ? runAssignment(bundle, options, Assignment.parse(JSON.parse(assignment)))
      : runPipeline(bundle, options));
    return 0;
  } catch (error) {
    if (!(error instanceof Halted)) throw error;
    process.stderr.write(`${error.stop.cause}\n`);
    return HALTED_STATUS;
  }
}

const givenUp = (bundle: Bundle): Stop => ({
  cause: `The run's process died ${MOST_CRASHES} times, last in the ${PHASES.find((each) => !bundle.readArtifact(each))} phase.`,
  next: "See the server's log, check that the machine has memory to spare, and retry the run.",
});
