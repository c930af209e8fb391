import { isDeepStrictEqual } from 'node:util';
import { OperatorError } from '../contracts/errors.ts';
import { gatesOf } from '../plugins/gates.ts';
import { grantedCommit } from '../plugins/grant.ts';
import { loadPlugins } from '../plugins/load.ts';
import { runnersOf } from '../plugins/runners.ts';
import { addRunners } from '../runners/index.ts';
import { fetchMissing } from '../workspace/fetch-missing.ts';
import type { Run, RunPlugins } from './run.ts';
import { submittedTreeOf } from './trees.ts';

/** Loads the plugins of a run that has some. They work for it until `signal` ends them. */
export async function openPlugins(run: Run, signal: AbortSignal): Promise<RunPlugins> {
  const { request } = run.bundle;
  const { settings, submission, base, incident } = request;
  const commit = grantedCommit(run.home, request);
  if (!commit) {
    throw new OperatorError(
      `plugins: run ${request.runId} names some, and it was not started with this home's key.`,
      'Start a run of your own, which takes its plugins from your replayx.yaml.',
    );
  }
  const { project, store } = await run.workspace();
  if (run.repo !== request.repo) await fetchMissing(project, commit);
  // Nothing is loaded for a patch that does not apply, such as one that HEAD holds already.
  const changed = submission ? await store.changedFiles(base, await submittedTreeOf(run)) : [];
  const wanted = { project, modules: settings.plugins ?? [], commit, changed, isShared: incident.source === 'agent' };
  const { plugins, records } = await loadPlugins(wanted, settings.budgets, signal);

  const begunWith = run.bundle.dataOf('intake')?.plugins;
  if (begunWith && !isDeepStrictEqual(begunWith, records))
    throw new OperatorError('plugins: one has changed since this run began.', 'Start the run again.');
  const runners = runnersOf(plugins);
  if (runners) addRunners(runners.all, signal);
  return { records, runners, gates: gatesOf(plugins) };
}
