import { plural } from '../text/display.ts';
import type { Running, Watcher } from '../workspace/running.ts';
import { oneLine } from './terminal.ts';

const COMMAND_CHARACTERS = 40;

/** The commands that run at this moment. `lines` describes those that have taken some time, the oldest first. */
export function runningCommands(): { watch: Watcher; lines: (leastMilliseconds: number) => string[] } {
  const all = new Set<Running>();
  return {
    watch: (command) => (all.add(command), () => void all.delete(command)),
    lines: (least) => [...all].filter(({ startedAt }) => Date.now() - startedAt >= least).map(lineOf),
  };
}

export function lineOf({ command, isOnBase, startedAt, testsSoFar, pace }: Running): string {
  const [{ done, failed, latest }, onBase, taken] = [testsSoFar(), pace(), Date.now() - startedAt];
  const count = onBase && done <= onBase.tests ? `${done} of ${plural(onBase.tests, 'test')}` : plural(done, 'test');
  const left = onBase ? onBase.milliseconds - taken : 0;
  const facts = [
    done > 0 && count,
    failed > 0 && `${failed} failed`,
    left > 0 ? `about ${timeText(left)} left` : `${timeText(taken)} so far`,
    latest,
  ];
  const shown = command.length > COMMAND_CHARACTERS ? `${command.slice(0, COMMAND_CHARACTERS - 1)}…` : command;
  return oneLine(`${isOnBase ? 'base' : 'changed'}: ${shown}: ${facts.filter(Boolean).join(', ')}`);
}

function timeText(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return seconds < 100 ? `${seconds}s` : `${Math.round(seconds / 60)} min`;
}
