import { useEffect, useMemo, useRef } from 'react';
import type { ReactNode } from 'react';
import { duration } from '../../ui/format.ts';
import { dataOf, usePhaseNames, useReplay } from '../context.ts';
import { describe } from '../describe.ts';
import { EventLine } from '../event-line.tsx';
import { momentOf } from '../moment.ts';
import { useSelection } from '../selection.tsx';
import { Chart } from './chart.tsx';
import { tracksOf } from './lanes.ts';
import { usePlayer } from './use-player.ts';

export function Timeline(): ReactNode {
  const { events, artifacts } = useReplay();
  const [{ at, tab }, select] = useSelection();
  const names = usePhaseNames();
  const hasNoAgent = dataOf(artifacts, 'intake')?.engine === 'embedded';
  const tracks = useMemo(() => tracksOf(events, names, hasNoAgent), [events, names, hasNoAgent]);
  const last = events.length - 1;
  const current = momentOf(at, events) ?? last;
  // The view below follows the moment from phase to phase, unless it lists the events.
  const player = usePlayer(tracks, current, (index) =>
    select({ at: index < last ? String(index) : undefined, gate: undefined, tab: tab === 'events' ? tab : undefined }),
  );
  const section = useRef<HTMLElement>(null);
  // A link to a phase or a moment opens there.
  useEffect(() => {
    if (/[#&](tab|at)=/.test(location.hash)) section.current?.scrollIntoView();
  }, []);
  const event = events[current];
  if (!event) return null;
  const { subject, text } = describe(event, names);

  return (
    <section ref={section} aria-label="Timeline" className="border-b" onKeyDown={player.onKeyDown}>
      <div className="flex flex-wrap items-center gap-1.5 px-3 pt-3">
        <h2 className="mr-2 font-semibold">Timeline</h2>
        <Control label="Previous event" shape="M11 3v10L4 8zM3 3h1.5v10H3z" onClick={() => player.seek(current - 1)} />
        <Control
          label={player.playing ? 'Pause' : 'Play'}
          shape={player.playing ? 'M4 3h3v10H4zM9 3h3v10H9z' : 'M4.5 2.5v11l9-5.5z'}
          onClick={player.toggle}
        />
        <Control label="Next event" shape="M5 3v10l7-5zM11.5 3H13v10h-1.5z" onClick={() => player.seek(current + 1)} />
        <select
          aria-label="Speed"
          className="button px-1"
          value={player.speed}
          onChange={({ target }) => player.setSpeed(Number(target.value))}
        >
          {[0.5, 1, 4].map((speed) => (
            <option key={speed} value={speed}>
              {speed}×
            </option>
          ))}
        </select>
        <span className="mx-2 text-xs text-muted tabular-nums">
          {duration(tracks.times[current] ?? 0)}, event {current + 1} of {events.length}
        </span>
        {current < last && (
          <button type="button" className="link text-xs" onClick={() => player.seek(last)}>
            Go to the end
          </button>
        )}
        <span className="ml-auto hidden text-xs text-muted lg:block">← → event · Shift ← → phase · Space plays</span>
      </div>
      <Chart tracks={tracks} current={current} valueText={`${subject}: ${text}`} seek={player.seek} />
      <div className="truncate border-t px-3 py-1.5 text-xs">
        <EventLine event={event} />
      </div>
    </section>
  );
}

function Control({ label, shape, onClick }: { label: string; shape: string; onClick: () => void }): ReactNode {
  return (
    <button type="button" aria-label={label} title={label} className="button w-8 px-0" onClick={onClick}>
      <svg aria-hidden viewBox="0 0 16 16" className="size-3.5 fill-current">
        <path d={shape} />
      </svg>
    </button>
  );
}
