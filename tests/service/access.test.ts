import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { cli } from '../support/cli.ts';
import { repository } from '../support/repository.ts';
import { createToken, eventually, freePort, server } from '../support/server.ts';
import { BARE, POST, refused, serve } from './support.ts';

const cookieOf = ({ headers }) => headers['set-cookie'][0].split(';')[0];
const linkIn = (output) => /\/session\/start\S+/.exec(output)![0];

/** Every documented operation but signing in and out and the webhooks, aimed at one run. */
async function operations({ operator }, runId) {
  const { paths } = (await operator('/openapi.json')).json;
  return Object.entries<object>(paths).flatMap(([template, methods]) =>
    Object.keys(methods)
      .filter((method) => (template !== '/session' || method === 'get') && !template.startsWith('/webhooks/'))
      .map((method) => ({
        name: `${method} ${template}`,
        route: template.replace('{runId}', runId).replace(/\{\w+\}/g, 'x'),
        method,
      })),
  );
}

/** The operations that let a caller in, whatever they then make of the request. */
async function openTo(running, runId, headers = {}, query = '') {
  const open: string[] = [];
  for (const { name, route, method } of await operations(running, runId)) {
    const { status } = await running.api(route + query, { method, headers });
    if (status !== 401 && status !== 403) open.push(name);
  }
  return open;
}

const OF_ONE_RUN = [
  '',
  '/artifacts',
  '/events',
  '/event-log',
  '/receipts/{receiptId}',
  '/files',
  '/files/{name}',
  '/sources',
].map((part) => `get /runs/{runId}${part}`);

test('a local caller reads and files text, and nothing foreign counts as local', async () => {
  const running = await serve();
  const { api, file, finished, port, url } = running;
  const runId = await file({ text: 'It breaks' });
  await finished(runId);
  const reads = ['/session', '/runs', '/runs/{runId}/chat', '/projects', '/skills', '/analytics', '/backtests', '/ops'];
  reads.push(
    '/openapi.json',
    '/runs/{runId}/export',
    '/runs/{runId}/delivery',
    '/approvals',
    '/approvals/{approvalId}',
  );
  expect((await openTo(running, runId)).sort()).toEqual(
    [
      ...OF_ONE_RUN,
      ...reads.map((route) => `get ${route}`),
      'post /runs',
      'post /projects/{project}/sources/{source}',
    ].sort(),
  );
  expect(await api('/runs', { json: { text: 'a', commands: { failing: 'false' } } })).toMatchObject(
    refused(403, 'forbidden', 'Supplying commands'),
  );
  for (const headers of [
    { origin: url, host: `localhost:${port}` },
    { host: '[::1]:8000' },
    { 'x-replayx-caller': '{}' },
  ]) {
    expect((await api('/session', { headers })).json).toEqual({ kind: 'local' });
  }
  for (const headers of [
    { host: 'example.test' },
    { host: `localhost.example.test:${port}` },
    { host: '127.0.0.1.example.test' },
    { origin: 'https://example.test' },
    { origin: 'http://127.0.0.1:4311' },
    { origin: 'null' },
    { 'x-forwarded-for': '127.0.0.1' },
    { 'x-forwarded-host': 'localhost' },
    { 'x-real-ip': '127.0.0.1' },
    { forwarded: 'for=127.0.0.1' },
    { via: '1.1 proxy' },
    { authorization: 'Bearer wrong' },
    { authorization: 'Bearer' },
  ]) {
    expect(await openTo(running, runId, headers), JSON.stringify(headers)).toEqual([]);
  }
  expect((await running.operator('/session', { headers: { via: '1.1 proxy' } })).json).toEqual({
    kind: 'operator',
    name: 'ada',
  });
});

