import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { buildDemoRepository } from '../../orchestrator/cli/demo-repository.ts';
import { POST } from '../service/support.ts';
import { repository, scratch } from '../support/repository.ts';
import { eventually, freePort } from '../support/server.ts';
import { BOT, CHANNEL, MEMBER, mention, OPERATOR, press, signed } from './loopback-slack.ts';
import { HANGING, joined, openSlack, runIdOf, wordsIn } from './support.ts';

const exposed = async () => ['--public-url', 'https://replayx.example.com', '--port', await freePort()];

test('a mention ends in one reply with the proof, though the server is killed mid-run', async () => {
  const slack = await openSlack();
  const repo = await buildDemoRepository(path.join(scratch(), 'shop'));
  const first = await joined(slack, { repo });
  const event = await first.deliver(mention('checkout is overselling stock during concurrent orders'));
  await first.reply(event, /Queued|Phase/);
  await first.stop('SIGKILL');

  const flags = await exposed();
  const second = await joined(slack, { repo, flags, home: first.home, token: first.token });
  await second.deliver(event);
  const reply = await second.reply(event, /^Passed/);
  const run = await second.read(runIdOf(reply));
  expect(run).toMatchObject({ source: 'slack', filedBy: `${MEMBER}@slack`, outcome: 'passed' });
  expect(await second.runs()).toHaveLength(1);
  expect(slack.repliesTo(event)).toHaveLength(1);
  expect(reply.text).toContain(`and existing tests; no doubts). The report only resembles the known failure`);
  expect(wordsIn(reply)).toContain(run.cause.slice(0, 30));
  expect(wordsIn(reply)).toMatch(/\d+ lines? in src\/\S+\.js/);

  const [, share] = /<https:\/\/replayx\.example\.com\/replay\/[\w-]+(\?share=[^|]+)\|/.exec(reply.text)!;
  expect((await second.api(`/runs/${run.runId}${share}`)).status).toBe(200);
  expect((await second.api(`/runs/${run.runId}`)).status).toBe(401);
});

test('only a fresh, valid signature lets a request in, and it opens nothing else', async () => {
  const slack = await openSlack();
  const server = await joined(slack, { flags: await exposed() });
  const event = mention('It is broken');
  const { body, headers } = signed(event);
  const statuses = await Promise.all([
    server.post(event, { secret: 'another' }),
    server.post(event, { age: 600 }),
    server.page('/slack/events', { json: event }),
    server.page('/slack/events', { headers, body: body.replace('broken', 'BROKEN') }),
    server.page('/slack/events'),
    server.api('/runs', { headers, body }),
  ]);
  expect(statuses.map(({ status }) => status)).toEqual([401, 401, 401, 401, 401, 401]);
  const tooLong = { headers: { ...headers, 'content-length': '5000000' }, body };
  expect((await server.page('/slack/events', tooLong)).status).toBe(413);
  expect((await server.post({ type: 'url_verification', challenge: 'abc' })).json).toEqual({ challenge: 'abc' });
  await server.deliver(mention('Not a mention', { type: 'message' }));
  await server.deliver(mention('My own words', { user: BOT }));
  const folder = path.join(server.home, 'records/slack');
  expect(fs.readdirSync(folder)).toEqual([]);

  // What cannot be stored is not acknowledged, and is taken when Slack sends it again.
  fs.rmdirSync(folder);
  expect((await server.post(event)).status).toBe(500);
  fs.mkdirSync(folder);
  await server.operator('/intake', { json: { paused: true } });
  await server.deliver(event);
  await server.reply(event, /No run was started\. Intake is paused.*\n<https:\/\/replayx\.example\.com\/new\|/);
  await server.reply(await server.deliver(mention('Hello', { channel: 'C0OTHER' })), /Sorry, I do not take reports/);
  await server.reply(await server.deliver(mention('')), /it is empty\. Say what goes wrong/);
  expect(await server.runs()).toEqual([]);
});

test('a run finishes while Slack is down, and its one reply survives a 429 and a lost answer', async () => {
  const slack = await openSlack();
  slack.down = true;
  const first = await joined(slack);
  const event = mention('&lt;!channel&gt; <!here> <@U0MEMBER> totals are wrong');
  await Promise.all([first.deliver(event), first.deliver(event)]);
  await first.stop('SIGKILL');

  const server = await joined(slack, { repo: first.repo, home: first.home, token: first.token });
  await eventually(server.runs).toMatchObject([{ outcome: 'needs_repro' }]);
  const before = slack.callsOf('chat.postMessage').length;
  Object.assign(slack, { down: false, faults: { 'chat.postMessage': [429, 'lost'] } });
  await server.deliver({ ...mention(''), event: { ...event.event, edited: { user: MEMBER } } });
  await eventually(() => slack.callsOf('chat.update').length).toBe(1);

  const [limited, lost, ...more] = slack.callsOf('chat.postMessage').slice(before);
  expect(lost.at - limited.at).toBeGreaterThanOrEqual(1000);
  expect(more).toEqual([]);
  expect(await server.runs()).toHaveLength(1);
  const [reply] = slack.repliesTo(event);
  expect(reply.text).toMatch(/^Needs a repro/);
  expect(wordsIn(reply)).toContain('&lt;!channel&gt; @here @U0MEMBER totals are wrong');
  expect(JSON.stringify(reply)).not.toMatch(/<[!@#]/);
});

test('a full queue keeps a report waiting, and only listed members cancel and retry', async () => {
  const slack = await openSlack();
  const env = { SLACK_BUGS_CHANNEL_ID: `${CHANNEL}=project` };
  const server = await joined(slack, { repo: repository(HANGING), flags: ['--workers', '1', '--queue', '1'], env });
  const running = await server.deliver(mention('One'));
  await server.reply(running, /Phase 3 of 8: repro/);
  const queued = await server.deliver(mention('Two'));
  await server.reply(queued, /Queued/);
  const waiting = await server.deliver(mention('Three'));
  await server.reply(waiting, /The queue is full\. Your report is saved/);

  const [reply] = slack.repliesTo(queued);
  await server.deliver(press(MEMBER, reply));
  await eventually(() => slack.callsOf('chat.postEphemeral')).toMatchObject([
    { args: { user: MEMBER, text: expect.stringContaining('Only listed people may cancel') } },
  ]);
  expect((await server.read(runIdOf(reply))).state).toBe('queued');
  await server.deliver(press(OPERATOR, reply));
  await server.reply(queued, /^Cancelled/);
  const last = await server.reply(waiting, /Queued/);
  await server.operator(`/runs/${runIdOf(last)}/cancel`, POST);

  await server.deliver(press(MEMBER, reply));
  await eventually(() => slack.callsOf('chat.postEphemeral')[1]?.args.text).toContain('may retry');
  await Promise.all([server.deliver(press(OPERATOR, reply)), server.deliver(press(OPERATOR, reply))]);
  const retry = await server.reply(queued, /Queued/);
  expect((await server.read(runIdOf(reply))).children).toEqual([runIdOf(retry)]);
  const { entries } = (await server.operator(`/audit?runId=${runIdOf(reply)}`)).json;
  const actions = entries.filter(({ actor }) => actor === `${OPERATOR}@slack`).map(({ action }) => action);
  expect(actions).toEqual(['run.retry', 'run.cancel']);
});
