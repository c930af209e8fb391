// `init` and `doctor` find out what a suite needs by running it.
import fs from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { cli, SHOP, withoutSandbox } from '../support/cli.ts';
import { hasRedis, startRedis } from '../support/databases.ts';
import { hasSandbox } from '../support/programs.ts';
import { git, repository, write } from '../support/repository.ts';

const written = (repo: string) => fs.readFileSync(`${repo}/replayx.yaml`, 'utf8');
const projectCheck = async (replayx) => (await replayx.json('doctor')).checks.find(({ name }) => name === 'project');
/** make starts faster than a package manager. */
const makefile = (targets: Record<string, string>) =>
  Object.entries(targets)
    .map(([name, command]) => `.PHONY: ${name}\n${name}:\n\t${command}\n`)
    .join('');

describe.skipIf(!hasSandbox())('in a sandbox', () => {
  test.skipIf(!hasRedis())('init names what is needed and no more, and changes nothing to find out', async () => {
    const server = await startRedis('till-42');
    onTestFinished(server.stop);
    const repo = repository({
      '.gitignore': '.env\nsamples/\nnotes.txt\ntouched\n',
      Makefile: makefile({ test: 'sh check', migrate: '. ./.env; redis-cli -u $$CACHE set version 2' }),
      check:
        'touch touched; . ./.env; echo $SHOP_THEME; [ "$SHOP_KEY" ] && samples/a/run && redis-cli -u $CACHE incr n',
    });
    const url = `redis://default:till-42@127.0.0.1:${server.port}`;
    write(repo, { '.env': `CACHE=${url}`, 'samples/a/run': '#!/bin/sh', 'notes.txt': 'mine' });
    fs.chmodSync(`${repo}/samples/a/run`, 0o755);
    const replayx = cli(repo, { SHOP_KEY: 'key-7731', SHOP_THEME: 'dark' });

    const { stdout } = await replayx.run('init');
    expect(parse(written(repo))).toEqual({
      commands: { suite: 'make test' },
      setup: 'make migrate',
      copy: ['.env', 'samples'],
      env: ['SHOP_KEY'],
      services: { redis: { port: server.port } },
    });
    expect(stdout).toContain('With them, in a copy of HEAD, it passes');
    expect(stdout + written(repo)).not.toMatch(/till-42|key-7731/);
    expect([server.ask('dbsize'), fs.existsSync(`${repo}/touched`)]).toEqual(['0', false]);
    expect(git(repo, 'status', '--short')).toBe('?? replayx.yaml\n');
    expect(await projectCheck(replayx)).toMatchObject({ status: 'ok' });
  });

  test('init has a file made and not copied, where the project can make it', async () => {
    const repo = repository({
      '.gitignore': 'rates.txt\n',
      Makefile: makefile({ test: 'grep 2 rates.*', build: 'echo 2 >rates.txt' }),
    });
    write(repo, { 'rates.txt': '2' });
    await cli(repo).run('init');
    expect(parse(written(repo))).toEqual({ commands: { suite: 'make test' }, setup: 'make build' });
  });

  test('a test that fails anywhere gets no line, and one that skips itself gets its variable', async () => {
    const tests = `const { test } = require('node:test');
      test('passes', () => {}); test('bug', () => { throw new Error('wrong total'); });
      test('rate', { skip: !process.env.SHOP_RATE }, () => {});`;
    const repo = repository({
      '.gitignore': '.env',
      'a.test.js': tests,
      'replayx.yaml': 'commands: { suite: node --test }',
    });
    write(repo, { '.env': 'A=1' });
    expect(await projectCheck(cli(repo))).toMatchObject({
      status: 'warning',
      text: expect.stringContaining('wrong total'),
    });
    expect(await projectCheck(cli(repo, { SHOP_RATE: '0.19' }))).toMatchObject({
      status: 'problem',
      text: expect.stringContaining('Add to replayx.yaml: `env: [SHOP_RATE]`.'),
    });
  });

  test.each(['till-runner', 'node --test'])('doctor finds a problem in `%s`, which runs no test', async (suite) => {
    const repo = repository({ 'replayx.yaml': `commands: { suite: ${suite} }` });
    expect(await projectCheck(cli(repo))).toMatchObject({ status: 'problem' });
  });
});

test('init names no program that is missing, and without a sandbox doctor does not say ok', async () => {
  const { 'replayx.yaml': _, ...files } = SHOP;
  const repo = repository({ ...files, 'yarn.lock': '' });
  const replayx = cli(repo, withoutSandbox());
  expect((await replayx.run('init')).stdout).toContain('is not installed');
  expect(parse(written(repo)).commands).toBeNull();
  write(repo, { 'replayx.yaml': 'commands: { suite: node --test }' });
  expect(await projectCheck(replayx)).toMatchObject({ status: 'warning', text: expect.stringContaining('not run') });
});
