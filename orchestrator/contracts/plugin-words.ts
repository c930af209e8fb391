// Pages use it too, so it imports only types.
import type { LoadedPlugin } from './plugins.ts';

export const PLUGINS_TITLE = 'Plugins';

export function pluginLine({ name, version, digest, runners, gates, sources }: LoadedPlugin): string {
  const parts = Object.entries({ runner: runners, gate: gates, source: sources }).flatMap(([kind, names]) =>
    names.map((part) => `${kind} ${part}`),
  );
  return `${name}${version ? ` ${version}` : ''} (sha256 ${digest.slice(0, 12)}): ${parts.join(', ')}`;
}

/** What `replayx verify` takes as it was recorded, since it loads no plugin. */
export const notRecomputed = (plugins: LoadedPlugin[] = []): string[] =>
  plugins.flatMap(({ name, runners, gates }) => [
    ...runners.map((runner) => `Which tests the runner ${runner} of the plugin ${name} saw.`),
    ...gates.map((gate) => `What the gate ${gate} of the plugin ${name} concluded from its commands.`),
  ]);
