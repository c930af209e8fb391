import { expect, onTestFinished, test, vi } from 'vitest';
import { messagesOf } from '../../dashboard/client/notifications/messages.ts';
import { look, Unanswered } from '../../dashboard/client/notifications/news.ts';

const ACTION = { kind: 'issue', repository: 'acme/shop', title: 'Ten\nitems \u202ecost more' };

/** The lists of a server whose clock stands at minute 30. `tell` looks once, and gives the notifications. */
function lists() {
  const runs = new Map();
  const approvals: object[] = [];
  vi.stubGlobal('fetch', async (address) => {
    const { pathname, searchParams } = new URL(address, 'http://localhost');
    const { state, cursor = 'z', limit } = Object.fromEntries(searchParams);
    const rest = [...runs.values()]
      .filter((run) => run.runId < cursor && (!state || run.state === state))
      .sort((a, b) => b.runId.localeCompare(a.runId));
    const page = rest.slice(0, Number(limit));
    const nextCursor = rest.length > page.length ? page.at(-1)?.runId : null;
    const name = pathname.split('/').at(-1) ?? '';
    const body = { approvals: { approvals }, runs: { runs: page, nextCursor } }[name] ?? runs.get(name);
    return Response.json(body ?? {}, { status: body ? 200 : 404, headers: { date: 'Fri, 01 Jan 2027 00:30:00 GMT' } });
  });
  onTestFinished(() => void vi.unstubAllGlobals());
  let seen: Parameters<typeof look>[0] = null;
  return {
    runs,
    approvals,
    put: (minute, state, more = {}) => {
      const row = { runId: `r${minute}`, title: `Report ${minute}`, createdAt: `2027-01-01T00:${minute}:00.000Z` };
      runs.set(row.runId, { ...row, state, outcome: state === 'finished' ? 'rejected' : null, reach: null, ...more });
    },
    tell: async () => {
      const found = await look(seen);
      seen = found.seen;
      return messagesOf(found.news);
    },
  };
}

test('a run is told of once when it finishes, however old it is, and never one that had finished before', async () => {
  const { runs, put, tell } = lists();
  put(10, 'queued');
  for (let minute = 11; minute < 25; minute++) put(minute, 'finished');
  for (const minute of [25, 26, 27]) put(minute, 'running');
  expect(await tell()).toEqual([]);

  put(10, 'finished', { outcome: 'passed', reach: 'checks', doubts: 2 });
  put(25, 'finished', { outcome: 'cancelled' });
  runs.delete('r26');
  put(27, 'damaged');
  // This one comes from the archive or from a backup.
  put(29, 'finished');
  expect(await tell()).toMatchObject([
    { title: 'Passed, 2 doubts', body: expect.stringMatching(/^Report 10\nchecked by/), page: '/replay/r10' },
  ]);
  expect(await tell()).toEqual([]);

  for (let minute = 31; minute < 55; minute++) put(minute, 'finished');
  expect(await tell()).toMatchObject([{ title: '24 runs have finished', page: '/' }]);
  expect(await tell()).toEqual([]);
});

test('an approval is told of once when it starts to wait', async () => {
  const { approvals, tell } = lists();
  const add = (id, state, runId) => approvals.push({ id, state, runId, action: ACTION });
  add('old', 'pending', 'r1');
  expect(await tell()).toEqual([]);
  add('new', 'pending', 'r2');
  add('used', 'approved', 'r3');
  add('of no run', 'pending', null);
  expect(await tell()).toMatchObject([
    { title: 'Waits for approval', body: 'File an issue in acme/shop\nTen items \\u202ecost more', page: '/replay/r2' },
    { page: '/' },
  ]);
  expect(await tell()).toEqual([]);
});

test('an answer that breaks off counts as none, so that the watch goes on', async () => {
  const { tell } = lists();
  vi.stubGlobal('fetch', async () => new Response('{"approvals":['));
  await expect(tell()).rejects.toBeInstanceOf(Unanswered);
});
