import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { repository, ROOT, scratch } from '../support/repository.ts';
import { eventually } from '../support/server.ts';
import { APP_TOKEN, BOT, BOT_TOKEN, MEMBER, mention, nextTs, OPERATOR, press } from './loopback-slack.ts';
import { HANGING, joined, openSlack, runIdOf, wordsIn } from './support.ts';

/** The command with only what an install has beside it, which Bolt's package is not. */
function installed() {
  const dir = scratch();
  for (const name of ['dist', 'schemas', 'skills', 'package.json']) {
    fs.cpSync(path.join(ROOT, name), path.join(dir, name), { recursive: true });
  }
  fs.mkdirSync(path.join(dir, 'node_modules'));
  for (const name of Object.keys(manifest.dependencies)) {
    fs.symlinkSync(path.join(ROOT, 'node_modules', name), path.join(dir, 'node_modules', name));
  }
  return path.join(dir, manifest.bin.replayx);
}

test('Socket Mode reads a thread with its logs, and comes back after Slack was away', async () => {
  const [slack, elsewhere] = [await openSlack(), await openSlack()];
  const env = { NODE_PATH: '', SLACK_APP_TOKEN: APP_TOKEN, SLACK_SIGNING_SECRET: '' };
  const server = await joined(slack, { repo: repository(HANGING), env, command: [process.execPath, installed()] });
  await eventually(server.output).toContain('Connected in Socket Mode');
  expect((await server.post(mention('HTTP is off'))).status).toBe(404);

  const file = (name, url = `${slack.url}/${name}`, mimetype = 'text/plain') => ({ name, mimetype, url_private: url });
  slack.files = {
    '/app.log': Buffer.from('\uFEFF\u001B[31mcafé failed\u001B[0m\r\nagain', 'utf16le'),
    '/huge.log': 'x'.repeat(1_000_001),
    '/moved.log': { location: `${elsewhere.url}/moved.log` },
  };
  const [thread_ts, secret] = [nextTs(), `ghp_${'a1B2'.repeat(9)}`];
  slack.messages.push(
    { ts: thread_ts, attachments: [{ title: 'Alert', text: 'total &lt; 0' }], files: [file('app.log')] },
    { ts: nextTs(), thread_ts, user: BOT, text: 'An earlier reply' },
    { ts: nextTs(), thread_ts, user: MEMBER, text: 'I get ```TypeError\n    at <http://price.py|price.py>:2```' },
  );
  const files = [
    file('huge.log'),
    file('moved.log'),
    file('drive.log', `${elsewhere.url}/drive.log`),
    file('screen.png', undefined, 'image/png'),
  ];
  const event = mention(`look, with ${secret}`, { thread_ts, files });
  slack.messages.push({ ts: nextTs(), thread_ts, user: MEMBER, text: 'Said later' });
  const envelope = slack.push('events_api', event);
  await eventually(() => slack.acks).toContain(envelope);
  const stored = ['arrivals.jsonl', `${event.event_id}.json`]
    .map((name) => path.join(server.home, 'records/slack', name))
    .map((file) => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : ''))
    .join();
  expect(stored).toContain('look, with');
  expect(stored).not.toContain(secret);

  const reply = await server.reply(event, /Queued|Phase/);
  const { report, logs } = await server.read(runIdOf(reply));
  expect(report).toMatch(/^look, with .*\n\nAlert\ntotal < 0\n\nI get\nTypeError\n {4}at price\.py:2$/);
  expect(logs).toBe('café failed\nagain');
  expect(wordsIn(reply)).toContain(
    '• huge.log: it is over 1 MB\n• moved.log: Slack answered 302\n• drive.log: Slack does not store it\n• screen.png: it is not text',
  );
  expect(slack.callsOf('/app.log')).toMatchObject([{ authorization: `Bearer ${BOT_TOKEN}` }]);
  expect(elsewhere.calls).toEqual([]);

  slack.down = true;
  slack.push('disconnect');
  await eventually(server.output).toContain('could not connect');
  slack.down = false;
  await eventually(() => slack.clients.size).toBe(1);
  const again = [slack.push('events_api', event), slack.push('interactive', press(OPERATOR, reply))];
  await eventually(() => slack.acks).toEqual(expect.arrayContaining(again));
  await server.reply(event, /^Cancelled/);
  expect(await server.runs()).toHaveLength(1);
  expect(slack.repliesTo(event)).toHaveLength(1);
  expect(await server.stop()).toEqual([0, null]);
});
