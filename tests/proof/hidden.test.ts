// The operator's hidden tests, with no agent.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { excerptOf, isNamed } from '../../orchestrator/proof/independent/test-file.ts';
import { project, RIGHT, source, testsOf, THREE_AT_MOST } from '../codex/project.ts';
import { cli, patchFile } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { scratch, write } from '../support/repository.ts';

const OWN_TEST = { 'three.test.js': testsOf({ 'A B C': 'ABC' }) };
const LONG_NAMES = { 'long.test.js': testsOf({ 'a b c d': 'abcd', 'e f': 'ef' }) };

function judging(files = {}) {
  const repo = project(files);
  const replayx = cli(repo);
  const prove = (patch, hidden) => {
    const dir = scratch();
    write(dir, hidden);
    return replayx.json('prove', '--patch', patchFile(repo, patch), '--hidden', dir, '--engine', 'embedded');
  };
  return { repo, replayx, prove };
}

describe.runIf(hasSandbox())('hidden tests', () => {
  test('reject a partial fix and prove the right one, again in a rerun, with their helpers and data beside them', async () => {
    const { replayx, prove } = judging();
    const hidden = {
      'long.test.js': `${testsOf({ 'e f': 'ef' })}\ntest('long', () => require('./check.js')(initials));`,
      'check.js': "module.exports = (f) => require('node:assert').equal(f(require('./names.json')[0]), 'abcd');",
      'names.json': '["a b c d"]',
      '.DS_Store': 'litter',
    };
    expect(await prove({ ...source(THREE_AT_MOST), ...OWN_TEST }, hidden)).toMatchObject({
      verdict: 'rejected',
      failedTests: [{ tests: ['long.test.js > long'], author: 'operator' }],
    });
    const right = await prove({ ...source(RIGHT), ...OWN_TEST }, hidden);
    expect(right).toMatchObject({ status: 0, verdict: 'proven', reach: 'independent' });
    expect(fs.readFileSync(right.patch, 'utf8')).not.toContain('long.test.js');
    expect(await replayx.json('verify', 'last', '--rerun')).toMatchObject({ intact: true, rerun: { agrees: true } });
  });

  test('are the repro of a patch that brings none', async () => {
    const { replayx, prove } = judging();
    expect(await prove(source(THREE_AT_MOST), LONG_NAMES)).toMatchObject({ verdict: 'rejected' });
    expect(await prove(source(RIGHT), LONG_NAMES)).toMatchObject({ verdict: 'proven' });
    expect(await replayx.json('verify', 'last', '--rerun')).toMatchObject({ intact: true, rerun: { agrees: true } });
  });

  test.for([
    ['all pass on the base', { 'two.test.js': testsOf({ 'e f': 'ef' }) }, 'passed'],
    ['cannot be loaded', { 'long.test.js': `${LONG_NAMES['long.test.js']}\n}` }, 'inconclusive'],
    ['replace a test file', { 'initials.test.js': LONG_NAMES['long.test.js'] }, 'proven'],
  ] as const)('that %s leave a right patch %s', async ([, hidden, verdict]) => {
    expect(await judging().prove({ ...source(RIGHT), ...OWN_TEST }, hidden)).toMatchObject({ verdict });
  });

  test.for([
    ['its command', 'cp init*s.js built.cjs && node --test initials.test.js'],
    ['its script', 'sh test.sh'],
  ])("get the suite's build from %s", async ([, suite]) => {
    const built = (text) => text.replace('./initials.js', './built.cjs');
    const { prove } = judging({
      'test.sh': 'cp init*s.js built.cjs && node --test\n',
      'replayx.yaml': `commands: { suite: ${suite} }\nbudgets: { runs: 1 }\n`,
    });
    const hidden = { 'long.test.js': built(LONG_NAMES['long.test.js']) };
    expect(await prove({ ...source(RIGHT), ...OWN_TEST }, hidden)).toMatchObject({ verdict: 'proven' });
  });
});

test('a folder of hidden tests that is missing, empty or in the checkout is refused', async () => {
  const { repo, replayx } = judging({ 'more/long.test.js': '' });
  for (const [dir, cause] of [
    [path.join(scratch(), 'none'), 'is not a folder'],
    [scratch(), 'is empty'],
    [path.join(repo, 'more'), 'is inside the checkout'],
  ])
    expect(await replayx.json('run', '--failing', 'false', '--hidden', dir)).toMatchObject({
      status: 2,
      error: { cause: expect.stringContaining(cause) },
    });
});

test('a test is named by a whole title, and shown without its neighbours', () => {
  const named = ['rounds up', 'cents', 'a.js > cents > rounds up', 'rounds', 'up', ''];
  expect(named.filter((title) => isNamed('a.js > cents > rounds up', title))).toEqual(named.slice(0, 3));
  const script =
    "describe('cents', () => {\n  it('rounds up', () => {\n    one();\n\n  });\n  it('rounds', two);\n});\n";
  expect(excerptOf(script, 'a.js > cents > rounds up')).toBe("it('rounds up', () => {\n  one();\n\n});");
  expect(excerptOf(script, 'a.js > cents > rounds')).toBe("it('rounds', two);");
  const python = 'def test_up(n):\n    one()\n\n\ndef test_down():\n    two()\n';
  expect(excerptOf(python, 'a.py > test_up[1]')).toBe('def test_up(n):\n    one()');
  expect(excerptOf(python, 'a.py > test_other')).toBeNull();
});
