import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Tickets } from '../../slack/tickets.ts';
import { scratch } from '../support/repository.ts';

test('each event of a burst is there once after a restart, at the step that it had reached', async () => {
  const home = scratch();
  const arrivals = path.join(home, 'records/slack/arrivals.jsonl');
  const open = () => new Tickets(home, (text) => expect.fail(text));
  const add = (tickets: Tickets, id: string) =>
    tickets.add({
      id,
      channel: 'C',
      ts: '1',
      thread: '1',
      user: 'U',
      step: { name: 'mentioned', words: id, files: [] },
    });
  const steps = () =>
    open()
      .all()
      .map(({ id, step }) => `${id} ${step.name}`);
  const filed = { step: { name: 'filed', runId: 'a-run' } } as const;

  const first = open();
  await Promise.all(['a', 'b', 'a', 'c'].map((id) => add(first, id)));
  await first.update(first.get('b'), filed);
  await first.prune();
  fs.appendFileSync(arrivals, '{"id":"half');
  expect(steps()).toEqual(['a mentioned', 'b filed', 'c mentioned']);

  const second = open();
  await second.prune();
  await Promise.all(['b', 'c', 'd'].map((id) => add(second, id)));
  expect(steps()).toEqual(['a mentioned', 'b filed', 'c mentioned', 'd mentioned']);

  for (const ticket of second.all()) await second.update(ticket, filed);
  await Promise.all([second.prune(), add(second, 'e')]);
  expect(steps().sort()).toEqual(['a filed', 'b filed', 'c filed', 'd filed', 'e mentioned']);
  await second.update(second.get('e'), filed);
  await second.prune();
  expect(fs.readFileSync(arrivals, 'utf8')).toBe('');
  expect(steps()).toHaveLength(5);
});
