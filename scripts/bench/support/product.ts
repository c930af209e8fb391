// The built product, as the benchmarks start it.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa, execaNode } from 'execa';
import { API_ROOT, Created, RunPage } from '../../../orchestrator/contracts/api.ts';
import type { CreateRun } from '../../../orchestrator/contracts/api.ts';
import { CLI_FILE } from '../../../orchestrator/contracts/installation.ts';
import { timed } from '../measure.ts';

interface Server {
  url: string;
  /** How long it took to start. */
  milliseconds: number;
  megabytes: () => Promise<number>;
  stop: () => Promise<unknown>;
}

const stops = new Set<Server['stop']>();

/** Runs a benchmark in a folder of its own, then stops its servers and removes the folder. */
export async function inScratch(work: (temp: string) => Promise<void>): Promise<void> {
  const temp = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'replayx-bench-')));
  try {
    await work(temp);
  } finally {
    await Promise.all([...stops].map((stop) => stop()));
    stops.clear();
    fs.rmSync(temp, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** A command's standard output. It must exit 0. */
export const cli = async (home: string, ...args: string[]): Promise<string> =>
  (await execaNode(CLI_FILE, args, { nodeOptions: [], env: { REPLAYX_HOME: home } })).stdout;

export const timeBareNode = (): Promise<number> => timed(9, () => execa(process.execPath, ['-e', '0']));

/** What its stopped runs leave behind goes in the folder above `home`. */
export async function serve(home: string, flags: string[], variables: Record<string, string> = {}): Promise<Server> {
  const started = performance.now();
  const env = { ...variables, REPLAYX_HOME: home, TMPDIR: path.dirname(home) };
  const args = ['serve', '--engine', 'embedded', '--port', '0', ...flags];
  const server = execaNode(CLI_FILE, args, { nodeOptions: [], env, reject: false });
  const stop = () => (server.kill(), server.stdout.resume(), server);
  stops.add(stop);
  const megabytes = async () => Number((await execa('ps', ['-o', 'rss=', '-p', String(server.pid)])).stdout) / 1024;
  for await (const line of createInterface(server.stdout)) {
    const url = /^ReplayX is at (.*)/.exec(line)?.[1];
    if (url) return { url, stop, megabytes, milliseconds: performance.now() - started };
  }
  throw new Error(`The server did not start: ${(await server).stderr}`);
}

export async function ask(url: string, request?: RequestInit): Promise<string> {
  const response = await fetch(url, request);
  const text = await response.text();
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${text}`);
  return text;
}

export async function createRun(url: string, input: CreateRun): Promise<string> {
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(input) };
  return Created.parse(JSON.parse(await ask(`${url}${API_ROOT}/runs`, request))).runId;
}

export const countRuns = async (url: string, query = ''): Promise<number> =>
  RunPage.parse(JSON.parse(await ask(`${url}${API_ROOT}/runs${query}`))).total;

export async function until(what: string, holds: () => boolean | Promise<boolean>): Promise<void> {
  const deadline = Date.now() + 300_000;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`Five minutes passed without ${what}.`);
    await sleep(50);
  }
}
