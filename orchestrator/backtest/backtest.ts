// Would ReplayX have helped? It is tried on the fixes in a repository's own history.
import path from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import type { BacktestResult } from '../contracts/backtest.ts';
import { FORMAT_VERSION } from '../contracts/common.ts';
import type { Commit } from '../contracts/common.ts';
import { sha256 } from '../contracts/digest.ts';
import { makeScratch, removeScratch } from '../workspace/scratch.ts';
import { Store } from '../workspace/store.ts';
import { candidatesIn } from './commits.ts';
import { keepResult, keptResults } from './kept.ts';
import type { Past } from './past.ts';
import { tryCommit } from './try-commit.ts';
import type { Step } from './try-commit.ts';

/** Once this many commits in a row cannot run with today's packages, older ones will not either. */
const MOST_THAT_CANNOT_RUN = 10;

/** The results of the newest commits, until `last` of them are fixes. What an earlier backtest settled is not run again. */
export async function* backtest(
  past: Past,
  last: number,
  onStep: (commit: Commit, step: Step) => void,
): AsyncGenerator<BacktestResult> {
  const { home, project, template } = past;
  const conditions = sha256(JSON.stringify([manifest.version, template.settings, template.engine]));
  const settled = keptResults(home, project.dir)
    .filter((kept) => kept.conditions === conditions)
    .flatMap(({ result }) => ('cause' in result && result.cannotRun ? [] : result));
  const scratch = makeScratch();
  try {
    let [fixes, cannotRun] = [0, 0];
    for await (const candidate of candidatesIn(project, new Store(project, path.join(scratch, 'store')))) {
      const known = settled.find(({ commit }) => commit === candidate.commit.id);
      const result = known ?? (await tryCommit(past, candidate, (step) => onStep(candidate.commit, step)));
      if (!known) keepResult(home, project.dir, { formatVersion: FORMAT_VERSION, conditions, result });
      yield result;
      if ('verdict' in result) fixes++;
      cannotRun = 'cause' in result && result.cannotRun ? cannotRun + 1 : 0;
      if (fixes >= last || cannotRun >= MOST_THAT_CANNOT_RUN) return;
    }
  } finally {
    removeScratch(scratch);
  }
}
