import fs from 'node:fs';
import http from 'node:http';
import { expect, test } from 'vitest';
import { createClient, ReplayXError } from '../../dist/client.mjs';
import { serve } from '../service/support.ts';
import { runFile } from '../support/server.ts';
import { all, failureOf, standIn } from './support.ts';

/** Serves the server under `/tools`, and breaks each stream of events off in the middle of its fourth. */
const flakyProxy = (port) =>
  standIn((response, request) => {
    const { method, headers, url = '' } = request;
    if (!url.startsWith('/tools/api/')) return void response.writeHead(404).end();
    const onward = http.request({ host: '127.0.0.1', port, method, headers, path: url.slice('/tools'.length) });
    request.pipe(onward).on('response', (answer) => {
      response.writeHead(answer.statusCode!, answer.headers);
      if (answer.headers['content-type'] !== 'text/event-stream') return void answer.pipe(response);
      let seen = '';
      answer.on('end', () => response.end());
      answer.on('data', (chunk) => {
        const sent = seen.length;
        seen += chunk.toString('latin1');
        const fourth = [...seen.matchAll(/"sequence"/g)][3]?.index;
        if (!fourth) return void response.write(chunk);
        answer.removeAllListeners('data').removeAllListeners('end').destroy();
        response.write(seen.slice(sent, Math.max(sent, fourth)), 'latin1', () => response.destroy());
      });
    });
  });

test('the built client has a method for each route, and works through a proxy that has a path and cuts streams', async () => {
  const { port, token, home } = await serve();
  const proxy = await flakyProxy(port);
  const client = createClient({ url: `${proxy.url}/tools/`, token });

  const { paths } = await client.describeApi();
  const forTokens = Object.values<object>(paths)
    .flatMap((methods) => Object.values(methods))
    .filter(({ security }) => security.some((need) => 'token' in need));
  expect(new Set(Object.keys(client))).toEqual(new Set(forTokens.map(({ operationId }) => operationId)));

  const file = () => client.createRun({ text: 'Größe & "weight" are wrong' }, { idempotencyKey: 'once' });
  const { runId } = await file();
  const followed = await all(client.followEvents(runId));
  expect(followed).toEqual((await client.readEvents(runId)).events);
  expect(followed.at(-1)).toMatchObject({ type: 'run.finished', outcome: 'needs_repro' });
  expect(proxy.asked.filter(({ url }) => url!.includes('/events')).length).toBeGreaterThan(2);
  expect(await all(client.followEvents(runId, { after: followed.at(-2).sequence }))).toEqual(followed.slice(-1));
  expect(await file()).toMatchObject({ runId });

  expect(await client.listRuns()).toMatchObject({ total: 1, runs: [{ runId, state: 'finished' }] });
  expect(await client.listRuns({ q: 'Größe & weight', archived: false, limit: 1, cursor: undefined })).toMatchObject({
    total: 1,
  });
  expect(await client.archiveRun(runId)).toMatchObject({ archived: true });
  expect(await client.listRuns()).toMatchObject({ total: 0 });
  expect(await client.archiveRun(runId, { archived: false })).toMatchObject({ archived: false });
  expect(await client.setIntake({ paused: false })).toEqual({ all: false, projects: [] });
  expect(await client.readCaller()).toEqual({ kind: 'operator', name: 'ada' });
  expect(await client.exportRun(runId)).toMatch(/^<!doctype html>/i);
  for (const { name } of (await client.listFiles(runId)).files) {
    expect(Buffer.from(await client.readFile(runId, name)), name).toEqual(fs.readFileSync(runFile(home, runId, name)));
  }
  // Each of these would throw if its answer lacked a field that the client looks for.
  for (const name of ['readArtifacts', 'readSources', 'readChat', 'readDelivery', 'shareRun'])
    await client[name](runId);
  for (const name of [
    'listApprovals',
    'listProjects',
    'listSkills',
    'listBacktests',
    'readAnalytics',
    'readOps',
    'readAudit',
  ])
    await client[name]();

  const refusal = await failureOf(client.cancelRun(runId));
  expect(refusal).toBeInstanceOf(ReplayXError);
  expect(refusal).toMatchObject({ code: 'conflict', status: 409, message: `${refusal.cause} ${refusal.next}` });
  expect(await failureOf(client.readRun(`${runId}/files`))).toMatchObject({ code: 'not_found' });
  expect(await failureOf(all(client.followEvents('nothing')))).toMatchObject({ code: 'not_found', status: 404 });
  expect(await failureOf(client.listRuns({ limit: 0 }))).toMatchObject({
    code: 'invalid',
    cause: expect.stringMatching(/^limit/),
  });
  expect(await failureOf(createClient({ url: `${proxy.url}/tools`, token: 'made-up' }).listRuns())).toMatchObject({
    code: 'unauthenticated',
    cause: 'The token is wrong, or was revoked.',
    next: 'Make one with `replayx token create NAME`.',
  });
});

test('the built client imports nothing, and holds no schema', () => {
  const code = fs.readFileSync(new URL('../../dist/client.mjs', import.meta.url), 'utf8');
  expect(code).not.toMatch(/^import |\brequire\(|zod/m);
  expect(code.length).toBeLessThan(50_000);
});
