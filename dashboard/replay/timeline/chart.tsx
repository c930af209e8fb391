import { memo } from 'react';
import type { PointerEvent, ReactNode } from 'react';
import { duration } from '../../ui/format.ts';
import { FILL } from '../../ui/tone.tsx';
import type { Span, Tracks } from './lanes.ts';

const LEVEL_PIXELS = 10;

const levelsOf = (spans: Span[]): number => spans.reduce((most, { level }) => Math.max(most, level), 0);
const heightOf = (spans: Span[]): number => 16 + levelsOf(spans) * LEVEL_PIXELS;

interface Props {
  tracks: Tracks;
  current: number;
  valueText: string;
  seek: (event: number) => void;
}

/** The lanes, which together are one slider over the run's events. */
export function Chart({ tracks, current, valueText, seek }: Props): ReactNode {
  const { times, lanes } = tracks;
  const total = times.at(-1) || 1;

  function scrub({ currentTarget, clientX }: PointerEvent<HTMLElement>): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    seek(times.findLastIndex((time) => time <= ((clientX - left) / width) * total));
  }
  /** A press on a bar goes to that bar's end. Anywhere else it starts a drag. */
  function press(pointer: PointerEvent<HTMLElement>): void {
    const bar = (pointer.target as HTMLElement).dataset.event;
    if (bar) return seek(Number(bar));
    scrub(pointer);
    pointer.currentTarget.setPointerCapture(pointer.pointerId);
  }

  return (
    <div className="grid grid-cols-[6.5rem_1fr] gap-x-2 px-3 py-2 text-[11px]/4 select-none sm:grid-cols-[11.5rem_1fr]">
      <div className="pt-4 text-muted">
        <div className="leading-6">Phases</div>
        {lanes.map(({ name, spans }) => (
          <div key={name} title={name} className="truncate" style={{ height: heightOf(spans) }}>
            {name}
          </div>
        ))}
      </div>
      <div
        role="slider"
        tabIndex={0}
        aria-label="Moment of the run"
        aria-valuemin={0}
        aria-valuemax={times.length - 1}
        aria-valuenow={current}
        aria-valuetext={valueText}
        className="relative cursor-ew-resize touch-pan-y outline-offset-4"
        onPointerDown={press}
        onPointerMove={(pointer) => pointer.currentTarget.hasPointerCapture(pointer.pointerId) && scrub(pointer)}
      >
        <Bars tracks={tracks} total={total} />
        <div
          className="pointer-events-none absolute top-4 right-0 bottom-0 border-l-2 border-accent bg-surface/65"
          style={{ left: `${((times[current] ?? 0) / total) * 100}%` }}
        />
      </div>
    </div>
  );
}

const Bars = memo(({ tracks, total }: { tracks: Tracks; total: number }) => {
  const place = ({ from, to }: Span) => ({
    left: `${(from / total) * 100}%`,
    width: `${((to - from) / total) * 100}%`,
  });
  return (
    <>
      <div className="flex justify-between text-muted tabular-nums">
        {[0, total / 2, total].map((time) => (
          <span key={time}>{time === 0 ? '0' : duration(time)}</span>
        ))}
      </div>
      <div className="relative h-6">
        {tracks.phases.map((span) => (
          <div
            key={span.event}
            title={`${span.name}, ${duration(span.to - span.from)}`}
            className="@container absolute inset-y-0.5 min-w-0.5 border-r border-surface bg-accent-soft"
            style={place(span)}
          >
            <span className="hidden truncate px-1.5 leading-5 font-medium @min-[3.5rem]:block">{span.name}</span>
          </div>
        ))}
      </div>
      {tracks.lanes.map(({ name, spans }) => (
        <div
          key={name}
          className="relative border-b border-line/50 hover:bg-sunken"
          style={{ height: heightOf(spans) }}
        >
          {spans.map((span) => (
            <div
              key={span.event}
              title={`${span.name}, ${duration(span.to - span.from)}`}
              data-event={span.event}
              className={`absolute h-2 min-w-1.5 cursor-pointer rounded-xs ring-1 hover:brightness-125 ring-surface ${FILL[span.tone]}`}
              // A mark at the very end stays inside the lane, where the moment's line does not hide it.
              style={{
                ...place(span),
                left: `min(${place(span).left}, 100% - 0.5rem)`,
                top: 4 + span.level * LEVEL_PIXELS,
              }}
            />
          ))}
        </div>
      ))}
    </>
  );
});
