// For the probes that start a runner and read what it prints.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import type { ProbeRecord } from '../../workspace/records.ts';
import { HELD_OPTIONS } from '../reports/log.ts';

const DRAIN_MILLISECONDS = 1000;
/** Each test's coverage takes a process of its own. */
export const MOST_COVERED_TESTS = 300;

/** The command's own variables, for the runner. */
export const runnerEnvironment = (): NodeJS.ProcessEnv => ({
  ...process.env,
  NODE_OPTIONS: process.env[HELD_OPTIONS] || undefined,
});

/** Runs a program and passes on its output, but for the lines that `onLine` answers with false. Gives its exit code. */
export function relay(argv: string[], onLine: (line: string) => boolean): Promise<number> {
  // One pipe for both streams keeps their order.
  const child = spawn('/bin/sh', ['-c', 'exec "$@" 2>&1', 'sh', ...argv], {
    env: runnerEnvironment(),
    stdio: ['inherit', 'pipe', 'inherit'],
  });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGQUIT'] as const) process.on(signal, () => child.kill(signal));
  const decoder = new StringDecoder();
  let rest = '';
  child.stdout.on('data', (chunk: Buffer) => {
    const [first = '', ...others] = decoder.write(chunk).split('\n');
    const lines = [rest + first, ...others];
    rest = lines.pop() ?? '';
    process.stdout.write(lines.flatMap((line) => (onLine(line) ? `${line}\n` : [])).join(''));
  });
  // A server that a test left running holds the pipe open. What was written before the end is read first.
  child.on('exit', () => setTimeout(() => setImmediate(() => child.stdout.destroy()), DRAIN_MILLISECONDS).unref());
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.on('close', (code, signal) => {
      if (rest && onLine(rest)) process.stdout.write(rest);
      resolve(code ?? 128 + (signal ? os.constants.signals[signal] : 0));
    });
  });
}

/** Empty for a file that is not there. */
export const readText = (file: string): string =>
  fs.statSync(file, { throwIfNoEntry: false })?.isFile() ? fs.readFileSync(file, 'utf8') : '';

export const wantsCoverage = (): boolean => Boolean(process.env.REPLAYX_LINES && process.env.REPLAYX_RECORDS);

export function record(...records: ProbeRecord[]): void {
  const file = path.join(process.env.REPLAYX_RECORDS ?? '', `${process.pid}-runner.jsonl`);
  fs.appendFileSync(file, records.map((one) => `${JSON.stringify(one)}\n`).join(''));
}

/** Records the lines that one test ran, by absolute file. `functionAt` finds the line that starts a function. */
export function recordLines(
  whose: { test: string; part?: 'load' },
  ran: Map<string, number[]>,
  functionAt: RegExp,
): void {
  const files = [...ran].map(([file, numbers]): ProbeRecord => {
    let name = '';
    const lines = readText(file).split('\n');
    const names = lines.map((line) => (name = functionAt.exec(line)?.[1] ?? name));
    const isCode = (line: number) => !/^[\s{}()[\],;]*(\/\/.*)?$/.test(lines[line - 1] ?? '');
    const places = [...new Set(numbers)].filter(isCode);
    return { type: 'lines', ...whose, file, places: places.map((line) => [line, names[line - 1] ?? '', null]) };
  });
  record(...files);
}
