// Runs one package's test program, in that package's folder, and records its tests by name.
import fs from 'node:fs';
import path from 'node:path';
import { claimFolder, openLog, WHOLE_FILE } from '../reports/log.ts';
import type { Log } from '../reports/log.ts';
import { claimRounds } from '../shared/rounds.ts';
import { readText, relay, wantsCoverage } from '../shared/stand-in.ts';
import { coverEach } from './coverage.ts';
import { Output } from './output.ts';
import { testsIn } from './source.ts';

/** The program is built and linked once, and each round is a new process of it. */
async function main(argv: string[]): Promise<number> {
  const [folder, next] = [claimFolder(), claimRounds()];
  for (;;) {
    const status = await runOnce(argv, openLog(folder));
    if (!next?.(status)) return status;
  }
}

async function runOnce([program = '', ...args]: string[], log: Log): Promise<number> {
  const files = fs
    .readdirSync('.')
    .filter((name) => name.endsWith('_test.go'))
    .sort()
    .map((name) => path.resolve(name));
  const declared = new Map(files.flatMap((file) => testsIn(readText(file)).map((name) => [name, file] as const)));
  const output = new Output((name) => declared.get(name));

  log({ type: 'begin', runner: 'go', file: null });
  // The command's own `-v` or `-json` comes later, and wins.
  const status = await relay([program, '-test.v=true', ...args], (line) => (output.read(line), true));
  const tests = output.results();
  for (const test of tests) log({ type: 'test', ...test });
  if (status !== 0 && tests.every((test) => test.status !== 'failed')) {
    const error = output.said || 'The process ended before its tests had finished.';
    log({ type: 'test', file: files[0] ?? null, titles: [WHOLE_FILE], status: 'failed', error });
  }
  // A TestMain may decide to run nothing.
  if (output.isComplete || (status === 0 && tests.length === 0)) log({ type: 'end', file: null });
  if (wantsCoverage()) coverEach([program, ...args], tests);
  return status;
}

void main(process.argv.slice(2)).then((status) => (process.exitCode = status));
