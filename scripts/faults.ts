// Kills ReplayX at seeded points of a run, a server and a delivery, and counts what was lost, doubled or left.
// pnpm faults [COUNT] [FIRST_ROUND]
import os from 'node:os';
import * as z from 'zod';
import { playRound } from './faults/rounds.ts';

const Whole = z.coerce.number().int().min(0);
const [count, firstRound] = [Whole.default(200).parse(process.argv[2]), Whole.default(0).parse(process.argv[3])];

const kills = new Map<string, number>();
let [round, points, runs, problems] = [firstRound, 0, 0, 0];

const secondsSince = (time: number): number => Math.round((performance.now() - time) / 1000);

async function playUntilEnough(): Promise<void> {
  while (points < count) {
    const [seed, since] = [round++, performance.now()];
    const result = await playRound(seed);
    for (const { victim } of result.kills) kills.set(victim, (kills.get(victim) ?? 0) + 1);
    points += result.kills.length;
    runs += result.runs;
    problems += result.problems.length;
    console.log(
      `Round ${seed}, ${secondsSince(since)} s: ${result.kills.map(({ victim, at }) => `${victim} at ${at}`).join(', ')}`,
    );
    for (const problem of result.problems) console.log(`  PROBLEM ${problem}`);
  }
}

const started = performance.now();
await Promise.all(Array.from({ length: Math.min(os.availableParallelism(), 4) }, playUntilEnough));
console.log(`\n${points} kills: ${[...kills].map(([victim, times]) => `${times} of a ${victim}`).join(', ')}`);
console.log(`${runs} runs, ${problems} problems, ${secondsSince(started)} s`);
process.exitCode = problems > 0 ? 1 : 0;
