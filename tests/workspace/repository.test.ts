// Git, submodules and LFS files in a copy.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { LARGE_TREE } from '../../orchestrator/workspace/copies.ts';
import { COMMITS_WITH_FILES } from '../../orchestrator/workspace/repository/history.ts';
import { SANDBOXES } from '../../orchestrator/workspace/sandboxes/index.ts';
import { importCommits } from '../support/history.ts';
import { commit, git, repository, scratch, write } from '../support/repository.ts';
import { openTrees } from './support.ts';

const FILLER = Object.fromEntries(Array.from({ length: LARGE_TREE }, (_, index) => [`filler/${index}`, '']));
const sandboxes = (await Promise.all(SANDBOXES.map(({ detect }) => detect()))).filter((found) => found?.kind);
const EVERY_OBJECT = 'git cat-file --batch-all-objects --batch; cat .git/config .git/packed-refs; git ls-files';

describe.each([...sandboxes.map((sandbox) => [sandbox.kind, sandbox, {}]), ['a large repository', undefined, FILLER]])(
  'in %s',
  (_name, sandbox, filler) => {
    test('git knows the base, its past and the tree, and nothing else', async () => {
      const repo = repository({ ...filler, 'a.txt': 'one\n' });
      git(repo, 'tag', '-a', '-m', 'First', 'v1.0.0');
      const first = git(repo, 'rev-parse', 'HEAD').trim();
      const base = commit(repo, { 'a.txt': 'two\n' }, 'Second');
      git(repo, 'switch', '--quiet', '-c', 'LATER-branch');
      commit(repo, { 'a.txt': 'LATER text' }, 'LATER commit');
      git(repo, 'tag', '-a', '-m', 'LATER tag', 'LATER-2');
      git(repo, 'switch', '--quiet', 'main');
      git(repo, 'remote', 'add', 'origin', 'https://me:LATER@pass@code.invalid/shop.git?token=LATER');
      const { say, treeWith } = await openTrees(repo, { sandbox });
      await say('git add -A', await treeWith({ 'LATER.test.js': 'LATER hidden test' }), { keepsWrites: true });

      const ask = 'git describe --dirty; git rev-parse HEAD; git branch --show-current; git log --format=%s -- a.txt';
      expect(await say(`${ask}; git diff-index --quiet HEAD && git remote get-url origin`)).toBe(
        `v1.0.0-1-g${base.slice(0, 7)}\n${base}\nmain\nSecond\nStart\nhttps://code.invalid/shop.git\n`,
      );
      const patched = await treeWith({ 'b.txt': 'new\n' });
      expect(await say('git status --short; git show :b.txt; git ls-files "*.txt"', patched)).toBe(
        'A  b.txt\nnew\na.txt\nb.txt\n',
      );
      expect(await say('echo owt >a.txt; git diff --name-only')).toBe('a.txt\n');
      expect(await say(`{ ${EVERY_OBJECT}; } | grep -ac LATER`, patched)).toBe('0\n');
      expect(await say(`git describe; { ${EVERY_OBJECT}; } | grep -ac Second`, first, { commit: first })).toBe(
        'v1.0.0\n0\n',
      );
      const scribble = 'git -c user.name=A -c user.email=a@a.invalid commit -qm Mine && git tag mine && git tag';
      expect(await say(scribble, patched, { keepsWrites: true })).toBe('mine\nv1.0.0\n');
      expect(await say('git tag; git rev-list --count HEAD', patched)).toBe('v1.0.0\n2\n');
    });

    test('a submodule is at the commit that the tree names, and one that the checkout lacks is named', async () => {
      const add = (repo, from, name) => {
        git(repo, '-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', from, name);
        git(repo, '-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'update', '--init', '--recursive');
        commit(repo, {});
      };
      const [repo, library] = [repository(filler), repository({ rate: 'old ' })];
      add(library, repository({ unit: 'cents ' }), 'inner');
      git(library, 'tag', 'v3');
      add(repo, library, 'lib');
      const lib = path.join(repo, 'lib');
      const newer = commit(lib, { rate: 'LATER ' });
      write(lib, { rate: 'dirty ', 'node_modules/left/index.js': 'left ' });
      const { say, workspace } = await openTrees(repo, { sandbox });
      const at = (id) =>
        workspace.store.withEntries(workspace.project.head, new Map([['lib', { mode: '160000', id }]]));

      const show = 'cat lib/rate lib/inner/unit lib/node_modules/left/index.js; git status --short';
      expect(await say(show, await at(newer))).toBe('LATER cents left M  lib\n');
      expect(await say(`${show}; cd lib; git describe --tags; { ${EVERY_OBJECT}; } | grep -ac LATER`)).toBe(
        'old cents left v3\n0\n',
      );
      expect((await workspace.supplies.describe(await at(newer))).lacks).toEqual([]);
      const absent = '1'.repeat(40);
      expect((await workspace.supplies.describe(await at(absent))).lacks).toMatchObject([
        { command: `git -C lib fetch origin ${absent}` },
      ]);
    });
  },
);

test('LFS files are whole, in the version that the tree names', async () => {
  const digest = (text) => createHash('sha256').update(text).digest('hex');
  const pointer = (text) =>
    `version https://git-lfs.github.com/spec/v1\noid sha256:${digest(text)}\nsize ${text.length}\n`;
  const repo = repository({
    '.gitattributes': '*.bin filter=lfs -text\n',
    'a.bin': pointer('old'),
    'sample.txt': pointer('old'),
  });
  const id = digest('new');
  write(repo, { 'a.bin': 'old', [`.git/lfs/objects/${id.slice(0, 2)}/${id.slice(2, 4)}/${id}`]: 'new' });
  const { say, treeWith, workspace } = await openTrees(repo);
  expect(await say('cat a.bin; head -c 7 sample.txt; git status --short')).toBe('oldversion');
  expect(await say('cat a.bin', await treeWith({ 'a.bin': pointer('new') }))).toBe('new');
  expect((await workspace.supplies.describe(await treeWith({ 'a.bin': pointer('odd') }))).lacks).toMatchObject([
    { what: expect.stringContaining('a.bin'), command: 'git lfs fetch --all' },
  ]);
});

test('a long history keeps its length and its tags, and a shallow one its end', async () => {
  const changes = Array.from({ length: COMMITS_WITH_FILES + 2 }, (_, index) => ({ a: `${index}` }));
  const repo = importCommits(path.join(scratch(), 'project'), changes);
  git(repo, 'tag', 'v1', `HEAD~${COMMITS_WITH_FILES + 1}`);
  expect(await (await openTrees(repo)).say('git describe --tags')).toMatch(`v1-${COMMITS_WITH_FILES + 1}-g`);
  const clone = scratch();
  git(clone, 'clone', '--quiet', '--depth=2', `file://${repo}`, '.');
  expect(await (await openTrees(clone)).say('git rev-list --count HEAD; git remote')).toBe('2\n');
});

test.each(sandboxes)("a worktree finds the packages above it in $kind, and its own workspace's", async (sandbox) => {
  const repo = repository({ '.gitignore': 'node_modules\ntrees\n', 'rates/index.js': 'module.exports = "base";' });
  write(repo, { 'node_modules/left/index.js': 'module.exports = "left";' });
  write(path.dirname(repo), { 'node_modules/far/index.js': 'module.exports = "far";' });
  fs.symlinkSync('../rates', path.join(repo, 'node_modules/rates'));
  git(repo, 'worktree', 'add', '--quiet', 'trees/fix');
  write(repo, { 'trees/fix/node_modules/.cache/any': '' });
  const { say, treeWith } = await openTrees(path.join(repo, 'trees/fix'), { sandbox });
  const tree = await treeWith({ 'rates/index.js': 'module.exports = "patch";' });
  expect(await say(`node -p '["left", "far", "rates"].map(require).join()'`, tree)).toBe('left,far,patch\n');
});
