import { expect, test } from 'vitest';
import { project, REGRESSION, REPORT, RIGHT, SIBLINGS, source, testsOf } from '../codex/project.ts';
import { patchFile } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { scriptedCodex, writesTests } from '../support/scripted-codex.ts';

test.runIf(hasSandbox())('the reviewer is given a new path to a shell, and its test of that rejects', async () => {
  const attack = `${testsOf({})}\ntest('a name is no command', () => assert.equal(initials('Ada ;false'), 'A;'));`;
  const claim = { test: 'a name is no command', concern: 'A name runs.', source: 'README.md', quote: 'is never run' };
  const codex = await scriptedCodex({
    'hidden-tests': [writesTests(SIBLINGS)],
    review: [writesTests({ 'attack.test.js': ['neighbour', attack, claim] })],
  });
  const repo = project({ 'README.md': 'A name is never run.' });
  const logged = source(`require('node:child_process').execSync('echo ' + name);\n  ${RIGHT}`);
  const patch = patchFile(repo, { ...logged, 'three.test.js': REGRESSION['three.test.js'][1] });
  const result = await codex.cli(repo).json('prove', '--patch', patch, '--text', REPORT, '--engine', 'codex');

  expect(codex.askedOf('review')[0]?.prompts[0]).toMatch(/Lost authorisation[^]*to a shell: `name` reaches/);
  expect(result).toMatchObject({
    verdict: 'rejected',
    failedTests: [{ tests: ['attack.test.js > a name is no command'] }],
    doubts: expect.arrayContaining([expect.objectContaining({ gate: 'security' })]),
  });
});
