import type { ReactNode } from 'react';
import type { RunEvent } from '../../orchestrator/contracts/events.ts';
import { timesOf } from '../../orchestrator/contracts/run-time.ts';
import { duration } from '../ui/format.ts';
import { Lines } from '../ui/lines.tsx';
import { Prose } from '../ui/prose.tsx';
import { Mark } from '../ui/tone.tsx';
import { usePhaseNames, useReplay } from './context.ts';
import { describe } from './describe.ts';
import { Pick } from './selection.tsx';

export function EventLine({ event }: { event: RunEvent }): ReactNode {
  const { subject, text, tone } = describe(event, usePhaseNames());
  return (
    <>
      <Mark tone={tone} />{' '}
      {event.type === 'command.finished' ? (
        <Pick change={{ receipt: event.receipt }}>{subject}</Pick>
      ) : (
        <strong className="font-semibold">{subject}</strong>
      )}{' '}
      <Prose text={text} />
    </>
  );
}

/** Events in order, the newest in view. Each one's time leads to its moment. */
export function EventList({ events }: { events: RunEvent[] }): ReactNode {
  const times = timesOf(useReplay().events);
  const row = (index: number) =>
    events[index] && (
      <div className="flex gap-3 py-0.5 font-sans">
        <Pick
          change={{ at: String(events[index].sequence) }}
          className="w-18 shrink-0 text-right text-muted tabular-nums hover:underline"
        >
          {duration(times[events[index].sequence] ?? 0)}
        </Pick>
        <span>
          <EventLine event={events[index]} />
        </span>
      </div>
    );
  return <Lines label="Events" count={events.length} row={row} focus={events.length - 1} tall />;
}
