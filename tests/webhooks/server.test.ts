import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { BARE, refused, serve } from '../service/support.ts';
import { cli, SHOP } from '../support/cli.ts';
import { has } from '../support/programs.ts';
import { commit, git, repository, scratch, write } from '../support/repository.ts';
import { eventually, freePort, readRunFile, runFile } from '../support/server.ts';
import { batch, firing, pagerDutyEvent, PERSONAL, SECRET, SECRETS, sentryAlert, signed } from './payloads.ts';

const PAYLOADS = { sentry: sentryAlert(), alertmanager: batch(firing('Price')), pagerduty: pagerDutyEvent() };

function deliver(server, sender, payload, query = '') {
  // Not as JSON.stringify would write it again, so only a check of the raw bytes passes.
  const body = typeof payload === 'string' ? payload : JSON.stringify(payload, null, 3);
  return server.page(`/api/webhooks/${sender}${query}`, { body, headers: signed(sender, body) });
}

const runsOf = async (server) => (await server.operator('/runs')).json.runs;
const runsAre = (server, count) => eventually(async () => (await runsOf(server)).length).toBe(count);

test('a signature stands in for a token on its own route, and on no other', async () => {
  const env = { ...SECRETS, ALERTMANAGER_WEBHOOK_SECRET: '' };
  const flags = ['--public-url', 'https://replayx.example.com', '--port', await freePort()];
  const server = await serve(repository(BARE), flags, { env });
  await server.operator('/intake', { json: { paused: true } });

  for (const sender of ['sentry', 'pagerduty']) {
    const body = JSON.stringify(PAYLOADS[sender]);
    const operator = { authorization: `Bearer ${server.token}` };
    for (const headers of [{}, operator, signed(sender, body, 'wrong'), signed(sender, `${body} `)]) {
      const answer = await server.page(`/api/webhooks/${sender}`, { body, headers });
      expect(answer).toMatchObject(refused(401, 'unauthenticated', /Signature/));
    }
    expect(await server.api('/runs', { body, headers: signed(sender, body) })).toMatchObject({ status: 401 });
    expect(await deliver(server, sender, '{"a":')).toMatchObject(refused(400, 'invalid', /JSON/));
    expect(await deliver(server, sender, {})).toMatchObject(refused(400, 'invalid', /must be given/));
    expect(await deliver(server, sender, body, '?project=no')).toMatchObject(refused(503, 'unavailable', /project/));
    expect(await deliver(server, sender, body)).toMatchObject({
      status: 200,
      json: { alerts: [{ status: 'opened' }] },
    });
  }
  const resolved = pagerDutyEvent('2', 'Over', 'incident.resolved');
  expect(await deliver(server, 'pagerduty', resolved)).toMatchObject({ status: 200, json: { alerts: [] } });
  const off = { json: PAYLOADS.alertmanager, headers: { authorization: 'Bearer ' } };
  expect(await server.page('/api/webhooks/alertmanager', off)).toMatchObject({ status: 401 });
  expect(server.output()).toContain('A delivery from sentry was refused');
  expect(server.output()).not.toContain(SECRET);
});

test('acknowledged alerts outlive a pause, a kill and a full queue, and a storm makes one run', async () => {
  const repo = repository(BARE);
  const first = await serve(repo, [], { env: SECRETS });
  await first.operator('/intake', { json: { paused: true } });
  const wrongToken = { json: PAYLOADS.alertmanager, headers: signed('alertmanager', '', 'wrong') };
  expect(await first.page('/api/webhooks/alertmanager', wrongToken)).toMatchObject({ status: 401 });
  const storm = batch(...Array.from({ length: 1000 }, (_, instance) => firing('Price', instance)));
  const answers = await Promise.all([
    deliver(first, 'alertmanager', storm),
    ...Array.from({ length: 40 }, (_, at) => deliver(first, 'sentry', sentryAlert('1', `e${at % 20}`))),
    ...['1', '2'].map((host) => deliver(first, 'pagerduty', pagerDutyEvent(host, `Checkout fails on web-${host}`))),
  ]);
  const statuses = answers.flatMap(({ json }) => json.alerts.map(({ status }) => status));
  const count = (wanted) => statuses.filter((status) => status === wanted).length;
  expect(['opened', 'joined', 'duplicate'].map(count)).toEqual([3, 1019, 20]);
  await first.stop('SIGKILL');

  const { home, token } = first;
  const second = await serve(repo, ['--workers', '1', '--queue', '1'], { env: SECRETS, home, token });
  await eventually(second.output).toContain('are stored, and wait. Intake is paused');
  await second.operator('/intake', { json: { paused: false } });
  await runsAre(second, 3);
  await second.stop();

  // As if each kill had come between making a run and noting that.
  const journal = `${home}/records/alerts.jsonl`;
  const stored = fs.readFileSync(journal, 'utf8');
  expect(stored).not.toMatch(PERSONAL);
  fs.writeFileSync(journal, stored.replace(/^.*"filed".*$/gm, ''));
  const third = await serve(repo, [], { env: SECRETS, home, token });
  await eventually(() => fs.readFileSync(journal, 'utf8').match(/"filed"/g)?.length).toBe(3);
  const runs = await runsOf(third);
  expect(runs.map(({ source }) => source).sort()).toEqual(['alertmanager', 'pagerduty', 'sentry']);
  const { runId } = runs.find(({ source }) => source === 'sentry');
  expect((await deliver(third, 'sentry', sentryAlert('1', 'e0'))).json.alerts).toEqual([
    { incidentId: 'sentry-1', status: 'duplicate', runId },
  ]);
});

