import { once } from 'node:events';
import http from 'node:http';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { runProcess } from '../../orchestrator/workspace/process.ts';
import { has } from '../support/programs.ts';
import { ROOT, scratch, write } from '../support/repository.ts';
import { SERVER } from './support.ts';

async function check(files, plan) {
  const cwd = scratch();
  const defaults = {
    port: null,
    load: [{ method: 'GET', target: '/books?id=1' }],
    count: 64,
    route: null,
    errorRate: 0,
    latency: null,
    fingerprint: null,
  };
  write(cwd, { ...files, 'plan.json': JSON.stringify({ ...defaults, ...plan }) });
  const options = {
    cwd,
    env: { PATH: process.env.PATH },
    outputFile: path.join(cwd, 'out'),
    seconds: 110,
    signal: new AbortController().signal,
  };
  const { exitCode, output } = await runProcess(
    [process.execPath, path.join(ROOT, 'dist/probe/load.cjs'), 'plan.json'],
    options,
  );
  return { exitCode, last: output.toString().trim().split('\n').at(-1) };
}

test('a slow route fails the check only above its limit', async () => {
  const files = {
    'server.js': SERVER,
    'books.js': 'exports.describe = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 6);',
  };
  const plan = (limit) => ({
    start: 'node server.js',
    symptom: 'latency',
    route: 'GET /{shelf}',
    latency: { share: 0.5, usual: 1, limit },
  });
  expect(await Promise.all([4, 9000].map((limit) => check(files, plan(limit))))).toEqual([
    { exitCode: 1, last: 'LatencyShiftError: requests have become slower' },
    { exitCode: 0, last: 'The symptom is not there.' },
  ]);
});

const python = (keep) => `import os
from http.server import BaseHTTPRequestHandler, HTTPServer
kept = []
class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        kept.append(os.urandom(200_000))
        del kept[:-${keep}]
        self.send_response(200)
        self.end_headers()
HTTPServer(('127.0.0.1', int(os.environ['PORT'])), Handler).serve_forever()
`;

test.skipIf(process.platform !== 'linux' || !has('python3'))(
  "another runtime's leak is measured from outside",
  async () => {
    const results = [1000, 2].map((keep) =>
      check({ 'app.py': python(keep) }, { start: 'python3 app.py', symptom: 'memory' }),
    );
    expect((await Promise.all(results)).map(({ exitCode }) => exitCode)).toEqual([1, 0]);
  },
);

test('nothing is sent to a port that was open before the service started', async () => {
  const requests = [];
  const deployment = http.createServer((request, response) => (requests.push(request.url), response.end()));
  await once(deployment.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void deployment.close());
  const result = await check(
    {},
    { start: 'true', symptom: 'errors', port: (deployment.address() as { port: number }).port },
  );
  expect([result, requests]).toEqual([{ exitCode: 126, last: expect.stringContaining('was in use') }, []]);
});
