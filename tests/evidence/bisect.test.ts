import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { bisect } from '../../orchestrator/diagnosis/history/bisect.ts';
import { importCommits } from '../support/history.ts';
import { commit, git, scratch } from '../support/repository.ts';
import { openWorkspace, reproduce } from '../support/subject.ts';

const START = {
  'limit.txt': '10',
  'limit.js': "module.exports = Number(require('fs').readFileSync('limit.txt'));",
  'repro.js': "require('assert').equal(require('./limit.js'), 10);",
};
const code = (version, end = '') => ({ 'limit.js': `${START['limit.js'].replace(');', ')')}${end} // ${version}` });
const history = (count, change) =>
  importCommits(path.join(scratch(), 'project'), [
    START,
    ...Array.from({ length: count }, (_, index) => change(index + 1) ?? { 'notes.txt': String(index) }),
  ]);

async function search(repo, concurrency = 6) {
  const workspace = await openWorkspace(repo, { concurrency });
  onTestFinished(() => workspace.close());
  return bisect(await reproduce(workspace, 'node repro.js'));
}

test('only commits that touch what the repro loads are probed, and the same at any concurrency', async () => {
  const repo = history(600, (index) =>
    index % 30 === 0 ? code(index, index === 240 ? ' (' : index >= 150 ? ' + 1' : '') : null,
  );
  const found = await search(repo);
  expect(found).toMatchObject({ culprit: { subject: 'Change 150' }, lastGood: { subject: 'Change 149' } });
  const probed = found.probes.map(({ commit: { subject } }) => Number(subject.split(' ')[1]));
  expect(probed.filter((index) => index % 30 !== 29)).toEqual([150]);
  expect(found.probes.map(({ result }) => result)).toContain('skipped');
  expect(await search(repo, 1)).toEqual(found);
});

test.each([
  ['wrote a line that still runs', ['let limit = 10;', 'limit += 1;'], 4],
  ['only removed a line', ['let limit = 10;'], 16],
])('among many old changes to a file, a culprit that %s is found', async (kind, broken, mostProbes) => {
  const sound = kind.includes('removed') ? ['let limit = 10;', 'limit += 1;'] : ['let limit = 10;'];
  const start = kind.includes('removed') ? -1 : 0;
  const version = (index) => ({
    'limit.js': [`// ${index}`, ...(index < 170 ? sound : broken), `module.exports = limit + ${start};`].join('\n'),
  });
  const found = await search(
    history(500, (index) => (index === 1 || (index % 10 === 0 && index < 400) ? version(index) : null)),
  );
  expect(found).toMatchObject({ culprit: { subject: 'Change 170' }, lastGood: { subject: 'Change 169' } });
  expect(found.probes.length).toBeLessThanOrEqual(mostProbes);
});

test('a culprit that changed only data is found too', async () => {
  const repo = history(60, (index) => (index % 20 === 0 ? code(index) : index === 33 ? { 'limit.txt': '11' } : null));
  expect(await search(repo)).toMatchObject({ culprit: { subject: 'Change 33' }, lastGood: { subject: 'Change 32' } });
});

test('the culprit of a merge is the commit on its branch', async () => {
  const repo = history(3, () => null);
  git(repo, 'switch', '--create', 'topic', 'HEAD~');
  const culprit = commit(repo, code(1, ' + 1'));
  commit(repo, { 'topic.txt': '' });
  git(repo, 'switch', 'main');
  git(repo, 'merge', '--no-edit', 'topic');
  expect((await search(repo)).culprit?.id).toBe(culprit);
});

test('a commit at which the repro is killed is not blamed', async () => {
  const killed = { 'limit.js': "process.kill(process.pid, 'SIGKILL');" };
  const found = await search(history(3, (index) => [code(1), killed, code(3, ' + 1')][index - 1]));
  expect(found).toMatchObject({ culprit: null, lastGood: { subject: 'Change 1' } });
  expect(found.probes.map(({ result }) => result)).toContain('skipped');
});
