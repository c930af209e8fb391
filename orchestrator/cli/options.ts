// What the definitions of commands share.
import { InvalidArgumentError, Option } from 'commander';

export const RUN_NAME = 'a run id or its start, an incident id, or "last"';

export const json = (): Option => new Option('--json', 'print one JSON object on standard output');
export const repo = (): Option => new Option('--repo <dir>', "the project's folder, in a git repository (default: .)");

/** An action that loads a command, runs it, and takes its result as the exit status. */
export function lazily<A extends unknown[]>(load: () => Promise<(...args: A) => number | Promise<number>>) {
  return async (...args: A): Promise<void> => {
    process.exitCode = await (await load())(...args);
  };
}

export function parseCount(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError('Give a whole number from 1 on.');
}
