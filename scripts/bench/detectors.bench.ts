// How the telemetry detectors score on seeded series that they were not tuned on. With TUNING=1, on those that they were.
import { sum } from 'simple-statistics';
import { printRatio } from './measure.ts';
import { HELD_OUT } from './telemetry/held-out.ts';
import { scoreFamily } from './telemetry/simulate.ts';
import { TUNING } from './telemetry/tuning.ts';

const SERIES_EACH = 30;

const scores = scoreFamily(process.env.TUNING ? TUNING : HELD_OUT, SERIES_EACH);
for (const { name, fault, flagged, series, doubled } of scores)
  console.log(`  ${`${fault ?? 'healthy'}: ${name}`.padEnd(64)}${flagged} of ${series} flagged, ${doubled} twice`);
for (const [name, isFault] of [
  ['Faults found', true],
  ['Healthy series flagged', false],
] as const) {
  const own = scores.filter(({ fault }) => (fault !== null) === isFault);
  printRatio(name, sum(own.map(({ flagged }) => flagged)), sum(own.map(({ series }) => series)), 'series');
}
