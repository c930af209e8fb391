import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OperatorError } from '../../orchestrator/contracts/errors.ts';
import { framesIn } from '../../orchestrator/checks/failure/stack-trace.ts';
import { alertmanager } from '../../orchestrator/intake/alerts/alertmanager.ts';
import { pagerduty } from '../../orchestrator/intake/alerts/pagerduty.ts';
import { Prose } from '../../orchestrator/intake/alerts/payload.ts';
import { commitOfRelease } from '../../orchestrator/intake/alerts/release.ts';
import { sentry } from '../../orchestrator/intake/alerts/sentry.ts';
import { cleanIncident } from '../../orchestrator/intake/incident.ts';
import { openProject } from '../../orchestrator/workspace/project.ts';
import { commit, git, repository } from '../support/repository.ts';
import { batch, firing, frame, pagerDutyEvent, PERSONAL, sentryAlert, sentryEvent, sentryIssue } from './payloads.ts';

const incidentOf = (sender, payload) => cleanIncident(sender.name, sender.read(payload)[0].incident);

test.each([
  ['a Sentry alert', sentry, sentryAlert(), 'AssertionError: 100 == 90'],
  ['a Sentry error', sentry, { action: 'created', data: { error: sentryEvent() } }, 'AssertionError: 100 == 90'],
  ['a Sentry message', sentry, sentryAlert('1', 'e', { exception: null, message: 'No stock' }), 'No stock'],
  ['a Sentry issue', sentry, sentryIssue(), 'TypeError: no price'],
  ['Alertmanager', alertmanager, batch(firing('Price')), 'Ten items cost too much\nSeen by [email] at [address]'],
  ['PagerDuty', pagerduty, pagerDutyEvent(), 'Checkout fails on web-1'],
])('%s becomes an incident with no personal data', (_name, sender, payload, report) => {
  expect(incidentOf(sender, payload)).toMatchObject({ source: sender.name, report });
  expect(JSON.stringify(sender.read(payload))).not.toMatch(PERSONAL);
});

test.each([
  [sentry, sentryIssue('1', 'resolved')],
  [sentry, { action: 'created', data: { installation: {} } }],
  [sentry, { action: 'critical', data: { metric_alert: {} } }],
  [alertmanager, batch(firing('Price', 0, { status: 'resolved' }))],
  [pagerduty, pagerDutyEvent('1', 'Over', 'incident.resolved')],
  [pagerduty, { event: { id: '1', event_type: 'pagey.ping', data: { message: 'Hello', type: 'ping' } } }],
])('an event that reports no failure gives no alert: %#', (sender, payload) => {
  expect(sender.read(payload)).toEqual([]);
});

test.each([
  ['src/a.js', 'src/b.js', (file) => `/srv/app/${file}`],
  ['a.js', 'b.js', (file) => `app:///${file}`],
  ['src/a.ts', 'src/b.tsx', (file) => `webpack://shop/./${file}?v=1`],
  ['src/a.js', 'src/b.js', (file) => `C:\\Users\\customer\\${file.replace('/', '\\')}`],
  ['shop/a.py', 'shop/b.py', (file) => `/usr/src/app/${file}`],
  ['shop/a.go', 'shop/b.go', (file) => `/build/${file}`],
  ['lib/a.rb', 'lib/b.rb', (file) => `/app/${file}`],
])('Sentry frames in %s map to the repository, with the thrower first', (caller, thrower, deployed) => {
  const frames = [
    frame(deployed(caller), 7, 'outer'),
    frame(deployed(thrower), 2, 'inner'),
    frame(caller, 99, 'library', { in_app: false }),
  ];
  const { logs } = incidentOf(sentry, sentryAlert('1', 'e', {}, frames));
  expect(framesIn(logs, [caller, thrower])).toMatchObject([
    { file: thrower, line: 2 },
    { file: caller, line: 7 },
  ]);
});

test('a chain of exceptions reports the last, and a Java frame maps by its package', () => {
  const stacktrace = { frames: [frame('Cart.java', 4, 'total', { module: 'shop.Cart' })] };
  const values = [
    { type: 'IOException', value: 'closed', stacktrace },
    { type: 'CartException', value: 'no total' },
  ];
  const { report, logs } = incidentOf(sentry, sentryAlert('1', 'e', { exception: { values } }));
  expect(report).toBe('CartException: no total');
  expect(framesIn(logs, ['java/shop/Cart.java', 'java/old/Cart.java'])).toMatchObject([
    { file: 'java/shop/Cart.java' },
  ]);
});

test('hosts and measured values do not tell failures apart; rules, services and words do', () => {
  const titles = ['5.1% fail on web-1', '12% fail on web-20', 'Disk full on web-1'];
  const paged = titles.map((title) => incidentOf(pagerduty, pagerDutyEvent('1', title)).id);
  const other = firing('A', 0, { labels: { alertname: 'A', service: 'mail' } });
  const fired = alertmanager
    .read(batch(firing('A', 1), firing('A', 2), firing('B'), other))
    .map(({ incident }) => incident.id);
  expect(paged.map((id) => paged.indexOf(id))).toEqual([0, 0, 2]);
  expect(fired.map((id) => fired.indexOf(id))).toEqual([0, 0, 2, 3]);
});

test('what only looks like an address stays, and long text is cut', () => {
  const text = 'shop@1.2.3 failed at 12:30:45 in Cart::add, version 1.2.3.400';
  expect(Prose.parse(text)).toBe(text);
  expect(Prose.parse('word '.repeat(1e6))).toHaveLength(10_001);
});

test('any JSON is read, or refused with a cause', () => {
  const shapes = (value) => [
    value,
    batch(value),
    { action: 'triggered', data: { event: value } },
    sentryAlert('1', 'e', {}, [value]),
  ];
  const reads = (value) => {
    for (const sender of [sentry, alertmanager, pagerduty]) {
      for (const payload of shapes(value)) {
        try {
          sender.read(payload);
        } catch (error) {
          expect(error).toBeInstanceOf(OperatorError);
        }
      }
    }
  };
  fc.assert(fc.property(fc.jsonValue(), reads), { seed: 6, numRuns: 100 });
});

test("a release names a commit by hash or tag, and only one on HEAD's history", async () => {
  const repo = repository({});
  const before = git(repo, 'rev-parse', 'HEAD').trim();
  const released = commit(repo, { 'shop/a.js': '1' });
  git(repo, 'tag', '-m', 'Release', 'v1.2.0');
  git(repo, 'branch', 'abcdef12');
  git(repo, 'switch', '--quiet', '-c', 'unmerged');
  const unmerged = commit(repo, { 'shop/a.js': '2' });
  git(repo, 'tag', 'v2.0.0');
  git(repo, 'switch', '--quiet', 'main');
  commit(repo, { 'shop/a.js': '3' });
  const project = await openProject(`${repo}/shop`);
  const pins = (releases) => Promise.all(releases.map((release) => commitOfRelease(project, release)));

  const named = [released, `shop@${released.slice(0, 8)}`, `shop@9.9+${released}`, 'v1.2.0', '@acme/shop@1.2.0+7'];
  expect(await pins(named)).toEqual(named.map(() => released));
  const others = [
    unmerged,
    '2.0.0',
    before,
    'abcdef12',
    'main',
    'HEAD',
    'v1.2.0^',
    '../heads/main',
    '--all',
    ':/Start',
  ];
  expect(await pins(others)).toEqual(others.map(() => null));
});
