import { OperatorError } from '../contracts/errors.ts';
import type { Commands } from '../contracts/incident.ts';
import type { Settings } from '../contracts/settings.ts';
import { FORGES } from '../delivery/forges/index.ts';
import { mapStrings } from '../text/prose.ts';
import { findCredential } from '../text/redact.ts';
import type { Secrets } from '../text/secrets.ts';

/** Takes each command from the first source that has it. */
export function mergeCommands(...sources: (Commands | undefined)[]): Commands {
  const entries = sources.toReversed().flatMap((commands) => Object.entries(commands ?? {}));
  return Object.fromEntries(entries.filter(([, command]) => command !== undefined));
}

type WithCommands = Pick<Settings, 'commands' | 'setup' | 'build' | 'lcov' | 'telemetry'>;

/** Everything in the settings that a run may execute, by name. */
export const commandsIn = ({
  commands,
  setup,
  build = [],
  lcov,
  telemetry,
}: WithCommands): [string, string | undefined][] => [
  ...Object.entries({
    setup,
    ...commands,
    lcov,
    'telemetry.start': telemetry?.start,
    'telemetry.load': telemetry?.load,
  }),
  ...build.map((command): [string, string] => ['build', command]),
];

/** `settings` as they may be stored: a variable stands for each secret in a command, and `secrets` gets its value. */
export function concealCommands<T extends WithCommands>(settings: T, secrets: Secrets): T {
  const commands = commandsIn(settings).flatMap(([, command]) => command ?? []);
  for (const command of commands) secrets.noteCommand(command);
  return mapStrings(settings, (text) => (commands.includes(text) ? secrets.concealCommand(text) : text));
}

/** A provider's token opens more than a test needs, so a command gets one only through `env`. */
export function refuseCredentials({ env = [], ...settings }: WithCommands & { env?: string[] }): void {
  for (const forge of FORGES) {
    const own = forge.secretsIn(process.env).find((name) => env.includes(name));
    if (!own) continue;
    throw new OperatorError(
      `env: ${own} is what ReplayX acts on ${forge.name} with, and no command may see it.`,
      'Give the commands a token of their own, under another name.',
    );
  }
  for (const [name, command] of commandsIn(settings)) {
    const credential = command && findCredential(command);
    if (!credential) continue;
    throw new OperatorError(
      `${name}: the command holds ${credential}.`,
      'Put it in an environment variable, and list the name of the variable under `env:` in replayx.yaml.',
    );
  }
}
