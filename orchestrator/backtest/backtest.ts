// Would ReplayX have helped? It is tried on the fixes in a repository's own history.
import path from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import type { BacktestResult } from '../contracts/backtest.ts';
import { FORMAT_VERSION } from '../contracts/common.ts';
import type { Commit } from '../contracts/common.ts';
import { sha256 } from '../contracts/digest.ts';
import { loadPlugins } from '../plugins/load.ts';
import { runnersOf } from '../plugins/runners.ts';
import { addRunners } from '../runners/index.ts';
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
  given: Past,
  last: number,
  onStep: (commit: Commit, step: Step) => void,
): AsyncGenerator<BacktestResult> {
  const { home, project, template } = given;
  const { settings, engine } = template;
  const [scratch, ending] = [makeScratch(), new AbortController()];
  try {
    // A plugin's runner says which files are tests, and which of a commit's tests pass.
    const wanted = { project, modules: settings.plugins ?? [], commit: project.head };
    const { plugins, records } = await loadPlugins(wanted, settings.budgets, ending.signal);
    const runners = runnersOf(plugins);
    if (runners) addRunners(runners.all, ending.signal);
    const past = { ...given, addedRunners: async () => runners };

    const conditions = sha256(JSON.stringify([manifest.version, settings, engine, ...records]));
    const settled = keptResults(home, project.dir)
      .filter((kept) => kept.conditions === conditions)
      .flatMap(({ result }) => ('cause' in result && result.cannotRun ? [] : result));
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
    ending.abort();
    removeScratch(scratch);
  }
}
