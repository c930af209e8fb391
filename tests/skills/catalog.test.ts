import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { OperatorError } from '../../orchestrator/contracts/errors.ts';
import { Skill } from '../../orchestrator/contracts/skill.ts';
import { learnedFolder, loadSkills } from '../../orchestrator/skills/catalog.ts';
import { saveSkill, skillId, skillYaml } from '../../orchestrator/skills/write.ts';
import { scratch, write } from '../support/repository.ts';
import { skill } from './skill.ts';

const installation = vi.hoisted(() => ({ PACKAGE_ROOT: '/nowhere' }));
vi.mock('../../orchestrator/contracts/installation.ts', () => installation);

test("a repository's skills come back as saved, by id", () => {
  const home = scratch();
  expect(loadSkills(home, 'shop')).toEqual([]);
  const [first, second] = [skill({ id: 'a', title: 'no: #1', report: ' two\n\nlines é\n' }), skill({ id: 'b' })];
  for (const each of [second, first, first, skill({ id: 'c', repository: 'other' })]) saveSkill(home, each);
  expect(loadSkills(home, 'shop')).toEqual([first, second]);
});

test('a skill keeps the run that wrote it, until a run has something new to teach', () => {
  const home = scratch();
  const writerAfter = (fields) => (saveSkill(home, skill(fields)), loadSkills(home, 'shop')[0].runId);
  const files = [{ file: 'test/try.js', content: '\tone \r\n\n two\u0000\n' }];
  expect(writerAfter({ runId: 'no-report', report: '' })).toBe('no-report');
  expect(writerAfter({ runId: 'first' })).toBe('first');
  expect(writerAfter({ runId: 'again', title: 'In other words' })).toBe('first');
  expect(writerAfter({ runId: 'other-repro', files })).toBe('other-repro');
  expect(writerAfter({ runId: 'again', files })).toBe('other-repro');
  expect(writerAfter({ runId: 'other-bug', files, locations: [{ file: 'src/mail.js', line: 1 }] })).toBe('other-bug');
});

test("a skill's files lie inside the repository", () => {
  const isAllowed = (file) => Skill.safeParse(skill({ files: [{ file, content: '' }] })).success;
  const [inside, outside] = [
    ['a.js', '.github/a..b', 'a/.gitignore'],
    ['../a', 'a/../../b', '/a', '.git/config', 'a/', ''],
  ];
  expect([...inside, ...outside].filter(isAllowed)).toEqual(inside);
});

test('a learned skill replaces a shipped one', () => {
  const home = scratch();
  installation.PACKAGE_ROOT = scratch();
  write(installation.PACKAGE_ROOT, {
    'skills/a.yaml': skillYaml(skill({ id: 'a' })),
    'skills/b.yaml': skillYaml(skill({ id: 'b' })),
  });
  saveSkill(home, skill({ id: 'a', runId: 'run-2' }));
  expect(loadSkills(home, 'shop').map(({ runId }) => runId)).toEqual(['run-2', 'run-1']);
});

test('a skill copied in by hand, from Windows, reads the same', () => {
  const home = scratch();
  write(home, { 'skills/learned/team/a.yaml': `\uFEFF${skillYaml(skill()).replaceAll('\n', '\r\n')}` });
  expect(loadSkills(home, 'shop')).toEqual([skill()]);
});

test.each([
  ['', /malformed/],
  ['a: [', /malformed/],
  [skillYaml(skill()).replace(/^title: .*\n/m, ''), /malformed: title/],
  [skillYaml(skill()).replace('formatVersion: 1', 'formatVersion: 2'), /format 2.*Upgrade/],
])('bad file %# is named, and stops only its own repository', (text, message) => {
  const home = scratch();
  saveSkill(home, skill());
  const file = path.join(learnedFolder(home, 'shop'), 'bad.yaml');
  fs.writeFileSync(file, text);
  for (const expected of [OperatorError, file, message]) expect(() => loadSkills(home, 'shop')).toThrow(expected);
  expect(loadSkills(home, 'other')).toEqual([]);
});

test('one bug has one readable id', () => {
  const { failure } = skill();
  const id = skillId('shop', 'node --test test/Café-orders.test.js', failure);
  expect(id).toMatch(/^cafe-orders-[0-9a-f]{8}$/);
  expect(
    skillId('shop', 'node --test test/Café-orders.test.js', {
      ...failure,
      message: failure.message.replace('2', '30'),
    }),
  ).toBe(id);
  expect(skillId('shop', 'node --test test/Café-orders.test.js', { ...failure, message: 'Another' })).not.toBe(id);
  expect(Skill.shape.id.safeParse(skillId('shop', './测试', failure)).success).toBe(true);
});
