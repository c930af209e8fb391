// Ignored builds and generated files in a copy.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { Settings } from '../../orchestrator/contracts/settings.ts';
import { cli, gatesOf, patchFile } from '../support/cli.ts';
import { has, hasSandbox } from '../support/programs.ts';
import { commit, git, repository, write } from '../support/repository.ts';
import { openTrees } from './support.ts';

const BUILD = 'mkdir -p dist && node src/index.js && cp src/index.js dist/';
const manifest = (name, more = {}) =>
  JSON.stringify({ name, main: 'dist/index.js', scripts: { build: BUILD }, ...more });

/** `shop` imports the build of `fees`, which imports that of `units`. The checkout's builds are stale. */
function workspaces(files = {}) {
  const repo = repository({
    '.gitignore': 'node_modules\ndist\n',
    'package.json': '{}',
    'fees/package.json': manifest('fees', { dependencies: { units: '*' } }),
    'fees/src/index.js': "exports.fee = 2 * require('units').cents;\n",
    'units/package.json': manifest('units'),
    'units/src/index.js': 'exports.cents = 1;\n',
    'site/package.json': manifest('site'),
    'shop/package.json': '{}',
    'shop/total.js': "exports.total = (n) => n + require('fees').fee;\n",
    ...files,
  });
  fs.mkdirSync(path.join(repo, 'node_modules'));
  for (const name of ['fees', 'units', 'site']) {
    write(repo, { [`${name}/dist/index.js`]: 'exports.fee = exports.cents = 999;' });
    fs.symlinkSync(`../${name}`, path.join(repo, 'node_modules', name));
  }
  return repo;
}

test('each tree gets the builds that it uses, made from its own sources and no more often than those change', async () => {
  const built = [];
  const onReceipt = ({ id, command }) => id.startsWith('rebuild') && built.push(/cd (\w+)/.exec(command)[1]);
  const { say, treeWith } = await openTrees(workspaces(), { onReceipt });
  const total = `node -p "require('./shop/total').total(10) + ''"; ls site`;
  expect(await say(total)).toBe('12\npackage.json\n');
  expect(await say(total, await treeWith({ 'shop/more.js': '' }))).toMatch(/^12\n/);
  expect(built).toEqual(['units', 'fees']);
  expect(await say(total, await treeWith({ 'units/src/index.js': 'exports.cents = 100;' }))).toMatch(/^210\n/);
  const rewrites = new Map([['fees/src/index.js', 'exports.fee = 5;']]);
  expect(await say(total, undefined, { rewrites })).toMatch(/^15\n/);
  expect(await say(total)).toMatch(/^12\n/);
  expect(built).toEqual(['units', 'fees', 'units', 'fees', 'fees']);
});

test("the project's own build is made for a test or a command that starts it, and not for one that only ships", async () => {
  const files = { '.gitignore': 'dist\n', 'package.json': manifest('till'), 'src/index.js': 'console.log("new");' };
  const repo = repository({ ...files, 'bin/till.js': "require('../dist/index.js');" });
  write(repo, { 'dist/index.js': 'console.log("stale");' });
  const { say, treeWith } = await openTrees(repo);
  expect(await say('ls')).toBe('bin\npackage.json\nsrc\n');
  expect(await say('node dist/index.js')).toBe('new\n');
  expect(await say('node test/a.js', await treeWith({ 'test/a.js': "require('..');" }))).toBe('new\n');
});

test('a build that only the test script has made so far is there for other commands, and that script must still make it', async () => {
  const scripts = { build: 'mkdir dist && cp price.js dist', pretest: 'npm run build', test: 'node price.test.js' };
  const repo = repository({
    '.gitignore': 'dist\n',
    'package.json': JSON.stringify({ scripts }),
    'price.js': "console.log('ten');",
    'price.test.js': "require('./dist/price.js');",
  });
  const { say, treeWith } = await openTrees(repo, { settings: Settings.parse({ commands: { suite: 'npm test' } }) });
  expect(await say('node price.test.js', await treeWith({ 'price.js': "console.log('nine');" }))).toBe('nine\n');
  const unbuilt = await treeWith({ 'package.json': JSON.stringify({ scripts: { ...scripts, pretest: 'true' } }) });
  expect(await say('npm test', unbuilt)).toContain('Cannot find module');
});

