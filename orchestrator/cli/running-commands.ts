import { plural } from '../text/display.ts';
import type { Running, Watcher } from '../workspace/running.ts';
import { oneLine } from './terminal.ts';

const COMMAND_CHARACTERS = 40;

/** The commands that run at this moment. `since` gives those that have taken some time, the oldest first. */
export function runningCommands(): { watch: Watcher; since: (leastMilliseconds: number) => Running[] } {
  const all = new Set<Running>();
  return {
    watch: (command) => (all.add(command), () => void all.delete(command)),
    since: (least) => [...all].filter(({ startedAt }) => Date.now() - startedAt >= least),
  };
}

export function lineOf({ command, isOnBase, startedAt, testsSoFar, pace }: Running, namesTests = true): string {
  const [{ done, failed, latest }, onBase, taken] = [testsSoFar(), pace(), Date.now() - startedAt];
  const count = onBase && done <= onBase.tests ? `${done} of ${plural(onBase.tests, 'test')}` : plural(done, 'test');
  const left = onBase ? onBase.milliseconds - taken : 0;
  const facts = [
    done > 0 && `${count} done`,
    failed > 0 && `${failed} failed`,
    left > 0 ? `about ${timeText(left)} left` : `${timeText(taken)} so far`,
    namesTests && latest,
  ];
  const shown = command.length > COMMAND_CHARACTERS ? `${command.slice(0, COMMAND_CHARACTERS - 1)}…` : command;
  return oneLine(`${isOnBase ? 'base' : 'changes'}: ${shown}: ${facts.filter(Boolean).join(', ')}`);
}

function timeText(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  return seconds < 100 ? `${seconds}s` : `${Math.round(seconds / 60)} min`;
}
