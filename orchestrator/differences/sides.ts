import { placeOfStep } from '../languages/scenarios.ts';
import type { Lines, Outcome, Scenario } from '../languages/scenarios.ts';
import type { CodeChange } from '../text/hunks.ts';
import { memoizeWeak } from '../util/memoize.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { differingResults, isNonsense, isSound, sameResults } from './compare.ts';
import type { Results, Trial } from './compare.ts';
import type { Manner, Server } from './server.ts';

export type Side = 'base' | 'patch';
export type Both<T> = Record<Side, T>;

/** A result that hangs on a coin's toss stays the same this often once in 4,096 times. */
const RERUNS = 12;
/** An odd span, so that each rerun starts at another second, minute and hour. */
const BETWEEN_RERUNS = 7_654_321;
const MILLISECONDS = 400;
/** What one that had to be stopped counts for, as work and as time. Most reach a limit on steps long before their deadline. */
const STOPPED = 100;

export const linesOn = (side: Side, { hunks }: CodeChange): Lines[] =>
  hunks.map((hunk) => (side === 'base' ? { from: hunk.from, to: hunk.to } : { from: hunk.newFrom, to: hunk.newTo }));

/** Side by side, or in turn where commands share a loopback, since two that listen on one port would collide. */
export async function onBothSides<T>(
  { isIsolated }: Pick<Workspace, 'isIsolated'>,
  work: (side: Side) => Promise<T>,
): Promise<Both<T>> {
  const first = work('base');
  if (!isIsolated) await first;
  const [base, patch] = await Promise.all([first, work('patch')]);
  return { base, patch };
}

/** Runs scenarios on the base and on the patch, and counts the work. */
export class Sides {
  tried = 0;
  cost = 0;
  milliseconds = 0;
  private readonly now = Date.now();

  constructor(
    readonly servers: Both<Server>,
    private readonly code: CodeChange[],
    private readonly names: ReadonlySet<string>,
    private readonly workspace: Workspace,
  ) {}

  onBase = (scenarios: Scenario[], manner: Partial<Manner> = {}): Promise<(Outcome | null)[]> =>
    this.servers.base.run(scenarios, this.mannerWith(manner));

  async run<S extends Scenario>(scenarios: S[], manner: Partial<Manner> = {}): Promise<Trial<S>[]> {
    const { base, patch } = await onBothSides(this.workspace, (side) =>
      this.servers[side].run(scenarios, this.mannerWith(manner)),
    );
    return scenarios.map((scenario, at) => {
      const trial = { scenario, base: base[at] ?? null, patch: patch[at] ?? null };
      this.tried++;
      this.cost += Math.max(trial.base?.cost ?? STOPPED, trial.patch?.cost ?? STOPPED);
      this.milliseconds += Math.max(...[trial.base, trial.patch].map((one) => one?.milliseconds ?? STOPPED));
      return trial;
    });
  }

  /** What differs in a scenario that uses the code as it is meant to be used. */
  differences(trial: Trial): Results[] {
    return isSound(trial.base) ? this.anyDifferences(trial).filter((results) => !isNonsense(results)) : [];
  }

  anyDifferences = memoizeWeak((trial: Trial): Results[] => differingResults(trial, this.names));

  /** The trials in which something differs in just the same way at other times, and under other luck. */
  async steady<S extends Scenario>(
    trials: Trial<S>[],
    reruns = RERUNS,
    manner: Partial<Manner> = {},
  ): Promise<Trial<S>[]> {
    let kept = trials.map((trial) => ({ trial, results: this.anyDifferences(trial) }));
    for (let seed = 1; seed <= reruns && kept.length > 0; seed++) {
      const scenarios = kept.map(({ trial }) => trial.scenario);
      const again = (await this.run(scenarios, { ...manner, seed, now: this.now + seed * BETWEEN_RERUNS })).map(
        this.anyDifferences,
      );
      kept = kept
        .map(({ trial, results }, at) => ({
          trial,
          results: results.filter((one) => again[at]?.some((other) => sameResults(one, other))),
        }))
        .filter(({ results }) => results.length > 0);
    }
    return kept.map(({ trial }) => trial);
  }

  /** The changed lines that a side ran. */
  changedLinesIn(side: Side, outcome: Outcome | null): { change: CodeChange; line: number }[] {
    return (outcome?.path ?? []).flatMap((step) => {
      const { fileIndex, line } = placeOfStep(step);
      const change = this.code[fileIndex];
      return change && linesOn(side, change).some(({ from, to }) => from <= line && line < to) ? { change, line } : [];
    });
  }

  /** The change that a trial is most likely to show, as a place in the patched tree. */
  placeOf({ base, patch }: Trial): { file: string; line: number } | undefined {
    const [added] = this.changedLinesIn('patch', patch);
    if (added) return { file: added.change.file, line: added.line };
    const [removed] = this.changedLinesIn('base', base);
    const near = placeOfStep(patch?.path[0] ?? 0);
    const change = removed?.change ?? this.code[near.fileIndex];
    const hunk = change?.hunks.find(({ to, newTo }) => (removed ? removed.line < to : near.line <= newTo));
    return change && { file: change.file, line: (hunk ?? change.hunks[0])?.newFrom ?? 1 };
  }

  async stop(): Promise<void> {
    await Promise.all([this.servers.base.stop(), this.servers.patch.stop()]);
  }

  private mannerWith(manner: Partial<Manner>): Manner {
    return { seed: 0, now: this.now, milliseconds: MILLISECONDS, isFresh: false, ...manner };
  }
}
