import fs from 'node:fs';
import path from 'node:path';
import { Bundle } from '../../../orchestrator/bundle/bundle.ts';
import { findRun } from '../../../orchestrator/bundle/runs.ts';
import { isAccepted } from '../../../orchestrator/contracts/common.ts';
import { median, printRatio, timed } from '../measure.ts';

/** Prints the time of `run`, which must end with an accepted patch in `home`, against the time in that run's commands. */
export async function printOverhead(name: string, home: string, run: () => Promise<unknown>, runs = 1): Promise<void> {
  const [walls, commands] = [[] as number[], [] as number[]];
  while (walls.length < runs) {
    walls.push(await timed(1, run));
    const bundle = Bundle.open(findRun(home, 'last'));
    const outcome = bundle.dataOf('postmortem')?.summary.outcome;
    if (!isAccepted(outcome)) throw new Error(`${name} ended ${outcome}.`);
    commands.push(timeInCommands(bundle));
  }
  printRatio(`${name} / time in commands`, median(walls), median(commands));
}

/** The time during which at least one command ran. */
function timeInCommands(bundle: Bundle): number {
  const spans = fs
    .readdirSync(path.join(bundle.dir, 'receipts'))
    .map((name) => bundle.readReceipt(path.basename(name, '.json')))
    .map(({ startedAt, milliseconds }) => ({ start: Date.parse(startedAt), milliseconds }))
    .sort((a, b) => a.start - b.start);
  let [total, reached] = [0, 0];
  for (const { start, milliseconds } of spans) {
    total += Math.max(0, start + milliseconds - Math.max(start, reached));
    reached = Math.max(reached, start + milliseconds);
  }
  return total;
}