test('with a public URL every route needs a token, and a shared link reads one run until it expires', async () => {
  const running = await serve(undefined, ['--public-url', 'https://replayx.example.test/', '--port', await freePort()]);
  const { api, operator, file, finished } = running;
  const [runId, other] = [await file({ text: 'One' }), await file({ text: 'Two' })];
  await Promise.all([runId, other].map(finished));
  expect(await openTo(running, runId)).toEqual([]);
  for (const route of ['/openapi.json', '/nowhere'])
    expect(await api(route)).toMatchObject(refused(401, 'unauthenticated'));

  const share = async (hours) => new URL((await operator(`/runs/${runId}/share`, { json: { hours } })).json.url);
  const { origin, pathname, search } = await share(1);
  expect(origin + pathname).toBe(`https://replayx.example.test/replay/${runId}`);
  expect(await openTo(running, runId, {}, search)).toEqual(['get /session', ...OF_ONE_RUN]);
  expect(await openTo(running, other, {}, search)).toEqual(['get /session']);
  const [, seconds] = search.split('.');
  for (const changed of [search.replace(runId, other), search.replace(`.${seconds}.`, `.${seconds}0.`), `${search}A`]) {
    expect(await api(`/session${changed}`)).toMatchObject(refused(401, 'unauthenticated'));
  }
  const brief = await share(0.0001);
  await eventually(async () => (await api(`/runs/${runId}${brief.search}`)).status).toBe(401);

  const signedIn = await api('/session', { json: { token: running.token }, headers: { origin } });
  expect(signedIn.headers['set-cookie'][0]).toMatch(/HttpOnly; Secure; SameSite=Lax/);
  const plain = { origin: 'http://replayx.example.test:3001', host: 'replayx.example.test:3001' };
  expect(await api('/session', { json: { token: running.token }, headers: plain })).toMatchObject(
    refused(403, 'forbidden', 'only over HTTPS'),
  );
  expect((await operator(`/runs/${runId}/share`, POST)).json.localOnly).toBe(false);
});

test('a server that listens off loopback has no local callers', async () => {
  const { api, operator } = await serve(undefined, ['--host', '0.0.0.0']);
  expect(await api('/runs')).toMatchObject(refused(401, 'unauthenticated'));
  expect((await operator('/runs')).status).toBe(200);
});

test('sessions start from a link or a token, ignore other origins, and end at sign-out or revocation', async () => {
  const { api, page, operator, output, home, token } = await serve();
  const who = async (headers) => (await api('/session', { headers })).json;
  const link = linkIn(output());
  expect((await api('/session', { headers: { authorization: `Bearer ${link.split('=')[1]}` } })).status).toBe(401);
  const followed = await page(link);
  const owner = { cookie: cookieOf(followed) };
  expect(followed).toMatchObject({ status: 303, headers: { location: '/' } });
  expect(await who(owner)).toEqual({ kind: 'operator', name: 'owner' });
  expect(await page(link)).toMatchObject({ status: 401, text: expect.stringContaining('used already') });
  expect((await page(link, { headers: owner })).status).toBe(303);

  const foreign = { origin: 'http://localhost:4311' };
  expect((await api('/intake', { json: { paused: true }, headers: { ...owner, ...foreign } })).status).toBe(401);
  expect(await api('/session', { json: { token }, headers: foreign })).toMatchObject(refused(403, 'forbidden'));
  expect(await api('/session', { json: { token: 'wrong' } })).toMatchObject(refused(401, 'unauthenticated'));
  expect((await api('/session', { method: 'DELETE', headers: owner })).status).toBe(204);
  expect(await who(owner)).toEqual({ kind: 'local' });

  const late = await createToken(home, 'grace');
  const form = (next) => page('/session/start', { body: new URLSearchParams({ token: `${late}\n`, next }).toString() });
  expect((await form('//example.test')).headers.location).toBe('/');
  const signedIn = await form('/ops');
  const grace = { cookie: cookieOf(signedIn) };
  expect([signedIn.headers.location, await who(grace)]).toEqual(['/ops', { kind: 'operator', name: 'grace' }]);

  const replayx = cli(home, { REPLAYX_HOME: home });
  expect((await replayx.json('token', 'list')).operators).toMatchObject([{ name: 'ada' }, { name: 'grace' }]);
  for (const name of ['ada', 'local', 'two words'])
    expect((await replayx.json('token', 'create', name)).status).toBe(2);
  expect((await replayx.run('token', 'revoke', 'grace')).status).toBe(0);
  expect(await who(grace)).toEqual({ kind: 'local' });
  expect((await api('/session', { headers: { authorization: `Bearer ${late}` } })).status).toBe(401);
  expect((await operator('/audit?limit=1')).json.entries).toMatchObject([{ action: 'token.revoke', detail: 'grace' }]);

  const stored = fs.readdirSync(home, { recursive: true, encoding: 'utf8' }).map((name) => path.join(home, name));
  const contents = stored.map((file) => (fs.statSync(file).isFile() ? file + fs.readFileSync(file, 'utf8') : file));
  expect(contents.join()).not.toContain(token);
});

