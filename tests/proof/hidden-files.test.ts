// The operator's hidden tests as they come: scripts, flaky or broken tests, and files from another system.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { readHiddenFolder } from '../../orchestrator/intake/hidden.ts';
import { runsIn } from '../../orchestrator/checks/repeats.ts';
import { openProject } from '../../orchestrator/workspace/project.ts';
import { project, RIGHT, source, testsOf, THREE_AT_MOST } from '../codex/project.ts';
import { cli, gatesOf, patchFile } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { repository, scratch, write } from '../support/repository.ts';

const THREE = testsOf({ 'x y z': 'xyz' });

function folderOf(files) {
  const dir = scratch();
  write(dir, files);
  return dir;
}

function prove(body, hidden, seconds = 60) {
  const repo = project({
    'replayx.yaml': `commands: { suite: node --test }\nbudgets: { trials: 0, runs: 1, reproSeconds: ${seconds} }\n`,
  });
  const patch = patchFile(repo, { ...source(body), 'three.test.js': testsOf({ 'A B C': 'ABC' }) });
  return cli(repo).json('prove', '--patch', patch, '--hidden', folderOf(hidden), '--engine', 'embedded');
}

describe.runIf(hasSandbox())('hidden tests', () => {
  test('that are scripts outside the suite are run, and what they call is not', async () => {
    const result = await prove(THREE_AT_MOST, {
      'exits.js': "process.exit(require('./initials.js').initials('a b c d') === 'abcd' ? 0 : 1);",
      'three.sh': '\uFEFF#!/bin/bash\r\nset -e\r\n. ./shared.sh\r\n[[ $(initials "x y z") == xyz ]]\r\n',
      'shared.sh': `initials() { node -p "require('./initials.js').initials('$1')"; }`,
    });
    expect(result.verdict).toBe('rejected');
    expect(gatesOf(result)['held-back'].tests.map(({ file, kind, failure }) => [file, kind, !failure])).toEqual([
      ['exits.js', 'sibling', false],
      ['three.sh', 'sibling', true],
    ]);
  });

  test.for([
    ['no command runs', RIGHT, { 'long.lua': 'assert(false)' }, 'is run by no command'],
    ['lacks a package', RIGHT, { 'b.test.js': `${testsOf({})}\ntest('b', () => require('absent'));` }, 'cannot run'],
    [
      'only the patch gets to run',
      THREE_AT_MOST,
      { 'b.test.js': `${testsOf({})}\ntest('b', { skip: initials('a b c') !== 'abc' }, () => assert.fail());` },
      'does not run on the base',
    ],
  ] as const)('settle nothing beside one that %s', async ([, body, files, reason]) => {
    expect(await prove(body, { 'a.test.js': THREE, ...files })).toMatchObject({
      verdict: 'inconclusive',
      reasons: [expect.stringContaining(reason)],
    });
  });

  test('that hang are given up at the deadline of a repro', async () => {
    const result = await prove(RIGHT, { 'a.test.js': `${THREE}\nsetInterval(() => {}, 1000);` }, 5);
    expect(result).toMatchObject({ verdict: 'inconclusive', reasons: [expect.stringContaining('deadline')] });
  });

  test('reject only by a test that fails in each of ten runs', async () => {
    const result = await prove(THREE_AT_MOST, { 'long.test.js': testsOf({ 'a b c d': 'abcd', 'e f': 'ef' }) });
    const receiptOf = (id) => JSON.parse(fs.readFileSync(path.join(result.bundle, 'receipts', `${id}.json`), 'utf8'));
    const runs = result.failedTests.map(({ patchReceipts }) => patchReceipts.map(receiptOf).flatMap(runsIn).length);
    expect(runs).toEqual([10]);
  });
});

test("for a project in a subfolder, paths start at the repository's top or at that folder", async () => {
  const repo = repository({ 'app/test/a.js': '', 'test/b.js': '', 'e2e/c.js': '' });
  const app = await openProject(path.join(repo, 'app'));
  const placeOf = (file) => Object.keys(readHiddenFolder(folderOf({ [file]: '' }), app))[0];
  expect(['app/test/x.js', 'test/x.js', 'x.js', 'e2e/x.js'].map(placeOf)).toEqual([
    'hidden/app/test/x.js',
    'hidden/app/test/x.js',
    'hidden/app/x.js',
    'hidden/e2e/x.js',
  ]);
});
