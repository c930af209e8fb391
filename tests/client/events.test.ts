import { getEventListeners, once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createClient } from '../../orchestrator/client/index.ts';
import { HEARTBEAT_MILLISECONDS } from '../../orchestrator/contracts/http.ts';
import { all, failureOf, json, standIn } from './support.ts';

const END = 'event: end\ndata: {}\n\n';
const events = (...numbers) => numbers.map((sequence) => `data: {"sequence":${sequence}}\n\n`).join('');
const open = (response) => response.writeHead(200, { 'content-type': 'text/event-stream' });
const down = (response) => response.writeHead(502).end();

/** A server that treats each connection as the next of `turns` says, and all later ones as the last. */
async function scripted(...turns) {
  const responses = [];
  const server = await standIn((response) => turns[Math.min(responses.push(response), turns.length) - 1](response));
  const follow = (options = {}) => createClient({ url: server.url }).followEvents('run', {}, options);
  return { ...server, responses, follow };
}

test('a stream goes on after its last whole event, whatever cut it, and repeats none', async () => {
  const { follow, asked } = await scripted(
    (response) => open(response).end(`${events(0, 1)}data: {"sequence":2}\n`),
    down,
    (response) => response.destroy(),
    (response) => open(response).end(`${events(1, 2)}:\n\nevent: novel\ndata: text\n\n${events(3)}${END}`),
  );
  const { signal } = new AbortController();
  expect((await all(follow({ signal }))).map(({ sequence }) => sequence)).toEqual([0, 1, 2, 3]);
  expect(asked.map(({ url }) => url!.split('?')[1])).toEqual([undefined, 'after=1', 'after=1', 'after=1']);
  expect(getEventListeners(signal, 'abort')).toEqual([]);
});

test('a character that comes in two parts stays whole', async () => {
  const bytes = Buffer.from(`${events(0)}data: {"sequence":1,"text":"€"}\n\n${END}`);
  const middle = bytes.indexOf('€') + 1;
  const { follow, responses } = await scripted((response) => open(response).write(bytes.subarray(0, middle)));
  const stream = follow();
  await stream.next();
  responses[0].end(bytes.subarray(middle));
  expect(await all(stream)).toEqual([{ sequence: 1, text: '€' }]);
});

test('a slow reader loses nothing that arrived before a cut', async () => {
  const { follow, responses, asked } = await scripted(
    (response) => open(response).write(events(0)),
    (response) => open(response).end(events(1, 2, 3) + END),
  );
  const stream = follow();
  await stream.next();
  responses[0].write(events(1, 2), () => responses[0].destroy());
  await once(responses[0], 'close');
  expect((await all(stream)).map(({ sequence }) => sequence)).toEqual([1, 2, 3]);
  expect(asked).toHaveLength(2);
});

test('a connection that falls silent is replaced', async () => {
  const { follow } = await scripted(
    (response) => open(response).write(events(0)),
    (response) => open(response).end(events(1) + END),
  );
  const stream = follow();
  await stream.next();
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const rest = all(stream);
  await vi.advanceTimersByTimeAsync(0);
  vi.advanceTimersByTime(3 * HEARTBEAT_MILLISECONDS);
  vi.useRealTimers();
  expect(await rest).toEqual([{ sequence: 1 }]);
});

test('it gives up on a refusal, on a server that never answered, and on one that stays away', async () => {
  const cut = (response) => open(response).end(events(0));
  const error = { code: 'unauthenticated', cause: 'Revoked.', next: 'Make another.' };
  const revoked = await scripted(cut, (response) => json(response, 401, { error }));
  expect(await failureOf(all(revoked.follow()))).toMatchObject(error);

  const never = await scripted(down);
  expect(await failureOf(all(never.follow()))).toMatchObject({ status: 502 });
  expect(never.asked).toHaveLength(1);

  const away = await scripted((response) => open(response).write(events(0)));
  const stream = away.follow({ reconnectSeconds: 0.2 });
  await stream.next();
  away.stop();
  expect(await failureOf(all(stream))).toMatchObject({ code: 'unreachable' });

  const other = await scripted((response) => open(response).end('data: hello\n\n'));
  expect(await failureOf(all(other.follow()))).toMatchObject({ code: 'bad_answer' });
});

test('leaving the loop or aborting closes the connection, and no event comes after an abort', async () => {
  const { follow, responses, asked } = await scripted((response) => open(response).write(events(0, 1)));
  for await (const _ of follow()) break;
  for (const read of [1, 2]) {
    const leave = new AbortController();
    const stream = follow({ signal: leave.signal });
    for (let count = 0; count < read; count++) await stream.next();
    const waiting = read === 2 && stream.next();
    leave.abort('enough');
    expect(await failureOf(waiting || stream.next())).toBe('enough');
  }
  expect(await failureOf(follow({ signal: AbortSignal.abort('early') }).next())).toBe('early');
  expect(asked).toHaveLength(3);
  await expect.poll(() => responses.every(({ closed }) => closed), { timeout: 30_000 }).toBe(true);
});

test('an abort ends the wait for a server that is away', async () => {
  const leave = new AbortController();
  const { follow } = await scripted(
    (response) => open(response).end(),
    (response) => down(response).on('close', () => setTimeout(() => leave.abort('enough'), 50)),
  );
  expect(await failureOf(all(follow({ signal: leave.signal })))).toBe('enough');
});
