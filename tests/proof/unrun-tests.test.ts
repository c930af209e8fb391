// A patch that breaks a test is not accepted just because no command got as far as that test.
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli, patchFile } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { repository } from '../support/repository.ts';
import { freePort } from '../support/server.ts';

const HEAD = "const assert = require('node:assert');\nconst { price } = require('../money/price.js');\n";
const testOf = (check) =>
  `${HEAD}const { test } = require('node:test');\ntest('${check}', () => assert.ok(${check}));\n`;
const price = (condition) => ({ 'money/price.js': `exports.price = (count) => count * (${condition} ? 9 : 10);\n` });
const scripts = (command) => JSON.stringify({ scripts: { test: command } });
const [RIGHT, BREAKS_NINE] = [price('count >= 10'), price('count >= 5')];
const FILES = {
  ...price('count > 10'),
  'money/nine.test.js': testOf('price(9) === 90'),
  'cart/eleven.test.js': testOf('price(11) === 99'),
  'cart/repro.js': `${HEAD}assert.equal(price(10), 90);\n`,
};

function prove(files, changes, folder, ...flags) {
  const repo = repository({ ...FILES, ...files, [path.join(folder, 'replayx.yaml')]: 'budgets: { runs: 1 }' });
  const failing = `node ${path.relative(folder, 'cart/repro.js')}`;
  const args = ['--patch', patchFile(repo, changes), '--failing', failing, '--engine', 'embedded', ...flags];
  return cli(path.join(repo, folder)).json('prove', ...args);
}

describe.skipIf(!hasSandbox())('tests that the commands leave out', () => {
  const broken = { 'cart/old.test.js': testOf('price(1) === 0') };
  const STEPS = 'node --test cart/*.test.js && node --test money/*.test.js';

  test('a suite that stops at an old failure settles nothing, and one that goes on does', async () => {
    const stopped = await prove({ ...broken, 'package.json': scripts(STEPS) }, BREAKS_NINE, '.');
    expect(stopped.verdict).toBe('inconclusive');
    expect(stopped.reasons.join()).toContain('without running money/nine.test.js');
    expect((await prove(broken, RIGHT, '.', '--suite', 'node --test')).verdict).toBe('passed');
  });

  test('a suite that stopped only at the bug is compared to its end', async () => {
    const files = { 'cart/ten.test.js': testOf('price(10) === 90'), 'package.json': scripts(STEPS) };
    expect((await prove(files, RIGHT, '.')).verdict).toBe('passed');
    expect((await prove(files, BREAKS_NINE, '.')).verdict).toBe('rejected');
  });

  test("from a folder with no command of its own, the root's suite runs", async () => {
    const result = await prove({ 'package.json': scripts('node --test') }, BREAKS_NINE, 'cart');
    expect(result).toMatchObject({
      verdict: 'rejected',
      reasons: [expect.stringContaining('`cd .. && npm test` loses')],
    });
  });

  test('a patch to another package meets the tests of that package', async () => {
    const packages = { 'cart/package.json': scripts('node --test'), 'money/package.json': scripts('node --test') };
    const wrong = await prove(packages, BREAKS_NINE, 'cart');
    expect(wrong).toMatchObject({ verdict: 'rejected', reasons: [expect.stringContaining('cd ../money && npm test')] });
    expect((await prove(packages, RIGHT, 'cart')).verdict).toBe('passed');
  });
});

test('a runner that is not installed is a broken set-up, and no hang', async () => {
  const command = `npx --registry http://127.0.0.1:${await freePort()} a-runner`;
  const { status, error } = await cli(repository(FILES)).json('run', '--failing', command, '--engine', 'embedded');
  expect([status, error.next]).toEqual([2, expect.stringContaining('install the dependencies')]);
});

test('a suite whose runner is missing is named as what keeps a found patch from being accepted', async () => {
  const repo = repository({ ...FILES, 'package.json': scripts('a-runner'), 'replayx.yaml': 'budgets: { runs: 1 }' });
  const result = await cli(repo).json('run', '--failing', 'node cart/repro.js', '--engine', 'embedded');
  expect(result).toMatchObject({ outcome: 'diagnosed', candidate: expect.stringMatching(/patch$/) });
  expect(result.stop.cause).toMatch(/`npm test` passes nothing on the base \(.*a-runner.*not found/);
});
