import fs from 'node:fs';
import path from 'node:path';
import { Bundle } from '../../orchestrator/bundle/bundle.ts';
import { artifactsFolder } from '../../orchestrator/bundle/home.ts';
import { describeProblem } from '../../orchestrator/bundle/problem.ts';
import { verifyBundle } from '../../orchestrator/bundle/verify.ts';
import { PHASES } from '../../orchestrator/contracts/common.ts';
import { recomputeVerdict } from '../../orchestrator/proof/recompute.ts';
import { until } from './world.ts';
import type { World } from './world.ts';

/** What is wrong with a run that should have finished once, with this outcome. */
export function problemsOfRun(home: string, runId: string, outcome: string): string[] {
  const bundle = Bundle.open(path.join(artifactsFolder(home), runId));
  const events = bundle.readEvents();
  const endings = events.flatMap((event) =>
    event.type === 'phase.finished' ? event.phase : event.type === 'run.finished' ? event.outcome : [],
  );
  return [
    ...verifyBundle(bundle.dir, home, recomputeVerdict).problems.map(describeProblem),
    ...(endings.join() === [...PHASES, outcome].join() ? [] : [`its phases and its end were ${endings.join(', ')}`]),
    ...(events.every(({ sequence }, at) => sequence === at) ? [] : ['its events do not count up']),
    ...(events.at(-1)?.type === 'run.finished' ? [] : ['it goes on after its end']),
  ].map((problem) => `run ${runId}: ${problem}`);
}

/** Processes, copies, and anything among the runs but the acknowledged ones. Copies are removed in the background. */
export async function leftovers(world: World, runIds: string[]): Promise<string[]> {
  const look = (): string[] => [
    ...world.processes().map(({ command }) => `the process ${command.slice(0, 100)}`),
    ...fs.readdirSync(world.temp).map((name) => `the copy ${name}`),
    ...fs.readdirSync(artifactsFolder(world.home)).filter((name) => !runIds.includes(name)),
  ];
  await Promise.allSettled([until('nothing is left', () => look().length === 0, 200, 30_000)]);
  return look().map((thing) => `${thing} is left`);
}
