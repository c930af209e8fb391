// How long a run took, for every surface. The time that it lay stopped before it was resumed does not count.
import type { Phase } from './common.ts';
import type { RunEvent } from './events.ts';

/** Each event's milliseconds into the run. */
export function timesOf(events: RunEvent[]): number[] {
  let time = 0;
  return events.map((event, index) => {
    const before = events[index - 1];
    if (before && event.type !== 'run.started') time += Math.max(0, Date.parse(event.at) - Date.parse(before.at));
    return time;
  });
}

export const millisecondsOf = (events: RunEvent[]): number => timesOf(events).at(-1) ?? 0;

/** The time and the commands of each phase that started, over all its attempts. */
export function phaseCostsOf(events: RunEvent[]): Map<Phase, { milliseconds: number; commands: number }> {
  const times = timesOf(events);
  const costs = new Map<Phase, { milliseconds: number; commands: number }>();
  let open: { milliseconds: number; commands: number } | undefined;
  events.forEach((event, index) => {
    if (open) open.milliseconds += (times[index] ?? 0) - (times[index - 1] ?? 0);
    if (open && event.type === 'command.finished') open.commands += 1;
    if (event.type === 'run.started' || event.type === 'phase.finished') open = undefined;
    if (event.type !== 'phase.started') return;
    open = costs.get(event.phase) ?? { milliseconds: 0, commands: 0 };
    costs.set(event.phase, open);
  });
  return costs;
}
