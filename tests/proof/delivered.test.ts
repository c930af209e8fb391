// The tree that is delivered builds, and holds all that it needs.
import { describe, expect, test } from 'vitest';
import { cli, patchFile } from '../support/cli.ts';
import { has, hasSandbox } from '../support/programs.ts';
import { repository, withRunners } from '../support/repository.ts';
import { FAILING, FILES, HEAD, judge, manifest, price, RIGHT } from './shop.ts';

describe.skipIf(!hasSandbox())('the build', () => {
  const files = {
    'package.json': manifest({ build: 'node build.js' }),
    'build.js': "JSON.parse(require('node:fs').readFileSync('site.json'));",
    'site.json': '{}',
  };

  test('that the patch breaks rejects it, and one that it keeps is named', async () => {
    expect(await judge({ ...RIGHT, 'site.json': '{' }, { files })).toMatchObject({
      verdict: 'rejected',
      reasons: [expect.stringContaining('`npm run build` passes on the base, and fails with the patch')],
    });
    expect((await judge(RIGHT, { files })).reasons).toContain('`npm run build` passes.');
  });

  test('that the patch turns off is a changed check', async () => {
    const changes = { ...RIGHT, 'site.json': '{', 'package.json': manifest({ build: 'true' }) };
    expect(await judge(changes, { files })).toMatchObject({
      verdict: 'inconclusive',
      said: expect.stringContaining('--accept-check package.json'),
    });
  });

  test('that fails on the base too is not held against the patch', async () => {
    const result = await judge(RIGHT, { files: { ...files, 'site.json': '{' } });
    expect([result.verdict, result.notChecked.join()]).toEqual([
      'passed',
      expect.stringContaining('fails on the base too'),
    ]);
  });

  test('is what replayx.yaml says it is', async () => {
    const settings = { ...files, 'replayx.yaml': `${FILES['replayx.yaml']}\nbuild: [test ! -e draft.txt]` };
    expect((await judge({ ...RIGHT, 'draft.txt': 'x' }, { files: settings })).verdict).toBe('rejected');
  });

  test('of a TypeScript project with no script for it is its type check', async () => {
    const types = {
      'tsconfig.json': '{ "files": ["src/till.ts"] }',
      'package.json': '{}',
      'src/till.ts': 'export const cents: number = 1;\n',
    };
    const repo = withRunners(repository({ ...FILES, ...types }));
    const patch = patchFile(repo, { ...RIGHT, 'src/till.ts': "export const cents: number = '1';\n" });
    expect((await cli(repo).json('prove', '--patch', patch, ...FAILING)).reasons).toEqual([
      expect.stringContaining('TS2322'),
    ]);
  });

  test('of a project that has none is that its changed files parse', async () => {
    const server = { 'src/server.js': 'console.log(1);\n' };
    expect((await judge({ ...RIGHT, 'src/server.js': 'console.log(1;\n' }, { files: server })).verdict).toBe(
      'rejected',
    );
  });
});

