// The `serve` command that a service runs, in a form that needs no shell and no working folder.
import fs from 'node:fs';
import path from 'node:path';
import type { Command } from 'commander';
import type { Stop } from '../../contracts/common.ts';
import { OperatorError } from '../../contracts/errors.ts';
import { CLI_FILE } from '../../contracts/installation.ts';
import type { ServedProject } from '../../service/projects.ts';
import type { ProjectFlags } from '../long-running.ts';
import { lastingPath, privateFile, variablesFor } from './environment.ts';
import type { Job } from './managers/manager.ts';

/** Where npx, pnpm, Yarn and Bun unpack a package to run it once. */
const PASSING_INSTALLATION = /\/(_npx|pnpm[^/]*\/dlx|dlx-\d+|bunx-[^/]+)\/.*node_modules\//;
const NOT_PASSED_ON = ['repo', 'project', 'incidents', 'print', 'signInLink'];

export function jobFor(command: Command, projects: ServedProject[], home: string): Job {
  const { project, incidents } = command.opts<ProjectFlags>();
  const flags = command.options.flatMap((option) => {
    const [name, flag] = [option.attributeName(), option.long ?? ''];
    const value: unknown = command.getOptionValue(name);
    if (NOT_PASSED_ON.includes(name) || value === undefined) return [];
    return typeof value === 'string' ? [flag, value] : [flag];
  });
  const job = {
    command: [
      lastingNode(),
      `--env-file-if-exists=${privateFile(home)}`,
      CLI_FILE,
      'serve',
      ...projects.flatMap(({ name, dir }) => (project ? ['--project', `${name}=${dir}`] : ['--repo', dir])),
      ...(incidents ? ['--incidents', ...incidents.map((file) => path.resolve(file))] : []),
      ...flags,
      // Administrators and log collectors can read a service's output.
      '--no-sign-in-link',
    ],
    variables: variablesFor(home),
  };
  const unwritable = [...job.command, ...Object.values(job.variables)].find((text) => /\p{Cc}/u.test(text));
  if (unwritable === undefined) return job;
  throw new OperatorError(
    `${JSON.stringify(unwritable)} holds a control character, which a service's file cannot.`,
    'Rename that folder, or change that variable.',
  );
}

/** What the job gives to a flag of `serve`. */
export const flagOf = ({ command }: Job, flag: string): string | undefined =>
  command.find((_, at) => command[at - 1] === flag);

/** Why a service of this installation would not last. */
export function whyPassing(cli = CLI_FILE): Stop | null {
  if (!PASSING_INSTALLATION.test(cli)) return null;
  return {
    cause: `This ReplayX runs from a temporary cache, as under npx, and a service would break when that is cleared: ${cli}`,
    next: 'Install ReplayX for good, as with `npm install --global`, and run `replayx service install` from there.',
  };
}

/** Node's real path may name its version, and goes with an upgrade. A link to it on PATH stays. */
function lastingNode(): string {
  const found = lastingPath()
    .filter((folder) => path.isAbsolute(folder) && !folder.includes('node_modules'))
    .map((folder) => path.join(folder, 'node'))
    .find((file) => fs.existsSync(file) && fs.realpathSync(file) === process.execPath);
  return found ?? process.execPath;
}