test('a build that trees share holds no test of one of them, and misses no source that only sounds like a test', async () => {
  const copying = manifest('till', { scripts: { build: 'cp -r src dist' } });
  const repo = repository({ '.gitignore': 'dist\n', 'package.json': copying, 'src/index.js': '' });
  write(repo, { 'dist/index.js': '' });
  const { say, treeWith } = await openTrees(repo);
  const [list, draft] = ['cat dist/index.js; ls dist', { 'src/index.js': 'new ' }];
  await say(list, await treeWith({ ...draft, 'src/hidden.test.js': '' }));
  expect(await say(list, await treeWith(draft))).toBe('new index.js\n');
  expect(await say(list, await treeWith({ 'src/test-clock.js': '' }))).toBe('index.js\ntest-clock.js\n');
});

test.skipIf(!has('python3'))(
  'generated code is made anew where a script can, and else only brought unchanged',
  async () => {
    const repo = repository({
      '.gitignore': '*_gen.py\n*_pb2.py\n_version.py\nlocal_settings.py\n',
      'app.py': 'import rates_gen, order_pb2, _version, keys_gen, local_settings\n',
      'rates.csv': '1',
      'order.proto': '',
      'tools/rates.py': "open('rates_gen.py', 'w').write(open('rates.csv').read())\n",
    });
    write(repo, {
      'rates_gen.py': '0',
      'order_pb2.py': 'order',
      '_version.py': 'v1',
      'unused_gen.py': '',
      'keys_gen.py': 'API_TOKEN = "k3J9xQ7mZ2pL5vB8nR4t"\n',
      'local_settings.py': '',
    });
    const { say, treeWith, workspace } = await openTrees(repo);
    const tree = await treeWith({ 'rates.csv': '2', 'other.py': '' });
    expect(
      await say('cat rates_gen.py order_pb2.py _version.py; git status --short --ignored | grep -c !!', tree),
    ).toBe('2orderv13\n');
    expect((await workspace.supplies.describe(tree)).lacks).toEqual([]);
    expect((await workspace.supplies.describe(await treeWith({ 'order.proto': 'new' }))).lacks).toMatchObject([
      { what: expect.stringContaining('order_pb2.py'), next: expect.stringContaining('`setup`') },
    ]);
  },
);

test("a submodule's own build is brought along while the submodule stays", async () => {
  const repo = repository({});
  const library = repository({ '.gitignore': 'objects\n' });
  git(repo, '-c', 'protocol.file.allow=always', 'submodule', '--quiet', 'add', library, 'lib');
  commit(repo, { 'lib/objects/a': 'built' });
  const id = commit(path.join(repo, 'lib'), { source: '' });
  const { say, workspace } = await openTrees(repo);
  expect(await say('cat lib/objects/a')).toBe('built');
  const moved = await workspace.store.withEntries(workspace.project.head, new Map([['lib', { mode: '160000', id }]]));
  expect((await workspace.supplies.describe(moved)).lacks).toHaveLength(1);
});

describe.skipIf(!hasSandbox())("a patch to a neighbour's sources", () => {
  const check = "require('node:assert').equal(require('./shop/total').total(10), 13);\n";
  const fix = { 'fees/src/index.js': "exports.fee = 3 * require('units').cents;\n" };
  const prove = (repo, changes) =>
    cli(repo).json('prove', '--patch', patchFile(repo, changes), '--failing', 'node repro.js');

  test('is judged by its own build, and its witness makes that build', async () => {
    const repo = workspaces({ 'repro.js': check });
    expect((await prove(repo, fix)).verdict).toBe('passed');
    write(repo, { 'fees/dist/index.js': 'exports.fee = 3;' });
    const wrong = await prove(repo, { 'fees/src/index.js': "exports.fee = 4 * require('units').cents;\n" });
    expect(wrong.verdict).toBe('rejected');
    expect(gatesOf(wrong).green.witness.command).toContain('(cd fees && npm run build)');
  });

  test('is inconclusive where the copy cannot build them', async () => {
    const repo = workspaces({ 'repro.js': check, 'fees/package.json': manifest('fees', { scripts: {} }) });
    expect(await prove(repo, fix)).toMatchObject({
      verdict: 'inconclusive',
      reasons: [expect.stringContaining('fees/dist made anew')],
    });
  });
});
