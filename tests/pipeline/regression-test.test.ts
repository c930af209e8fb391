import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { whyPrivate } from '../../orchestrator/repro/regression/why-private.ts';
import { artifact, cli, FEW_RUNS } from '../support/cli.ts';
import { git, repository, write } from '../support/repository.ts';
import { fileLike } from '../../orchestrator/repro/regression/model.ts';
import { testsLike } from '../../orchestrator/runners/index.ts';

const PROJECT = {
  'replayx.yaml': FEW_RUNS,
  'package.json': '{ "scripts": { "test": "node --test test/*.test.js" } }',
  'label.js': 'exports.label = (order) => `${order.id}:${order.tags.join()}`;\n',
  'test/label.test.js': `const assert = require('node:assert');
const { test } = require('node:test');
const { label } = require('../label.js');
test('tags', () => assert.equal(label({ id: 1, tags: ['a', 'b'] }), '1:a,b'));
`,
};
const CHECK = "require('node:assert').equal(require('../label.js').label({ id: 2 }), '2:');\n";
const SCRIPT = { 'bugs/no-tags.js': CHECK };
const TEST = { 'test/no-tags.test.js': `require('node:test')('no tags', () => {\n${CHECK}});\n` };

async function run(committed, untracked, suite = 'node --test test/*.test.js') {
  const repo = repository({ ...PROJECT, ...committed });
  write(repo, untracked);
  const script = Object.keys({ ...committed, ...untracked }).find((file) => file.includes('no-tags'));
  const replayx = cli(repo);
  const flags = ['--failing', `node ${script}`, '--suite', suite, '--engine', 'embedded'];
  const result = await replayx.json('run', '--text', 'An order without tags has no label', ...flags);
  expect(result).toMatchObject({ outcome: 'passed', reach: 'checks', doubts: [] });
  const files = git(repo, 'apply', '--numstat', result.patch).match(/\S+$/gm);
  return { repo, replayx, result, files, test: result.regressionTest };
}

test('an untracked script is delivered with a test that runs it, and nothing else that is untracked', async () => {
  const other = { 'test/draft.test.js': "require('node:test')('draft', () => {});\n" };
  const { repo, replayx, result, files } = await run(
    { 'replayx.yaml': 'protected: [test/**]' },
    { ...SCRIPT, ...other },
  );
  expect(files).toEqual(['bugs/no-tags.js', 'label.js', 'test/no-tags.test.js']);
  const exitCodes = result.regressionTest.receipts.map((id) => artifact(result, `receipts/${id}`).exitCode);
  expect(exitCodes).toEqual([1, 0]);
  expect(fs.readFileSync(path.join(result.bundle, 'postmortem.md'), 'utf8')).toContain('adds test/no-tags.test.js');
  expect((await replayx.run('show', result.runId)).stdout).toContain('Regression test\n  The patch adds test/no-tags');
  expect((await replayx.run('verify', result.runId, '--rerun')).status).toBe(0);

  git(repo, 'clean', '-fdq');
  git(repo, 'apply', result.patch);
  const suite = () => spawnSync('node --test test/*.test.js', { cwd: repo, shell: true }).status;
  expect(suite()).toBe(0);
  git(repo, 'checkout', 'label.js');
  expect(suite()).toBe(1);
});

test('a committed test is named, and nothing is added', async () => {
  const { files, test: found } = await run(TEST, {});
  expect(files).toEqual(['label.js']);
  expect(found).toMatchObject({ status: 'existing', text: expect.stringContaining('test/no-tags.test.js > no tags') });
});

test('an untracked test is delivered where it stands', async () => {
  expect((await run({}, TEST)).files).toEqual(['label.js', 'test/no-tags.test.js']);
});

test("a test that the project's suite objects to is left out, and the fix is still accepted", async () => {
  const { files, test: found } = await run(SCRIPT, {}, '! grep -r child_process test && node --test test/*.test.js');
  expect(files).toEqual(['label.js']);
  expect(found).toMatchObject({ status: 'none', text: expect.stringContaining('does not pass with the patch and') });
});

test('secrets, local paths, ignored and large files stay out of a patch', async () => {
  const repo = repository({ '.gitignore': 'scratch' });
  const why = (command, text = '', file = 'a.js') =>
    whyPrivate(repo, command, new Map([[file, Buffer.from(text)]]), ['opensesame']);
  expect(await why('node a.js > /dev/null', '#!/usr/bin/env node\nget("/api/orders")')).toBeNull();
  expect(await why('node a.js', 'connect("postgres://shop:hunter2secret@db/shop")')).toBe(
    'a.js seems to hold a secret.',
  );
  expect(await why('node a.js opensesame')).toContain('command seems to hold a secret');
  expect(await why(`node ${repo}/a.js`)).toContain('path of this machine');
  expect(await why('node a.js', `read('${import.meta.dirname}')`)).toContain('path of this machine');
  expect(await why('node scratch/a.js', '', 'scratch/a.js')).toContain('git ignores scratch/a.js');
  expect(await why('node a.js', 'x'.repeat(70_000))).toContain('over 64 kB');
});

test.each([
  ['src/a.spec.ts', 'src/no-tags.spec.ts'],
  ['__tests__/a.js', '__tests__/no-tags.js'],
  ['test/test-a.js', 'test/test-no-tags.js'],
  ['test.js', 'no-tags.test.js'],
  ['tests/unit/a_test.py', 'tests/unit/no_tags_test.py'],
  ['tests.py', 'test_no_tags.py'],
])('a test beside %s is named %s', (file, expected) => {
  const tests = testsLike([file], "require('node:test')", []);
  expect(fileLike({ file, text: '', tests }, ['no', 'tags'])).toBe(expected);
});