test("a Sentry release pins the base, its frames become evidence, and the commands stay the operator's", async () => {
  const repo = repository({ ...SHOP, 'replayx.yaml': 'commands: { failing: echo from-the-release }' });
  const release = git(repo, 'rev-parse', 'HEAD').trim();
  commit(repo, { 'replayx.yaml': 'commands: { failing: node repro.js, suite: node --test }' });
  const server = await serve(repo, [], { env: SECRETS });
  const more = { release: `shop@${release.slice(0, 12)}`, commands: { failing: 'echo from-the-payload' }, repo: '/' };
  await deliver(server, 'sentry', sentryAlert('7', 'e', more));
  await runsAre(server, 1);

  const run = await server.read((await runsOf(server))[0].runId);
  await eventually(() => fs.existsSync(runFile(server.home, run.runId, '03-repro.json'))).toBe(true);
  expect(run).toMatchObject({ incidentId: 'sentry-7', filedBy: 'webhook:sentry' });
  expect(run.commands).toEqual({ failing: 'node repro.js', suite: 'node --test' });
  const data = (name) => JSON.parse(readRunFile(server.home, run.runId, name)).data;
  expect(data('01-intake.json').base.id).toBe(release);
  expect(data('03-repro.json').failure.message).toContain('100 == 90');
  expect(data('03-repro.json').packet.frames[0]).toMatchObject({ file: 'price.js', line: 2, function: 'price' });
});

test.runIf(has('prometheus-alertmanager'))('the real Alertmanager, set up as the docs say, makes one run', async () => {
  const server = await serve(repository(BARE), [], { env: SECRETS });
  const [dir, address] = [scratch(), `127.0.0.1:${await freePort()}`];
  const documented = /```yaml\n([^`]*)```/.exec(
    fs.readFileSync(new URL('../../Docs/WEBHOOKS.md', import.meta.url), 'utf8'),
  )![1];
  const config = documented
    .replace('https://replayx.example.com', `http://127.0.0.1:${server.port}`)
    .replace('/etc/alertmanager', dir)
    .replace('group_wait: 30s', 'group_wait: 0s')
    .replace('[alertname, service]', "['...']");
  write(dir, { 'config.yml': config, 'replayx-secret': `${SECRET}\n` });
  const flags = [`--config.file=${dir}/config.yml`, `--storage.path=${dir}`, `--web.listen-address=${address}`];
  const alertmanager = spawn('prometheus-alertmanager', [...flags, '--cluster.listen-address='], {
    stdio: 'ignore',
    env: { PATH: process.env.PATH },
  });
  const exited = once(alertmanager, 'exit');
  onTestFinished(async () => {
    alertmanager.kill('SIGKILL');
    await exited;
  });

  const alerts = Array.from({ length: 20 }, (_, instance) => firing('Price', instance));
  const body = JSON.stringify(alerts.map(({ labels, annotations }) => ({ labels, annotations })));
  const request = { method: 'POST', headers: { 'content-type': 'application/json' }, body };
  await eventually(async () => (await fetch(`http://${address}/api/v2/alerts`, request)).status).toBe(200);
  await eventually(
    () => fs.readFileSync(`${server.home}/records/alerts.jsonl`, 'utf8').match(/"joined"/g)?.length,
  ).toBe(19);
  await runsAre(server, 1);
  expect(await runsOf(server)).toMatchObject([{ source: 'alertmanager', title: 'Ten items cost too much' }]);
});

test('doctor says which webhooks are on, and a weak secret stops it and the server', async () => {
  const { checks } = await cli(scratch(), { SENTRY_WEBHOOK_SECRET: SECRET }).json('doctor');
  const text = expect.stringMatching(/sentry is on at \/api\/webhooks\/sentry; alertmanager is off/);
  expect(checks).toContainEqual({ name: 'webhook', status: 'ok', text });

  const weak = cli(repository(BARE), { PAGERDUTY_WEBHOOK_SECRET: 'hunter2' });
  for (const { status, stdout, stderr } of await Promise.all([weak.run('doctor'), weak.run('serve', '--port', '0')])) {
    expect(status).toBe(2);
    expect(stdout + stderr).toContain('PAGERDUTY_WEBHOOK_SECRET: a secret has under 16');
    expect(stdout + stderr).not.toContain('hunter2');
  }
});
