// Starts a server of scenarios on each side.
import type { Harness, Scenarios } from '../languages/scenarios.ts';
import { focusedCommand } from '../runners/focused-command.ts';
import type { RunCommand } from '../workspace/workspace.ts';
import type { Change } from './change.ts';
import { NoServer, Server } from './server.ts';
import { linesOn, Sides } from './sides.ts';
import type { Side } from './sides.ts';

/** No search comes near this. It ends a server that a fault of ReplayX left running. */
export const SERVER_SECONDS = 900;

export interface Start {
  change: Change;
  language: Scenarios;
  harness: Harness;
  run: RunCommand;
  /** The command that runs a new file of tests among all the others, where it cannot be run alone. */
  suite?: string;
}

export const withVariables = ({ variables = {} }: Harness, command: string): string =>
  [...Object.entries(variables).map(([name, value]) => `export ${name}=${value}`), command].join('; ');

export async function startSides({ change, language, harness, run, suite }: Start, names: string[]): Promise<Sides> {
  const { workspace, code, runners } = change;
  const serverOn = async (side: Side) => {
    const marked = code.flatMap((changed, index): [string, string][] => {
      const source = side === 'base' ? changed.before : changed.after;
      const text = language.marked?.(source, linesOn(side, changed), index) ?? source.text;
      return text === source.text ? [] : [[changed.file, text]];
    });
    // A moved file is compared under its new name, which the base lacks.
    const present = await workspace.store.entries(change.trees[side]);
    const tree = await workspace.store.withContents(
      change.trees[side],
      new Map([...marked.filter(([file]) => present.has(file)), ...harness.files]),
    );
    const command = suite ?? (await focusedCommand(workspace, tree, harness.entries, runners, { isDirect: true }));
    if (!command) throw new NoServer('no command is known that runs one of its test files alone');
    return new Server(
      (talk) =>
        run({
          label: 'scenarios',
          command: withVariables(harness, command),
          tree,
          seconds: SERVER_SECONDS,
          talk,
          isUnrecorded: true,
        }),
      code.map((changed) => ({ file: changed.file, lines: linesOn(side, changed) })),
    );
  };
  const [base, patch] = await Promise.all([serverOn('base'), serverOn('patch')]);
  return new Sides({ base, patch }, code, new Set(names), workspace);
}
