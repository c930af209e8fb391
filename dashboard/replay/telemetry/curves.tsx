import type { ReactNode } from 'react';
import type { GateResult } from '../../../orchestrator/contracts/proof.ts';
import type { LoadCurves, Observation } from '../../../orchestrator/contracts/telemetry.ts';
import { count } from '../../ui/format.ts';
import { Section } from '../../ui/layout.tsx';
import { Legend, LineChart } from './line-chart.tsx';

const SIDES = {
  base: { name: 'Without the patch', className: 'text-bad', dash: '5 3' },
  patch: { name: 'With the patch', className: 'text-good' },
};
const CHARTS: Record<keyof LoadCurves, { title: string; unit: string; scale: number; least: number }> = {
  memory: { title: 'Memory held', unit: 'MB', scale: 2 ** 20, least: 1 },
  latency: { title: 'Latency', unit: 'ms', scale: 1, least: 20 },
  errors: { title: 'Failed requests', unit: '%', scale: 1, least: 10 },
};

export const clock = (at: number): string => `${new Date(at).toISOString().slice(11, 19)} UTC`;

/** What the service reported, with its deployments marked. */
export function LiveCurve({ seen: { curve, before, after, onset } }: { seen: Observation }): ReactNode {
  const start = curve.points[0]?.[0] ?? onset;
  const deployed = [before, after].flatMap((each) =>
    each
      ? { x: each.at, label: `${each.at > start && each === after && before ? 'Deployed' : 'Version'} ${each.version}` }
      : [],
  );
  const marks = onset === after?.at ? deployed : [...deployed, { x: onset, label: 'Onset' }];
  // Two deployments are two processes, and no line joins them.
  const since = before && after ? after.at : -Infinity;
  const lines = [
    {
      name: `${curve.label} before the deployment`,
      points: curve.points.filter(([at]) => at < since),
      className: 'text-muted',
    },
    { name: curve.label, points: curve.points.filter(([at]) => at >= since), className: 'text-accent' },
  ].filter(({ points }) => points.length > 0);
  return <LineChart title={curve.label} unit={curve.unit} lines={lines} along={clock} marks={marks} />;
}

/** The same load on both trees. */
export function SettlingCurves({
  curves,
  title,
}: {
  curves: NonNullable<GateResult['curves']>;
  title: string;
}): ReactNode {
  return (
    <Section title={title} aside={<Legend lines={Object.values(SIDES)} />}>
      <div className="grid gap-x-6 gap-y-4 sm:grid-cols-3">
        {(['memory', 'latency', 'errors'] as const).map((name) => {
          const { scale, ...chart } = CHARTS[name];
          const lines = (['patch', 'base'] as const).map((side) => ({
            ...SIDES[side],
            points: curves[side][name].map(([x, y]): [number, number] => [x, y / scale]),
          }));
          return <LineChart key={name} {...chart} lines={lines} along={(x) => `request ${count(x)}`} />;
        })}
      </div>
    </Section>
  );
}
