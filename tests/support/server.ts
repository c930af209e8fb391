import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { execaNode } from 'execa';
import { expect, onTestFinished } from 'vitest';
import { NO_EXTRA_CA } from './cli.ts';
import { ROOT, scratch } from './repository.ts';

const CLI = path.join(ROOT, 'dist/cli.mjs');

/** Waits for a condition with no deadline of its own, as the machine may be busy. */
export const eventually = (look, interval = 50) => expect.poll(look, { timeout: 90_000, interval });

export async function createToken(home, name = 'ada') {
  return (await execaNode(CLI, ['token', 'create', name], { env: { ...NO_EXTRA_CA, REPLAYX_HOME: home } })).stdout;
}

/**
 * Starts `replayx ARGS` on a free port with the embedded engine, and stops it when the test ends.
 * `api(path, options)` calls it as a local caller, and `operator(path, options)` with the token of "ada".
 */
export async function server(args, { home = scratch(), token = '', env = {}, command = [process.execPath, CLI] } = {}) {
  token ||= await createToken(home);
  const [name, ...flags] = args;
  const child = spawn(command[0], [...command.slice(1), name, '--port', '0', '--engine', 'embedded', ...flags], {
    env: { ...process.env, ...NO_EXTRA_CA, REPLAYX_HOME: home, TMPDIR: scratch(), ...env },
  });
  const exited = once(child, 'exit');
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => (child.kill(signal), exited);
  onTestFinished(() => stop().then(() => undefined));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  await eventually(() => output.includes('Sign in') || child.exitCode !== null).toBe(true);
  if (child.exitCode !== null) throw new Error(`The server did not start:\n${output}`);

  const port = flags.includes('--port') ? flags[flags.indexOf('--port') + 1] : /localhost:(\d+)/.exec(output)?.[1];
  if (!port) throw new Error('The server printed no port. With --public-url, pass --port too.');
  const url = `http://localhost:${port}`;
  const page = (route, options = {}) => send(port, route, options);
  const api = (route, options = {}) => page(`/api/replayx${route}`, options);
  const operator = (route, options: Options = {}) =>
    api(route, { ...options, headers: { authorization: `Bearer ${token}`, ...options.headers } });
  const read = async (runId) => (await operator(`/runs/${runId}`)).json;
  async function finished(runId) {
    // Each look makes the server read the run, which takes time from the run itself.
    await eventually(async () => (await read(runId)).state, 250).toMatch(/finished|damaged/);
    return read(runId);
  }
  async function file(json) {
    const answer = await operator('/runs', { json });
    expect(answer).toMatchObject({ status: 201 });
    return answer.json.runId;
  }
  return { url, port, home, token, child, output: () => output, stop, page, api, operator, read, finished, file };
}

interface Options {
  method?: string;
  headers?: Record<string, string>;
  json?: unknown;
  body?: string | Uint8Array;
}

/** Unlike `fetch`, this sends any header and any path as it is given. */
async function send(port, route, { json, body = JSON.stringify(json), headers, method }: Options) {
  const request = http.request({
    host: '127.0.0.1',
    port,
    path: route,
    agent: false,
    method: method ?? (body === undefined ? 'GET' : 'POST'),
    headers: { ...(body !== undefined && { 'content-type': 'application/json' }), ...headers },
  });
  const [response] = await once(request.end(body), 'response');
  const content = await text(response);
  const isJson = content !== '' && response.headers['content-type']?.startsWith('application/json');
  return { status: response.statusCode, headers: response.headers, text: content, json: isJson && JSON.parse(content) };
}

export { freePort } from './free-port.ts';

export const runFile = (home, runId, name) => path.join(home, 'artifacts', runId, name);
export const readRunFile = (home, runId, name) => fs.readFileSync(runFile(home, runId, name), 'utf8');
