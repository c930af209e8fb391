import type { ReactNode } from 'react';
import type { Points } from '../../../orchestrator/contracts/telemetry.ts';
import { visible } from '../../ui/format.ts';

interface Line {
  name: string;
  points: Points;
  /** A colour class, and a dash so that colour is not the only difference. */
  className: string;
  dash?: string;
}

interface Props {
  title: string;
  unit: string;
  lines: Line[];
  /** Names a place on the horizontal axis. */
  along: (x: number) => string;
  marks?: { x: number; label: string }[];
  /** The least that the vertical axis reaches, so that noise does not fill the chart. */
  least?: number;
}

const number = (value: number): string => value.toLocaleString('en-US', { maximumSignificantDigits: 3 });

/** Only the lines are SVG, stretched to the box, so the text keeps its size on a phone. */
export function LineChart({ title, unit, lines, along, marks = [], least = 1 }: Props): ReactNode {
  const points = lines.flatMap((line) => line.points);
  const [left, right] = [Math.min(...points.map(([x]) => x)), Math.max(...points.map(([x]) => x))];
  const top = roundUp(Math.max(least, ...points.map(([, y]) => y)));
  const across = (x: number) => Math.max(0, (100 * (x - left)) / (right - left || 1));
  const summary = lines.map(
    ({ name, points: own }) => `${name}: from ${number(own[0]?.[1] ?? 0)} to ${number(own.at(-1)?.[1] ?? 0)} ${unit}`,
  );
  return (
    <figure className="space-y-2 text-xs text-muted">
      <figcaption className="label">
        {title}, {unit}
      </figcaption>
      <div
        role="img"
        aria-label={summary.join('. ')}
        className="grid grid-cols-[max-content_1fr] gap-x-1.5 gap-y-1 tabular-nums"
      >
        <div className="-my-2 flex flex-col justify-between text-right">
          {[top, top / 2, 0].map((tick) => (
            <span key={tick}>{number(tick)}</span>
          ))}
        </div>
        <div className="relative h-32 border-b border-edge">
          <svg
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            className="absolute size-full overflow-visible"
            fill="none"
          >
            <path d="M0 0H100M0 50H100" className="stroke-line" vectorEffect="non-scaling-stroke" />
            {lines.map(({ name, points: own, className, dash }) => (
              <polyline
                key={name}
                points={own.map(([x, y]) => `${across(x)},${100 - (100 * y) / top}`).join(' ')}
                className={className}
                stroke="currentColor"
                strokeWidth={1.75}
                strokeLinejoin="round"
                strokeDasharray={dash}
                vectorEffect="non-scaling-stroke"
              />
            ))}
          </svg>
          {marks.map(({ x, label }, index) => (
            <div
              key={index}
              className="absolute inset-y-0 border-l border-dashed border-edge"
              style={{ left: `${across(x)}%` }}
            >
              <span
                className={`absolute max-w-40 truncate px-1 text-ink ${across(x) > 75 ? 'right-0' : ''}`}
                style={{ top: `${index * 1.1}rem` }}
              >
                {visible(label)}
              </span>
            </div>
          ))}
        </div>
        <div className="col-start-2 flex justify-between">
          <span>{along(left)}</span>
          <span>{along(right)}</span>
        </div>
      </div>
    </figure>
  );
}

export function Legend({ lines }: { lines: Omit<Line, 'points'>[] }): ReactNode {
  return lines.map(({ name, className, dash }) => (
    <span key={name} className="ml-3 inline-flex items-center gap-1.5">
      <svg aria-hidden width={20} height={2} className={className}>
        <path d="M0 1H20" stroke="currentColor" strokeWidth={2} strokeDasharray={dash} />
      </svg>
      {name}
    </span>
  ));
}

function roundUp(value: number): number {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([1, 2, 3, 4, 6, 8].find((step) => step * power >= value) ?? 10);
}
