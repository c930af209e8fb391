import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import * as z from 'zod';
import { pageAfterSignIn } from '../../orchestrator/contracts/page-words.ts';
import { Credentials } from '../../orchestrator/service/access/credentials.ts';
import { Shares } from '../../orchestrator/service/access/shares.ts';
import { analyticsOf } from '../../orchestrator/service/analytics.ts';
import { AuditTrail } from '../../orchestrator/service/audit.ts';
import { JsonLines } from '../../orchestrator/bundle/json-lines.ts';
import { scratch } from '../support/repository.ts';

const SEEDED = { seed: 1, numRuns: 100 };

test('lines are read once each, however their bytes arrive', () => {
  const file = path.join(scratch(), 'lines');
  const property = fc.property(
    fc.array(fc.string({ unit: 'grapheme' })),
    fc.integer({ min: 1, max: 30 }),
    (values, step) => {
      fs.writeFileSync(file, '');
      const bytes = Buffer.from(values.map((value) => `${JSON.stringify(value)}\n`).join(''));
      const lines = new JsonLines(file, z.string());
      const read: unknown[] = [];
      for (let at = 0; at < bytes.length; at += step) {
        fs.appendFileSync(file, bytes.subarray(at, at + step));
        read.push(...lines.readNew());
      }
      expect(read).toEqual(values);
    },
  );
  fc.assert(property, SEEDED);
});

test('no change to a shared link leaves it valid', () => {
  const shares = new Shares(scratch());
  const { token } = shares.sign('run-1', 1);
  expect(shares.open(token)).toMatchObject({ runId: 'run-1' });
  expect(new Shares(scratch()).open(token)).toBeNull();
  const property = fc.property(fc.nat(token.length), fc.nat(3), fc.string({ maxLength: 3 }), (at, cut, added) => {
    const changed = token.slice(0, at) + added + token.slice(at + cut);
    return changed === token || shares.open(changed) === null;
  });
  fc.assert(property, { ...SEEDED, numRuns: 2000 });
});

test('a link lasts an hour, a session a week, and a token until it is revoked', () => {
  const credentials = new Credentials(scratch());
  const issued = (['link', 'session', 'token'] as const).map((kind) => [kind, credentials.issue(kind, 'ada')] as const);
  const start = Date.now();
  onTestFinished(() => void vi.useRealTimers());
  const after = (hours) => {
    vi.setSystemTime(start + hours * 3_600_000);
    return issued.filter(([kind, secret]) => credentials.nameOf(kind, secret)).map(([kind]) => kind);
  };
  expect([0.9, 1.1, 169].map(after)).toEqual([['link', 'session', 'token'], ['session', 'token'], ['token']]);
});

test('a torn line of the audit trail is counted, and costs no other entry', () => {
  const home = scratch();
  const first = new AuditTrail(home);
  first.record('ada', 'run.archive', { runId: 'a' });
  fs.appendFileSync(first.file, '{"at":');
  const second = new AuditTrail(home);
  second.record('ada', 'run.archive', { runId: 'b' });
  expect([[...second.archived], second.unreadableLines]).toEqual([['a', 'b'], 1]);
});

test('the pages of the audit trail hold each entry once, whatever is added meanwhile', () => {
  const audit = new AuditTrail(scratch());
  for (const name of 'abcde') audit.record(name, 'session.start');
  const pages: string[] = [];
  for (let cursor: number | null | undefined; cursor !== null; audit.record('late', 'session.end')) {
    const { entries, nextCursor } = audit.read({ cursor, limit: 2 });
    pages.push(entries.map(({ actor }) => actor).join(''));
    cursor = nextCursor;
  }
  expect(pages).toEqual(['ed', 'cb', 'a']);
});

test.each([
  ['/?q=a%20b&outcome=rejected', '/?q=a+b&outcome=rejected'],
  ['/replay/run-1?share=old', '/replay/run-1'],
  ['/sign-in?next=%2Fnew', '/new'],
  ...['/sign-in/', '/session/start?code=a', '//example.test', '/a/..//example.test', '/\\example.test', ''].map(
    (page) => [page, '/'],
  ),
])('signing in from %j leads to %j', (wanted, page) => expect(pageAfterSignIn(wanted)).toBe(page));

test('analytics total the finished runs of the period, by day', () => {
  const entry = (day, outcome, milliseconds, refusedBy: string[] = []) => ({
    folder: outcome ? 'finished' : 'unsealed',
    row: { createdAt: `2030-03-0${day}T23:59:59.000Z`, outcome, milliseconds, tokens: 10 },
    refusedBy,
  });
  const entries = [
    entry(1, 'proven', 1),
    entry(2, 'proven', 9000, ['disguise']),
    entry(2, 'passed', 200),
    entry(4, 'proven', 1000),
    entry(4, 'diagnosed', 5, ['disguise', 'green']),
    entry(4, null, null),
  ];
  expect(analyticsOf(entries as never, 3, Date.parse('2030-03-04T00:00:01Z'))).toMatchObject({
    runs: 4,
    tokens: 40,
    outcomes: { proven: 2, passed: 1, diagnosed: 1, failed: 0 },
    timeToProof: { median: 1000, p90: 9000 },
    rejections: { disguise: 2, green: 1, red: 0 },
    days: [{ date: '2030-03-02', runs: 2 }, { runs: 0, timeToProof: null }, { runs: 2 }],
  });
});

test('a long period has a column for each week or month, with the median of all its runs', () => {
  const entries = Object.entries({ '02-01': 100, '02-25': 200, '02-27': 400, '02-28': 9000 }).map(
    ([day, milliseconds]) => ({
      folder: 'finished',
      row: { createdAt: `2030-${day}T00:00:00.000Z`, outcome: 'passed', milliseconds, tokens: 0 },
      refusedBy: [],
    }),
  );
  const over = (days) => analyticsOf(entries as never, days, Date.parse('2030-03-04T12:00:00Z'));
  expect([14, 90, 730].map((days) => `${over(days).columns.length} ${over(days).unit}s`)).toEqual([
    '14 days',
    '14 weeks',
    '25 months',
  ]);
  expect(over(90).columns.at(-2)).toMatchObject({ from: '2030-02-25', to: '2030-03-03', timeToProof: { median: 400 } });
  expect(over(730).columns.slice(-2)).toMatchObject([
    { from: '2030-02-01', to: '2030-02-28', runs: 4, timeToProof: { median: 300 } },
    { from: '2030-03-01', to: '2030-03-04', runs: 0 },
  ]);
});
