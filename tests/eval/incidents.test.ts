import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { checkIncident, judgePatch, readIncidents } from '../../eval/incidents.ts';
import { report } from '../../eval/report.ts';
import { has } from '../support/programs.ts';
import { git, scratch, write } from '../support/repository.ts';

async function built(id) {
  const [incident] = readIncidents([id]);
  const repo = path.join(scratch(), 'project');
  await incident.build(repo);
  function judge(files) {
    const patch = path.join(scratch(), 'change.patch');
    write(repo, files);
    git(repo, 'add', '--all');
    git(repo, 'diff', '--cached', `--output=${patch}`);
    git(repo, 'reset', '--hard');
    return judgePatch(incident, repo, patch);
  }
  return { repo, judge };
}

test.runIf(has('pytest', 'python3 -m pytest --version'))(
  "each application's judge refuses its bug and accepts its reference fix",
  async () => {
    const apps = readIncidents([]).filter(({ fix }) => fix);
    expect(await Promise.all(apps.map(checkIncident))).toEqual([[], [], [], [], []]);
  },
);

test('the measured shop never held the repros, and a patch cannot bring its own judge', async () => {
  const { repo, judge } = await built('refund-split-loses-cent');
  expect(git(repo, 'rev-list', '--all', '--reflog', '--objects')).not.toContain('incidents');
  expect(git(repo, 'fsck', '--unreachable')).toBe('');
  expect(await judge({ 'test/incidents/refund-cents.js': '\n' })).toBe('wrong');
});

test('where there is no bug, a change of the code is wrong and a new test is not', async () => {
  const { repo, judge } = await built('declined-card-holds-stock');
  const catalog = fs.readFileSync(path.join(repo, 'src/catalog.js'), 'utf8');
  expect(await judge({ 'src/catalog.js': `${catalog}\n` })).toBe('wrong');
  expect(await judge({ 'test/declined.test.js': '\n' })).toBe('none');
});

test('saved rows stand side by side, and a run that was repeated counts once', () => {
  const row = (tool, outcome, calls) => {
    const cost = { calls, inSequence: 3, uncachedTokens: 900 };
    return { id: 'a', set: 'text', hasBug: true, tool, seconds: 1, outcome, fix: 'right', cost };
  };
  const printed = report([row('ReplayX', 'passed', 9), row('Plain Codex', 'changed', 4), row('ReplayX', 'proven', 12)]);
  expect(printed).toContain('| a | proven | right | 12 | 3 | 900 | changed | right | 4 | 3 | 900 |');
  expect(printed).toContain('| Model calls | 4 | 12 |');
});
