// How the telemetry detectors score on seeds that they were not tuned on. To tune them, use each family's own seeds.
import { sum } from 'simple-statistics';
import { printRatio } from './measure.ts';
import { DRIFTING } from './telemetry/drifting-shapes.ts';
import { HEAVY } from './telemetry/heavy-shapes.ts';
import { PLAIN } from './telemetry/plain-shapes.ts';
import { scoreFamily } from './telemetry/simulate.ts';

const [SERIES_EACH, HELD_OUT_SEEDS] = [10, 7_000_000];

const scores = [PLAIN, DRIFTING, HEAVY].flatMap((family) =>
  scoreFamily({ ...family, firstSeed: family.firstSeed + HELD_OUT_SEEDS }, SERIES_EACH),
);
for (const { name, fault, flagged, series, doubled } of scores)
  console.log(`  ${`${fault ?? 'healthy'}: ${name}`.padEnd(64)}${flagged} of ${series} flagged, ${doubled} twice`);
for (const [name, isFault] of [
  ['Faults found', true],
  ['Healthy series flagged', false],
] as const) {
  const own = scores.filter(({ fault }) => (fault !== null) === isFault);
  printRatio(name, sum(own.map(({ flagged }) => flagged)), sum(own.map(({ series }) => series)), 'series');
}
