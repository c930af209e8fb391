import fs from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sentry } from '../../orchestrator/intake/alerts/sentry.ts';
import { Inbox } from '../../orchestrator/service/webhooks/inbox.ts';
import { scratch } from '../support/repository.ts';
import { eventually } from '../support/server.ts';
import { sentryAlert, sentryIssue } from './payloads.ts';

function open(home = scratch()) {
  const state = { filed: [] as string[], logged: [] as string[], isOpen: false };
  const inbox = new Inbox({
    home,
    async file({ project }) {
      if (project === 'broken') throw new Error('No such folder.');
      return `run-${state.filed.push(project)}`;
    },
    isOpen: () => state.isOpen,
    log: (text) => state.logged.push(text),
  });
  inbox.start();
  onTestFinished(() => inbox.close());
  const send = async (payload, project = 'shop') =>
    (await inbox.receive('sentry', project, sentry.read(payload)))[0].status;
  return { state, send, filed: (count) => eventually(() => state.filed.length).toBe(count) };
}

test('repeats join until the run is over and the failure has been silent for six hours', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const { state, send, filed } = open();
  const after = (hours, event) => (vi.setSystemTime(Date.now() + hours * 3_600_000), send(sentryAlert('1', event)));
  expect(await after(0, 'a')).toBe('opened');
  await filed(1);
  expect([await after(4, 'b'), await after(4, 'c')]).toEqual(['joined', 'joined']);
  state.isOpen = true;
  expect(await after(7, 'd')).toBe('joined');
  state.isOpen = false;
  expect([await after(7, 'a'), await after(0, 'e')]).toEqual(['duplicate', 'opened']);
  await filed(2);
});

test('a stack gets a run of its own, once, when the first notice had none', async () => {
  const { send } = open();
  const payloads = [sentryIssue('1'), sentryAlert('1', 'a'), sentryAlert('1', 'b')];
  expect(await Promise.all(payloads.map((payload) => send(payload)))).toEqual(['opened', 'opened', 'joined']);
});

test('a broken project holds only its own alerts, and a torn line loses no other', async () => {
  const home = scratch();
  const first = open(home);
  await first.send(sentryAlert('1'), 'broken');
  fs.appendFileSync(`${home}/records/alerts.jsonl`, '{"type":"ope');
  await first.send(sentryAlert('1'));
  await first.filed(1);
  expect(first.state.logged).toEqual(['Alerts for broken are stored, and wait. No such folder.']);

  const second = open(home);
  expect(await second.send(sentryAlert('1'))).toBe('duplicate');
  expect(second.state).toMatchObject({
    filed: [],
    logged: [expect.stringMatching(/left out: 1/), first.state.logged[0]],
  });
});

test('a start forgets alerts of over 30 days ago, but none that waits or whose failure goes on', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const home = scratch();
  const first = open(home);
  first.state.isOpen = true;
  await Promise.all([first.send(sentryAlert('old')), first.send(sentryAlert('long', 'a'))]);
  await first.send(sentryAlert('waits'), 'broken');
  await first.filed(2);
  vi.setSystemTime(Date.now() + 31 * 86_400_000);
  expect(await first.send(sentryAlert('long', 'b'))).toBe('joined');

  const second = open(home);
  const types = fs.readFileSync(`${home}/records/alerts.jsonl`, 'utf8').match(/(?<=^{"type":")\w+/gm);
  expect(types.toSorted()).toEqual(['filed', 'joined', 'opened', 'opened']);
  expect(await second.send(sentryAlert('long', 'c'))).toBe('joined');
  expect(await second.send(sentryAlert('waits'), 'broken')).toBe('duplicate');
  expect(await second.send(sentryAlert('old'))).toBe('opened');
});
