import { execSync } from 'node:child_process';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LARGE_TREE } from '../../orchestrator/workspace/copies.ts';
import { hasSandbox } from '../support/programs.ts';
import { git, repository, scratch, write } from '../support/repository.ts';
import { importCommits } from '../support/history.ts';
import { open } from './support.ts';

const FILLER = Object.fromEntries(Array.from({ length: LARGE_TREE }, (_, index) => [`filler/${index}`, '']));
const LIST = `find . -name .git -prune -o -name filler -prune -o -type f -printf '%p %M ' -exec cat {} ';' -o -printf '%p %y %l\\n' | tr '\\r' R | LC_ALL=C sort`;
const treeOf = (repo, revision) => git(repo, 'rev-parse', `${revision}^{tree}`).trim();
const rewriting = (files) => ({ rewrites: new Map(Object.entries(files)) });

describe.skipIf(!hasSandbox())('in a large repository', () => {
  test('each tree looks as it does in a checkout, whichever tree came before', async () => {
    const name = fc.array(fc.constantFrom('a', 'a.b'), { minLength: 1, maxLength: 3 }).map((parts) => parts.join('/'));
    const entry = fc.oneof(
      fc.record({ mode: fc.constantFrom('100644', '100755', '120000'), text: fc.constantFrom('one\n', 'two\n') }),
      fc.constant({ mode: '160000', text: '' }),
      fc.constant(null),
    );
    const changes = fc.sample(fc.dictionary(name, entry, { minKeys: 2, maxKeys: 5 }), { seed: 7, numRuns: 16 });
    const odd = { '"caf\\351"': 'not UTF-8\n', '.gitattributes': 'a.b eol=crlf\nsame eol=crlf\n' };
    const repo = importCommits(path.join(scratch(), 'project'), [
      { ...FILLER, ...odd, same: 'same\n' },
      ...changes.slice(0, 2),
      { '.gitattributes': 'a eol=crlf\n' },
      { '.gitattributes': null },
      ...changes.slice(6),
      { '.gitattributes': 'a.b eol=crlf\n' },
      ...changes.slice(2, 6),
      { '"caf\\351"': null, 'a/a/a': 'last\n', 'a.b/a': 'last\n' },
    ]);
    const run = await open(repo);
    const commits = git(repo, 'rev-list', 'HEAD').trim().split('\n');
    for (const commit of fc.sample(fc.shuffledSubarray(commits, { minLength: commits.length }), { seed: 7 })[0]) {
      const [tree, cwd] = [treeOf(repo, commit), scratch()];
      execSync(`git -C ${repo} archive ${tree} ':!filler' | tar x --no-same-permissions`, { cwd });
      expect((await run(LIST, { tree })).output.tail).toBe(execSync(LIST, { cwd }).toString());
    }
  });

  test('writes and rewrites reach neither the checkout nor another command', async () => {
    const repo = repository({ ...FILLER, 'a.txt': 'committed', 'lib/b.txt': 'b' });
    write(repo, { 'a.txt': 'dirty', 'untracked.txt': '', 'node_modules/left/index.js': 'left' });
    const run = await open(repo);
    expect((await run('stat -f -c %T .', { keepsWrites: true })).output.tail).toBe('overlayfs\n');
    const damage = 'cat a.txt && echo ! | tee a.txt new.txt node_modules/left/index.js >/dev/null && rm -r lib';
    for (const keepsWrites of [true, false]) {
      expect(await run(damage, { keepsWrites })).toMatchObject({ exitCode: 0, output: { tail: 'committed' } });
      expect((await run(damage, { keepsWrites, ...rewriting({ 'a.txt': 'new' }) })).output.tail).toBe('new');
    }
    expect((await run('cat a.txt lib/b.txt node_modules/left/index.js; ls')).output.tail).toBe(
      'committedblefta.txt\nfiller\nlib\nnode_modules\n',
    );
    expect(git(repo, 'status', '--porcelain')).toBe(' M a.txt\n?? untracked.txt\n');
  });

  test('a rewrite keeps its mode, follows links inside the copy only, and brings back nothing deleted', async () => {
    const [repo, link] = [path.join(scratch(), 'project'), (text) => ({ mode: '120000', text })];
    const links = { inner: link('lib'), up: link('..'), checkout: link(repo), loop: link('loop') };
    importCommits(repo, [
      { ...FILLER, ...links, 'lib/a': 'a', 'go.sh': { mode: '100755', text: '' } },
      { 'test/later': '' },
    ]);
    const [run, tree] = [await open(repo), treeOf(repo, 'HEAD~')];
    const files = { 'go.sh': 'ls test inner/', 'test/carried': '', 'inner/b': '' };
    expect((await run('./go.sh', { tree, ...rewriting(files) })).output.tail).toBe('inner/:\na\nb\n\ntest:\ncarried\n');
    for (const name of ['up/a', 'checkout/a', 'loop/a'])
      await expect(run(':', rewriting({ [name]: '' }))).rejects.toThrow('leads out of the copy');
    for (const name of ['lib', 'inner'])
      await expect(run(':', rewriting({ [name]: '' }))).rejects.toThrow('is not a regular file');
  });

  test('only the JUnit files that a command writes are read', async () => {
    const suite = (name) => `<testsuite name="s"><testcase classname="Cart" name="${name}"/></testsuite>`;
    const run = await open(repository({ ...FILLER, 'result.txt': suite('adds'), 'fixture.xml': suite('old') }));
    const { report } = await run('touch fixture.xml && cp result.txt TEST-cart.xml', { keepsWrites: true });
    expect(report?.tests).toMatchObject([{ name: expect.stringContaining('adds') }]);
  });

  test('a set-up command may rename a folder', async () => {
    const setup = `node -e "fs.renameSync('src', 'built')"`;
    const run = await open(repository({ ...FILLER, 'src/a': 'a' }), { setup });
    expect((await run('cat built/a')).output.tail).toBe('a');
  });
});
