import { setTimeout as sleep } from 'node:timers/promises';
import { eventLines } from '../../bundle/event-log.ts';
import type { RunEvent } from '../../contracts/events.ts';

// Looking at a file's size costs microseconds. Unlike a watch, it works on any volume and has no quota.
const POLL_MILLISECONDS = 20;

/** A run's events, up to the first line that cannot be read. */
export const readEvents = (dir: string): RunEvent[] => soundStart(eventLines(dir).readNew());

/** The events after a sequence number, as any process writes them, until the run is over. */
export async function* followEvents(
  dir: string,
  after: number,
  signal: AbortSignal,
  isOver: () => boolean,
): AsyncGenerator<RunEvent> {
  const lines = eventLines(dir);
  const held: RunEvent[] = [];
  while (!signal.aborted) {
    const over = isOver();
    const read = lines.readNew();
    const events = [...held.splice(0), ...soundStart(read)].filter(({ sequence }) => sequence > after);
    // Whoever hears that the run has finished must find it sealed.
    if (!over && events.at(-1)?.type === 'run.finished') held.push(...events.splice(-1));
    yield* events;
    if (over || read.includes(null)) return;
    await sleep(POLL_MILLISECONDS);
  }
}

function soundStart(lines: (RunEvent | null)[]): RunEvent[] {
  return lines.slice(0, lines.includes(null) ? lines.indexOf(null) : undefined).filter((event) => event !== null);
}