describe.skipIf(!hasSandbox())('a package', () => {
  const listing = (dependencies) => ({ 'package.json': manifest({}, { dependencies }) });
  const untracked = { 'node_modules/coins/package.json': '{ "version": "1.2.0" }', 'node_modules/coins/index.js': '' };
  const files = { ...listing({ coins: '^1.0.0' }), 'src/server.js': "require('coins');\n" };

  test.each([
    ['is removed and still loaded', 'rejected', listing({})],
    ['is removed with its last use', 'passed', { ...listing({}), 'src/server.js': '\n' }],
    [
      'is removed and has become optional',
      'passed',
      { ...listing({}), 'src/server.js': "try { require('coins'); } catch {}\n" },
    ],
    ['is raised past what is installed', 'inconclusive', listing({ coins: '^2.0.0' })],
    ['is raised to what is installed', 'passed', listing({ coins: '^1.2.0' })],
    [
      'is added and not installed',
      'inconclusive',
      { ...listing({ coins: '^1.0.0', notes: '1' }), 'src/price.js': price('>= 10', '0.2', "require('notes');") },
    ],
  ])('that %s makes the patch %s', async (_what, verdict, changes) => {
    expect((await judge({ ...RIGHT, ...changes }, { files, untracked })).verdict).toBe(verdict);
  });

  test('whose generated client was made from another schema is not trusted', async () => {
    const client = {
      'node_modules/@prisma/client/index.js': '',
      'node_modules/.prisma/client/schema.prisma': 'model A {}',
    };
    const options = { files: { 'schema.prisma': 'model A {}' }, untracked: client };
    expect(await judge({ ...RIGHT, 'schema.prisma': 'model B {}' }, options)).toMatchObject({
      verdict: 'inconclusive',
      reasons: [expect.stringContaining('prisma generate')],
    });
  });

  test("is no doubt when only the project's own version changes", async () => {
    const changes = { ...RIGHT, 'package.json': manifest({}, { version: '1.0.1', dependencies: { coins: '^1.0.0' } }) };
    expect(await judge(changes, { files, untracked })).toMatchObject({ verdict: 'passed', doubts: [] });
  });

  test.skipIf(!has('python3')).each([
    ['rejected', 'PyYAML', 'yaml'],
    ['passed', 'argparse', 'argparse'],
  ])('of Python is %s without %s', async (verdict, name, module) => {
    const python = { 'requirements.txt': `flask\n${name}>=1\n`, 'till.py': `import ${module}\n` };
    expect((await judge({ ...RIGHT, 'requirements.txt': 'flask\n' }, { files: python })).verdict).toBe(verdict);
  });

  test.skipIf(!has('python3')).each([
    ['passed', 'tests/typing/till.py'],
    ['rejected', 'till.py'],
  ])('of Python that the lockfile still brings is %s when %s imports it', async (verdict, user) => {
    const python = {
      'requirements.txt': 'flask\ntyping_extensions\n',
      'uv.lock': '[[package]]\nname = "typing-extensions"\n',
      [user]: 'import typing_extensions\n',
    };
    expect((await judge({ ...RIGHT, 'requirements.txt': 'flask\n' }, { files: python })).verdict).toBe(verdict);
  });
});

describe.skipIf(!hasSandbox())('a file that is only in the checkout', () => {
  const untracked = {
    'src/bulk.js': 'exports.from = 10;\n',
    'test/bulk.test.js': `${HEAD}test('bulk', () => assert.equal(require('../src/bulk.js').from, 10));\n`,
  };

  test("does not stand in for the patch's code", async () => {
    expect(await judge({ 'src/price.js': price(">= require('./bulk').from") }, { untracked })).toMatchObject({
      verdict: 'rejected',
      reasons: [expect.stringContaining('src/price.js loads src/bulk.js, which the patch does not hold')],
    });
  });

  test('nor when its name is worked out', async () => {
    expect(await judge({ 'src/price.js': price(">= require(`./${'bulk'}`).from") }, { untracked })).toMatchObject({
      verdict: 'inconclusive',
      reasons: [expect.stringContaining('passes only with src/bulk.js')],
    });
  });

  test("nor for what the patch's tests need", async () => {
    const own = { 'test/more.test.js': `${HEAD}test('more', () => assert.ok(require('./rows.js').length));\n` };
    expect(
      (await judge({ ...RIGHT, ...own }, { untracked: { 'test/rows.js': 'module.exports = [1];' } })).verdict,
    ).toBe('inconclusive');
  });

  test('is nothing to a patch that does not need it', async () => {
    expect(await judge(RIGHT, { untracked })).toMatchObject({ verdict: 'passed', doubts: [] });
  });

  test('is missed where no test loads its user, as is a deleted one', async () => {
    const files = { 'src/server.js': "require('./routes');\n", 'src/routes.js': '' };
    expect((await judge({ ...RIGHT, 'src/routes.js': "require('./absent');\n" }, { files })).verdict).toBe('rejected');
    expect((await judge({ ...RIGHT, 'src/routes.js': null }, { files })).said).toContain('which the patch deletes');
  });
});
