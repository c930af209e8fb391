import fs from 'node:fs';
import path from 'node:path';
import { createPatch } from 'diff';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { momentOf } from '../../dashboard/replay/moment.ts';
import { tracksOf } from '../../dashboard/replay/timeline/lanes.ts';
import { diffRows } from '../../dashboard/ui/diff-rows.ts';
import { duration, visible } from '../../dashboard/ui/format.ts';
import { readArtifacts } from '../../orchestrator/service/runs/contents.ts';
import { readEvents } from '../../orchestrator/service/runs/events.ts';
import { invocationFor } from '../../orchestrator/service/invocation.ts';
import { millisecondsOf, phaseCostsOf } from '../../orchestrator/contracts/run-time.ts';
import { git, repository, ROOT, scratch, write } from '../support/repository.ts';

test('every row of a diff has the number that its line has in its file', () => {
  const lines = fc.array(fc.constantFrom('a', 'b', '', '-- a/x', '++ b/x', '@@ -1 +1 @@', 'diff --git a/x b/x'), {
    maxLength: 30,
  });
  const property = fc.property(lines, lines, (before, after) => {
    const [old, next] = [before, after].map((all) => all.map((line) => `${line}\n`).join(''));
    const rows = diffRows(createPatch('f', old, next, undefined, undefined, { context: 1 })).filter(
      (row) => 'line' in row,
    );
    for (const { kind, line, text } of rows) expect((kind === '-' ? before : after)[Number(line) - 1]).toBe(text);
    const total = (wanted) => rows.filter(({ kind }) => kind === wanted).length;
    expect(total('+') - total('-')).toBe(after.length - before.length);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a diff from git names each file, with the changes that no line shows', () => {
  const repo = repository({
    'old.js': 'one\ntwo\n',
    'run.sh': 'ls\n',
    'gone.js': 'x\n',
    'é "q".js': 'a\r\n',
    'logo.png': '\0a',
  });
  write(repo, {
    'old.js': null,
    'new name.js': 'one\ntwo\n',
    'gone.js': null,
    'é "q".js': 'b',
    'logo.png': '\0b',
    empty: '',
  });
  fs.chmodSync(path.join(repo, 'run.sh'), 0o755);
  git(repo, 'add', '--all');
  const files = diffRows(git(repo, 'diff', '--cached', '--binary')).filter((row) => row.kind === 'file');
  expect(Object.fromEntries(files.map(({ file, notes }) => [file, notes]))).toEqual({
    empty: ['new file'],
    'gone.js': ['deleted'],
    'logo.png': ['binary, not shown'],
    'new name.js': ['renamed from old.js'],
    'run.sh': ['mode 100755'],
    'é "q".js': [],
  });
});

test('a very long line is cut into rows and loses nothing', () => {
  const line = '😀x'.repeat(5000);
  const rows = diffRows(createPatch('f', '', `${line}\n`)).filter((row) => 'line' in row);
  expect(rows.map((row) => row.line)).toEqual([1, null, null, null, null]);
  expect(rows.map(({ text }) => text).join('')).toBe(line);
});

test('the timeline leaves out the time that a run lay stopped, and ends what the stop cut short', () => {
  const events = [
    [0, { type: 'run.started', resumed: false }],
    [1, { type: 'phase.started', phase: 'fix' }],
    [2, { type: 'worker.started', worker: 'fix.safe' }],
    [4, { type: 'command.finished', receipt: 'a', exitCode: 0, milliseconds: 2000 }],
    [5, { type: 'command.finished', receipt: 'b', exitCode: 1, milliseconds: 2000 }],
    [900, { type: 'run.started', resumed: true }],
    [901, { type: 'phase.started', phase: 'fix' }],
    [902, { type: 'worker.started', worker: 'fix.safe' }],
    [904, { type: 'worker.finished', worker: 'fix.safe', text: '' }],
  ].map(([second, event]) => ({ at: new Date(Number(second) * 1000).toISOString(), ...(event as object) }));
  expect(tracksOf(events as never)).toMatchObject({
    phases: [
      { from: 1000, to: 5000 },
      { from: 6000, to: 9000 },
    ],
    lanes: [
      {
        name: 'Commands',
        spans: [
          { from: 2000, level: 0, tone: 'good' },
          { from: 3000, level: 1, tone: 'bad' },
        ],
      },
      {
        name: 'fix.safe',
        spans: [
          { from: 2000, to: 5000 },
          { from: 7000, to: 9000, event: 8 },
        ],
      },
    ],
  });
  expect(millisecondsOf(events as never)).toBe(9000);
  expect([...phaseCostsOf(events as never)]).toEqual([['fix', { milliseconds: 7000, commands: 2 }]]);
  expect(['3', '8', '99', '-1', 'x', '', undefined].map((at) => momentOf(at, events as never))).toEqual([
    3,
    ...Array(6).fill(null),
  ]);
});

test('a gate that refused is drawn last, and one that did not run is not drawn', () => {
  const at = new Date(0).toISOString();
  const events = ['passed', 'refused', 'passed', 'not-checked'].map((status) => ({
    at,
    type: 'gate.finished',
    gate: 'red',
    status,
  }));
  expect(tracksOf(events as never).lanes[0]?.spans.map(({ tone }) => tone)).toEqual(['good', 'good', 'bad']);
});

test('a run of the first release names its gates by their titles', () => {
  const dir = path.join(ROOT, 'tests/fixtures/stored/0.1.0/artifacts/20270102-054449-216de219');
  for (const record of [readArtifacts(dir).review, readEvents(dir)]) {
    expect(new Set(JSON.stringify(record).match(/stopped at [^.]+/g))).toEqual(
      new Set(['stopped at \\"No test lost\\"']),
    );
  }
});

test("a page's command is short only where a new shell would find this ReplayX and its home", () => {
  const [own, other, scripts] = [scratch(), scratch(), path.join(scratch(), 'node_modules', '.bin')];
  const cli = path.join(ROOT, 'dist/cli.mjs');
  fs.mkdirSync(scripts, { recursive: true });
  for (const folder of [own, scripts]) fs.symlinkSync(cli, path.join(folder, 'replayx'));
  write(other, { replayx: '' });
  expect(invocationFor('/data', { PATH: `${own}:${other}` })).toBe('replayx');
  expect(invocationFor('/my data', { PATH: own, REPLAYX_HOME: '.' })).toBe("REPLAYX_HOME='/my data' replayx");
  for (const PATH of ['', scripts, `${other}:${own}`])
    expect(invocationFor('/data', { PATH })).toMatch(/^node .*cli\.mjs/);
});

test('text and times read as they are', () => {
  expect(visible('a\u202eb\u001b[0m\rc\td\r\n')).toBe('a\\u202eb\\u001b[0m\\u000dc\td\r\n');
  expect([12, 1500, 59_990, 125_000].map(duration)).toEqual(['12 ms', '1.5 s', '1 min 0 s', '2 min 5 s']);
});
