import { isAgentId } from '../contracts/adapters.ts';
import type { Candidate } from '../contracts/theory.ts';
import type { Run } from './run.ts';
import { anySubjectOf } from './subject.ts';

/** Tells a run's patches apart: each engine may have one for a strategy. */
export function nameOf({ strategy, origin, revision }: Pick<Candidate, 'strategy' | 'origin' | 'revision'>): string {
  if (origin === 'submitted') return 'candidate';
  return isAgentId(origin) ? `${origin}-${strategy}${revision ? `-revision-${revision}` : ''}` : strategy;
}

export const changedLinesIn = (diff: Buffer): number =>
  diff.toString().match(/^[+-](?!(\+\+|--) ("?[ab]\/|\/dev\/null))/gm)?.length ?? 0;

/** A candidate with its diff, which belongs at `candidate.patch`. */
export interface CandidateWithDiff {
  candidate: Candidate;
  diff: Buffer;
}

/** Describes and scores the tree that would be delivered. */
export async function candidateOf(
  run: Run,
  given: Pick<Candidate, 'strategy' | 'origin' | 'revision' | 'summary' | 'tree'>,
): Promise<CandidateWithDiff> {
  const { workspace, base, repro, baselines } = await anySubjectOf(run);
  const [diff, changes] = await Promise.all([
    workspace.store.diff(base, given.tree),
    workspace.store.changes(base, given.tree),
  ]);
  const patch = `patches/${nameOf(given)}.patch`;
  const [changedFiles, changedLines] = [changes.map(({ file }) => file), changedLinesIn(diff)];
  const topSuspect = run.bundle.dataOf('diagnosis')?.suspects[0]?.file;
  const scoreParts = {
    small: Number((1 / (1 + changedLines / 10)).toFixed(3)),
    contained: Number((1 / Math.max(1, changedFiles.length)).toFixed(3)),
    atTopSuspect: Number(changedFiles.some((file) => file === topSuspect)),
  };
  const score = Number((Object.values(scoreParts).reduce((sum, part) => sum + part) / 3).toFixed(3));
  const rollback = `Revert its commit, or run \`git apply --reverse\` on ${patch}.`;
  const verification = (repro ?? baselines.at(-1))?.command ?? '';
  return {
    candidate: { ...given, patch, changedFiles, changedLines, verification, rollback, score, scoreParts },
    diff,
  };
}