test('a server that cannot start says why', async () => {
  const repo = repository(BARE);
  const { home, port } = await serve(repo);
  const cases = [
    [['--host', '0.0.0.0'], 'with no token'],
    [['--port', port], 'is in use'],
    [['--port', '80a'], '--port: give a whole number'],
    [['--workers', '0'], '--workers: give a whole number'],
    [['--public-url', 'https://example.test/replayx'], '--public-url: give a scheme'],
    [['--public-url', 'example.test'], '--public-url: give a scheme'],
    [['--project', repo], 'is not NAME=DIR'],
    [['--project', `a=${repo}`, '--project', `b=${repo}`], 'given twice'],
    [['--repo', 'nowhere'], 'is not a folder'],
    [['--incidents', 'nowhere.json'], 'does not exist'],
    [[], 'another server is using', { REPLAYX_HOME: home }],
  ] as const;
  for (const [flags, cause, env] of cases) {
    const ended = await cli(repo, env).run('serve', '--api-only', '--engine', 'embedded', '--port', '0', ...flags);
    expect(ended).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(cause) });
  }
});

test('pages are behind the same rules, and learn their caller from the server alone', async () => {
  const { page, operator, file, finished } = await server(['serve', '--repo', repository(BARE)]);
  const [runId, other] = [await file({ text: 'Shared trouble' }), await file({ text: 'Private trouble' })];
  await Promise.all([runId, other].map(finished));
  const remote = { via: '1.1 proxy' };
  const local = await page('/');
  const script = /\/_next\/static\/[^"]+\.js/.exec(local.text)![0];
  expect(local).toMatchObject({ status: 200, text: expect.stringContaining('Private trouble') });
  const claimed = { 'x-replayx-caller': JSON.stringify({ kind: 'operator', name: 'mallory' }) };
  expect((await page('/', { headers: claimed })).text).not.toContain('mallory');
  expect((await page('/', POST)).status).toBe(404);
  for (const route of ['/', `/replay/${runId}`, script, '/"><i>']) {
    const { status, text } = await page(route, { headers: { ...remote, ...claimed } });
    expect([status, text.includes('Operator token'), /trouble|<i>/.test(text)], route).toEqual([401, true, false]);
  }

  const { pathname, search } = new URL((await operator(`/runs/${runId}/share`, POST)).json.url);
  const shared = await page(pathname + search, { headers: remote });
  expect(shared).toMatchObject({ status: 200, text: expect.stringContaining('Shared trouble') });
  const headers = { ...remote, cookie: cookieOf(shared) };
  const statuses = {
    [script]: 200,
    [`/live/${runId}`]: 200,
    [`/api/replayx/runs/${runId}/artifacts`]: 200,
    [`${pathname}?nxtPid=${other}&id=${other}`]: 200,
    '/': 403,
    '/ops': 403,
    [`/replay/${other}`]: 403,
    [`${pathname}/../${other}`]: 403,
    [`/_next/static/../../replay/${other}`]: 403,
    [`/_next/static/..%2f..%2freplay/${other}`]: 403,
  };
  for (const [route, wanted] of Object.entries(statuses)) {
    const { status, text } = await page(route, { headers });
    expect([status, text.includes('Private trouble')], route).toEqual([wanted, false]);
  }
});
