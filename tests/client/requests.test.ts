import { inspect } from 'node:util';
import { expect, test } from 'vitest';
import { createClient } from '../../orchestrator/client/index.ts';
import { ROUTE_LIST } from '../../orchestrator/contracts/routes.ts';
import { failureOf, json, standIn } from './support.ts';

const TOKEN = 'made-up-token';
const PAGE = { runs: [], total: 0, archivedMatches: 0, nextCursor: null };
const everythingIn = (value) => inspect(value, { showHidden: true, depth: null });

test('no route has both a query and a body, since a method takes one', () => {
  expect(ROUTE_LIST.filter(([, { query, body }]) => query && body)).toEqual([]);
});

test('an address may have a path and a last slash, and a token a line break after it', async () => {
  const { url, asked } = await standIn((response) => json(response, 200, PAGE));
  for (const end of ['', '/', '/api/replayx/', '/a/b', '/a/b/']) await createClient({ url: url + end }).listRuns();
  await createClient({ url: new URL(url), token: `${TOKEN}\n` }).listRuns();
  const prefixes = asked.map((request) => request.url!.replace('/api/replayx/runs', ''));
  expect(prefixes).toEqual(['', '', '', '/a/b', '/a/b', '']);
  expect(asked.slice(-2).map(({ headers }) => headers.authorization)).toEqual([undefined, `Bearer ${TOKEN}`]);
});

test('a parameter stays in its place in the path', async () => {
  const { url, asked } = await standIn((response) => response.writeHead(200, { 'content-type': 'text/plain' }).end());
  const client = createClient({ url });
  await client.readFile('a/b?c', 'logs/50% #1..txt');
  for (const [runId, name] of [
    ['', 'a'],
    ['..', 'a'],
    [undefined, 'a'],
    ['a', '../../b'],
    ['a', '/b'],
  ]) {
    expect(await failureOf(client.readFile(runId, name))).toMatchObject({ code: 'invalid', status: null });
  }
  expect(asked.map((request) => request.url)).toEqual(['/api/replayx/runs/a%2Fb%3Fc/files/logs/50%25%20%231..txt']);
});

test("a newer server's fields, values and error codes pass through", async () => {
  const page = { ...PAGE, runs: [{ runId: 'a', outcome: 'novel', colour: 'red' }], more: true };
  const error = { code: 'novel', cause: 'Not today.', next: 'Ask tomorrow.', more: true };
  const { url } = await standIn((response, { method }) =>
    json(response, ...(method === 'GET' ? [200, page] : [418, { error }])),
  );
  expect(await createClient({ url }).listRuns()).toEqual(page);
  const { more: _, ...known } = error;
  expect(await failureOf(createClient({ url }).cancelRun('a'))).toMatchObject({ ...known, status: 418 });
});

test.each([
  ['a page', 200, 'text/html', '<p>Sign in</p>', 'another program'],
  ["a proxy's error", 502, 'text/html', '<p>Bad gateway</p>', '502'],
  ["another API's error", 404, 'application/json', '{"error":"no"}', '404'],
  ["another API's answer", 200, 'application/json', '{"items":[]}', 'no `runs`'],
  ['broken JSON', 200, 'application/json', '{"runs":', 'not JSON'],
])('%s is not taken for an answer', async (_name, status, type, body, words) => {
  const { url } = await standIn((response) => response.writeHead(status, { 'content-type': type }).end(body));
  const error = await failureOf(createClient({ url }).listRuns());
  expect(error).toMatchObject({ code: 'bad_answer', status, cause: expect.stringContaining(words) });
});

test('a server that is gone, or breaks off, is unreachable, and an aborted call throws the reason', async () => {
  const leave = new AbortController();
  const { url, stop } = await standIn((response, request) => {
    response.writeHead(200, { 'content-type': 'application/json' });
    response.write('{', () => (request.url!.endsWith('/ops') ? leave.abort('enough') : response.destroy()));
  });
  const client = createClient({ url });
  expect(await failureOf(client.readOps({ signal: leave.signal }))).toBe('enough');
  expect(await failureOf(client.listRuns())).toMatchObject({ code: 'unreachable' });
  stop();
  expect(await failureOf(client.listRuns())).toMatchObject({
    code: 'unreachable',
    status: null,
    cause: expect.stringContaining(url),
  });
});

test('a redirect is not followed', async () => {
  const other = await standIn((response) => json(response, 200, PAGE));
  const { url } = await standIn((response) => response.writeHead(307, { location: `${other.url}/?t=${TOKEN}` }).end());
  const client = createClient({ url, token: TOKEN });
  for (const call of [() => client.createRun({ text: 'a' }), () => client.followEvents('a').next()]) {
    const error = await failureOf(call());
    expect(error).toMatchObject({ code: 'bad_answer', status: 307, cause: expect.stringContaining(other.url) });
    expect(everythingIn(error)).not.toContain(TOKEN);
  }
  expect(other.asked).toEqual([]);
});

test('the token is in no error, whoever repeats it and wherever it was given', async () => {
  const { url } = await standIn((response, { headers: { authorization } }) =>
    json(response, 401, {
      error: { code: 'forbidden', cause: `Not ${authorization}.`, next: `Drop ${authorization}.` },
    }),
  );
  const client = createClient({ url, token: TOKEN });
  const errors = [await failureOf(client.listRuns())];
  expect(errors[0].cause).toBe('Not Bearer [token].');
  for (const options of [
    { url, token: `${TOKEN}\nmore` },
    { url: TOKEN, token: url },
    { url: url.replace('//', `//ada:${TOKEN}@`) },
    { url: `${url}?token=${TOKEN}` },
  ]) {
    errors.push(await failureOf(Promise.resolve(options).then(createClient)));
    expect(errors.at(-1)).toMatchObject({ code: 'invalid' });
  }
  expect(everythingIn([client, errors])).not.toContain(TOKEN);
});
