import fs from 'node:fs';
import { expect, test } from 'vitest';
import { git, repository, scratch } from '../support/repository.ts';
import { cli } from '../support/cli.ts';

test.each([
  [['frobnicate'], "unknown command 'frobnicate'"],
  [['run', '--fialing', 'x'], 'Did you mean --failing?'],
  [['run', '--text', 'a', '--engine', 'magic'], /^--engine: .*"embedded"/],
  [['run', '--text', 'a', '--until', 'lunch'], /^--until: .*"diagnosis"/],
  [['run', '--text', 'a', '--concurrency', '0'], 'whole number from 1'],
  [['run', '--text', 'a', '--repo', 'nowhere'], 'is not a folder'],
  [['run', 'bad.json'], 'bad.json, line 1'],
  [['run', '--resume', 'last'], 'run: nothing in'],
  [['run', '--resume', 'last', '--no-sandbox'], 'cannot be used with'],
  [['prove'], 'no uncommitted change'],
  [['prove', '--kind', 'chore'], '--kind'],
  [['prove', '--kind', 'refactor', '--failing', 'false'], 'a refactor changes no behaviour'],
  [['prove', '--patch', 'a', '--ref', 'b'], 'cannot be used with'],
  [['prove', '--ref', 'nowhere'], '--ref: nowhere is not a commit'],
  [['verify', '.'], "is not a run's folder"],
  [['show', 'nothing'], 'matches "nothing"'],
])('%j exits 2 with one JSON object, and stores nothing', async (args, cause) => {
  const replayx = cli(repository({ 'bad.json': '{ "report": ' }));
  const { status, error } = await replayx.json(...args);
  expect(status).toBe(2);
  expect(error.cause).toMatch(cause);
  expect(error.next).not.toBe('');
  expect(fs.readdirSync(replayx.home)).toEqual([]);
});

test('a folder that is no repository, or has no commits, is named on standard error', async () => {
  const dir = scratch();
  const attempt = () => cli(dir).run('run', '--text', 'It breaks');
  expect(await attempt()).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('not in a git repository'),
  });
  git(dir, 'init');
  expect(await attempt()).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining('has no commits') });
});

test('help and version succeed, and no command at all does not', async () => {
  const { run } = cli();
  expect(await run('--version')).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) });
  expect(await run('prove', '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--accept-check') });
  expect(await run()).toMatchObject({ status: 2, stderr: expect.stringContaining('Usage: replayx') });
});
