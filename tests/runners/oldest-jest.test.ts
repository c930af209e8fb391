import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Settings } from '../../orchestrator/contracts/settings.ts';
import { focusedCommand } from '../../orchestrator/runners/focused-command.ts';
import { has } from '../support/programs.ts';
import { git, repository } from '../support/repository.ts';
import { openWorkspace } from '../support/subject.ts';
import { RESULTS, SUITE } from './samples/shared.ts';

const isInstalled = has('Jest 22 in the folder $OLDEST_JEST', 'test -x "$OLDEST_JEST/node_modules/.bin/jest"');

test.runIf(isInstalled)("the oldest Jest's tests are read by name, and one file runs alone", async () => {
  const repo = repository({
    'package.json': JSON.stringify({ scripts: { test: 'jest' }, jest: { testEnvironment: 'node' } }),
    'cart.test.js': SUITE,
    'other.test.js': "it('stays', () => {});",
  });
  const installed = path.join(process.env.OLDEST_JEST, 'node_modules');
  fs.symlinkSync(installed, path.join(repo, 'node_modules'));
  const settings = Settings.parse({ commands: { suite: 'npm test' }, readable: [installed] });
  const workspace = await openWorkspace(repo, { settings });
  onTestFinished(() => workspace.close());
  const tree = git(repo, 'rev-parse', 'HEAD^{tree}').trim();
  const command = await focusedCommand(workspace, tree, ['cart.test.js'], ['jest']);
  const { report, output } = (await workspace.run({ label: 'run', command, tree, seconds: 60 })).receipt;
  expect(report, output.tail).toMatchObject({ runners: ['jest'], complete: true });
  expect(report.tests.map(({ status, name }) => `${status} ${name}`).sort()).toEqual(RESULTS.toSorted());
  expect(output.tail).toContain('Tests:');
});
