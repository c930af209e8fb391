import { expect, test } from 'vitest';
import { cli, SHOP, withoutSandbox } from '../support/cli.ts';
import { repository } from '../support/repository.ts';
import { eventually, readRunFile, server } from '../support/server.ts';
import { BARE, COMMANDS, hanging, POST, refused, serve, workersOf } from './support.ts';

/** The server-sent messages of a stream, as they come. */
async function* messages(url, headers = {}) {
  const response = await fetch(url, { headers });
  let rest = '';
  for await (const chunk of response.body!.pipeThrough(new TextDecoderStream())) {
    const blocks = (rest + chunk).split('\n\n');
    rest = blocks.pop()!;
    const all = blocks.map((block) => Object.fromEntries(block.split('\n').map((line) => line.split(/: (.*)/, 2))));
    yield* all.filter(({ data }) => data);
  }
}

test('a killed server resumes its runs, and a stream goes on from its last event', async () => {
  const repo = repository(SHOP);
  const first = await serve(repo, ['--workers', '1']);
  const { home, token } = first;
  const keyed = { json: { text: 'Second' }, headers: { 'idempotency-key': 'k' } };
  const runId = await first.file({ text: 'Ten items cost 100', commands: COMMANDS });
  const waiting = (await first.api('/runs', keyed)).json.runId;
  const heard: Record<string, string>[] = [];
  for await (const message of messages(`${first.url}/api/replayx/runs/${runId}/events`)) {
    heard.push(message);
    if (JSON.parse(message.data).phase === 'repro') break;
  }
  await first.stop('SIGKILL');

  const second = await serve(repo, [], { home, token });
  const resumed = messages(`${second.url}/api/replayx/runs/${runId}/events`, { 'last-event-id': heard.at(-1)!.id });
  for await (const message of resumed) {
    heard.push(message);
    if (message.data.includes('run.finished')) expect(await second.read(runId)).toMatchObject({ state: 'finished' });
  }
  expect(heard.pop()).toMatchObject({ event: 'end' });
  expect(heard.map(({ data }) => `${data}\n`).join('')).toBe(readRunFile(home, runId, 'events.jsonl'));
  expect(heard.map(({ id }) => Number(id))).toEqual([...heard.keys()]);
  expect(await second.read(runId)).toMatchObject({
    cause: expect.stringContaining('price.js:2'),
    verification: { status: 'intact' },
  });
  expect(await second.finished(waiting)).toMatchObject({ outcome: 'needs_repro' });
  expect((await second.api('/runs', keyed)).json.runId).toBe(waiting);
  expect((await second.api(`/runs/${runId}/events?after=${heard.length - 2}`)).text.match(/^id: /gm)).toHaveLength(1);
});

test.each(['SIGKILL', 'SIGINT'] as const)(
  'commands end with the server on %s, and the run is not cancelled',
  async (signal) => {
    const { report, started, gone } = hanging();
    const { file, stop, home } = await serve(undefined, [], { env: withoutSandbox() });
    const runId = await file(report);
    await started();
    expect(await stop(signal)).toEqual(signal === 'SIGINT' ? [0, null] : [null, signal]);
    await gone();
    const show = () => cli(home, { REPLAYX_HOME: home }).json('show', runId);
    expect(await show()).toMatchObject({ outcome: null, finishedPhases: ['intake', 'skill-match'] });
  },
);

test('the queue is bounded, and running and waiting runs can be cancelled', async () => {
  const { report, started, gone } = hanging();
  const { api, operator, file, finished, read } = await serve(undefined, ['--workers', '1', '--queue', '2']);
  const running = await file(report);
  await started();
  const burst = await Promise.all([1, 2, 3, 4, 5].map((n) => api('/runs', { json: { text: `Report ${n}` } })));
  expect(burst.map(({ status }) => status).sort((a, b) => a - b)).toEqual([201, 201, 429, 429, 429]);
  expect(burst.find(({ status }) => status === 429)).toMatchObject({
    ...refused(429, 'queue_full'),
    headers: { 'retry-after': '30' },
  });
  const { queue } = (await api('/ops')).json;
  expect(queue).toMatchObject({ workers: 1, depth: 2, running: [{ runId: running, state: 'running', outcome: null }] });
  const [next, last] = queue.waiting.map(({ runId }) => runId);
  expect(await read(last)).toMatchObject({ state: 'queued', queuePosition: 2, verification: { status: 'unsealed' } });
  for (const action of ['retry', 'archive']) {
    expect(await operator(`/runs/${running}/${action}`, POST)).toMatchObject(refused(409, 'conflict', 'is running'));
  }

  await operator(`/runs/${last}/cancel`, POST);
  expect(await finished(last)).toMatchObject({ outcome: 'cancelled', verification: { status: 'intact' } });
  expect(await read(next)).toMatchObject({ state: 'queued', queuePosition: 1 });
  await operator(`/runs/${running}/cancel`, POST);
  expect(await finished(running)).toMatchObject({ outcome: 'cancelled' });
  await gone();
  expect(await finished(next)).toMatchObject({ outcome: 'needs_repro' });
  expect(await operator(`/runs/${next}/cancel`, POST)).toMatchObject(refused(409, 'conflict', 'is finished'));
});

