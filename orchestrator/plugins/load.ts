import { messageOf, OperatorError } from '../contracts/errors.ts';
import { Incident } from '../contracts/incident.ts';
import type { LoadedPlugin } from '../contracts/plugins.ts';
import type { Settings } from '../contracts/settings.ts';
import { GATES } from '../proof/gates/index.ts';
import { RUNNERS } from '../runners/index.ts';
import { makeScratch, removeScratch } from '../workspace/scratch.ts';
import type { Description } from './exported.ts';
import { originsOf, specifierOf } from './find-modules.ts';
import type { Wanted } from './find-modules.ts';
import { PluginProcess } from './plugin-process.ts';

const SECONDS = 60;

/** A plugin that waits in its process. */
export interface Running extends Description {
  process: PluginProcess;
}

interface Loaded {
  plugins: Running[];
  records: LoadedPlugin[];
  close: () => void;
}

/** Starts each module in a process of its own. They end with `close` or the signal. */
export async function loadPlugins(wanted: Wanted, budgets: Settings['budgets'], signal?: AbortSignal): Promise<Loaded> {
  const processes: PluginProcess[] = [];
  let scratch: string | undefined;
  const close = () => {
    for (const each of processes) each.end('it was stopped');
    if (scratch) removeScratch(scratch);
    scratch = undefined;
  };
  try {
    const origins = await originsOf(wanted, () => (scratch = makeScratch()));
    signal?.throwIfAborted();
    signal?.addEventListener('abort', close);
    const loading = wanted.modules.map(async (module): Promise<Running> => {
      const specifier = specifierOf(wanted, origins, module);
      const process = new PluginProcess(budgets.pluginSeconds ?? SECONDS);
      processes.push(process);
      const description = await process.call('load', { specifier, origins }).catch((error: unknown) => {
        const cause = messageOf(error).replaceAll(origins.copy ?? origins.root, origins.root);
        throw new OperatorError(`plugins: ${module} could not be loaded: ${cause}.`, nextStep(module, cause));
      });
      return { ...(description as Description), process };
    });
    const plugins = await Promise.all(loading);
    const records = plugins.map(recordOf);
    refuseTakenNames(records);
    return { plugins, records, close };
  } catch (error) {
    close();
    throw error;
  }
}

/** For a command that needs the plugins only for a moment. */
export async function withPlugins<T>(
  project: Wanted['project'],
  settings: Settings,
  use: (loaded: Loaded) => T | Promise<T>,
): Promise<T> {
  const loaded = await loadPlugins(
    { project, modules: settings.plugins ?? [], commit: project.head },
    settings.budgets,
  );
  try {
    return await use(loaded);
  } finally {
    loaded.close();
  }
}

function nextStep(module: string, cause: string): string {
  if (cause.startsWith(`Cannot find package '${module.split('/', module.startsWith('@') ? 2 : 1).join('/')}'`))
    return 'Install that package. To name a file, start its path with ./';
  if (cause.startsWith('Cannot find')) return 'Install or commit what it imports.';
  return 'Correct it as Docs/PLUGINS.md shows, or take it out of replayx.yaml.';
}

const recordOf = ({ name, version, digest, runners, gates, sources }: Description): LoadedPlugin => ({
  name,
  ...(version && { version }),
  digest,
  runners: runners.map((runner) => runner.name),
  gates,
  sources,
});

function refuseTakenNames(plugins: LoadedPlugin[]): void {
  const builtIn = {
    runners: RUNNERS.map(({ name }) => name),
    gates: GATES.map(({ name }) => name),
    sources: Incident.shape.source.options,
  };
  for (const kind of ['runners', 'gates', 'sources'] as const) {
    const owners = new Map<string, string>(builtIn[kind].map((name) => [name, 'ReplayX']));
    for (const plugin of plugins) {
      for (const name of plugin[kind]) {
        if (owners.has(name))
          throw new OperatorError(
            `plugins: ${plugin.name} adds the ${kind.slice(0, -1)} ${name}, and ${owners.get(name)} has one of that name.`,
            'Give it another name, or take the plugin out of replayx.yaml.',
          );
        owners.set(name, `the plugin ${plugin.name}`);
      }
    }
  }
}
