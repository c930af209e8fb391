import type { ReactNode } from 'react';
import { count } from '../../ui/format.ts';
import { Meter } from '../../ui/layout.tsx';

export interface Part {
  name: string;
  value: number;
  /** A background class. */
  fill: string;
}

interface Props {
  /** `name` is a column's whole period, and `tick` what fits under it. */
  columns: { name: string; tick: string; parts: Part[] }[];
  format: (value: number) => string;
  /** Shown in place of a chart with nothing in it. */
  empty: string;
}

const MOST_TICKS = 4;

/** A stacked column for each day, week or month. Each one's figures are its label and its tooltip. */
export function Columns({ columns, format, empty }: Props): ReactNode {
  const most = Math.max(...columns.map(({ parts }) => parts.reduce((sum, { value }) => sum + value, 0)));
  if (most === 0) return <p className="p-3 text-muted">{empty}</p>;
  const step = Math.ceil(columns.length / MOST_TICKS);
  const hasTick = (at: number): boolean => (columns.length - 1 - at) % step === 0;
  return (
    <div className="p-3 text-xs text-muted tabular-nums">
      <p>{format(most)}</p>
      <div className="flex h-36 border-y border-b-edge px-5 [border-top-style:dashed]">
        {columns.map(({ name: period, parts }) => {
          const shown = parts.filter(({ value }) => value > 0);
          const label = `${period}: ${shown.map(({ name, value }) => `${name} ${format(value)}`).join(', ')}`;
          const named = shown.length > 0 ? { role: 'img', 'aria-label': label, title: label } : {};
          return (
            <div key={period} {...named} className="flex flex-1 flex-col-reverse items-center hover:bg-sunken">
              {shown.map(({ name, value, fill }) => (
                <div
                  key={name}
                  className={`w-4/5 max-w-10 border-t border-surface ${fill}`}
                  style={{ height: `${(value / most) * 100}%` }}
                />
              ))}
            </div>
          );
        })}
      </div>
      <p className="flex px-5 pt-1">
        {columns.map(({ name, tick }, at) => (
          <span key={name} className="flex flex-1 justify-center">
            {hasTick(at) && <span className="shrink-0 whitespace-nowrap">{tick}</span>}
          </span>
        ))}
      </p>
    </div>
  );
}

/** The colours of a chart, with each one's total. */
export function Legend({ parts }: { parts: Part[] }): ReactNode {
  return (
    <ul className="flex flex-wrap gap-x-4 gap-y-1 px-3 pb-3 text-xs">
      {parts.map(({ name, value, fill }) => (
        <li key={name} className="flex items-center gap-1.5">
          <span className={`size-2.5 rounded-xs ${fill}`} /> {name} <span className="text-muted">{count(value)}</span>
        </li>
      ))}
    </ul>
  );
}

export function Bars({ bars, empty }: { bars: Omit<Part, 'fill'>[]; empty: string }): ReactNode {
  if (bars.length === 0) return <p className="p-3 text-muted">{empty}</p>;
  const most = Math.max(...bars.map(({ value }) => value));
  return (
    <ul className="space-y-1 p-3">
      {bars.map(({ name, value }) => (
        <li key={name} className="flex items-center gap-3">
          <span className="w-44">{name}</span>
          <Meter share={value / most} />
          <span className="w-10 text-right tabular-nums">{count(value)}</span>
        </li>
      ))}
    </ul>
  );
}