test('a run whose process keeps dying ends failed', async () => {
  const running = await serve();
  const runId = await running.file({ text: 'It hangs', commands: { failing: 'sleep 20' } });
  const killed: number[] = [];
  while (killed.length < 3) {
    await eventually(() => workersOf(running).filter((pid) => !killed.includes(pid))).toHaveLength(1);
    killed.push(workersOf(running)[0]);
    process.kill(killed.at(-1)!, 'SIGKILL');
  }
  expect(await running.finished(runId)).toMatchObject({
    outcome: 'failed',
    summary: { stop: { cause: expect.stringContaining('died 3 times') } },
    verification: { status: 'intact' },
  });
  expect(running.output()).toContain('ended early (SIGKILL)');
});

test('a run in a terminal is left to it, and can be cancelled once it is killed', async () => {
  const repo = repository(BARE);
  const { api, operator, finished, read, home } = await serve(repo);
  const typed = cli(repo, { REPLAYX_HOME: home }).start(['run', '--failing', 'sleep 20', '--engine', 'embedded']);
  await eventually(async () => (await api('/runs?state=running')).json.total).toBe(1);
  const [{ runId }] = (await api('/runs')).json.runs;
  expect(await operator(`/runs/${runId}/cancel`, POST)).toMatchObject(refused(409, 'conflict', 'terminal'));
  typed.child.kill('SIGKILL');
  await typed.ended;
  expect(await read(runId)).toMatchObject({ state: 'interrupted', outcome: null });
  await operator(`/runs/${runId}/cancel`, POST);
  expect(await finished(runId)).toMatchObject({ outcome: 'cancelled' });
});

test('one key makes one run, and pauses hold across a restart and are audited', async () => {
  const args = ['serve', '--api-only', '--project', `a=${repository(BARE)}`, '--project', `b=${repository(BARE)}`];
  const { api, operator, stop, home, token } = await server(args);
  const keyed = (text) => ({ json: { project: 'a', text }, headers: { 'idempotency-key': 'k' } });
  const answers = await Promise.all(Array.from({ length: 8 }, () => api('/runs', keyed('It breaks'))));
  const { runId } = answers[0].json;
  expect(answers.map(({ json }) => json.runId)).toEqual(Array(8).fill(runId));
  expect(await api('/runs', keyed('Another'))).toMatchObject(refused(409, 'conflict', runId));
  expect((await api('/runs')).json.total).toBe(1);

  await operator('/intake', { json: { paused: true, project: 'a' } });
  expect((await operator('/intake', { json: { paused: true } })).json).toEqual({ all: true, projects: ['a'] });
  await stop();
  const again = await server(args, { home, token });
  const fileIn = (project) => again.api('/runs', { json: { project, text: 'New' } });
  expect(await fileIn('b')).toMatchObject(refused(503, 'paused'));
  expect((await again.api('/runs', keyed('It breaks'))).json.runId).toBe(runId);
  await again.operator('/intake', { json: { paused: false } });
  expect([(await fileIn('a')).status, (await fileIn('b')).status]).toEqual([503, 201]);
  expect((await again.api('/projects')).json.projects.map(({ paused }) => paused)).toEqual([true, false]);

  const { entries } = (await again.operator('/audit')).json;
  expect(entries.map(({ actor, action, detail }) => `${actor} ${action} ${detail}`).reverse()).toEqual([
    'cli token.create ada',
    'local run.create a',
    'ada intake.pause a',
    'ada intake.pause null',
    'local intake.refuse Intake is paused for b. The report: New',
    'ada intake.resume null',
    'local intake.refuse Intake is paused for a. The report: New',
    'local run.create b',
  ]);
});
