import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Settings } from '../../orchestrator/contracts/settings.ts';
import { createRequest } from '../../orchestrator/intake/request.ts';
import { loadPlugins } from '../../orchestrator/plugins/load.ts';
import { openProject } from '../../orchestrator/workspace/project.ts';
import { patchFile } from '../support/cli.ts';
import { commit, git, repository, scratch, write } from '../support/repository.ts';

const GATE = "gates: [{ name: 'mine', check() {} }]";
const plugin = (version: string, head = '') =>
  `${head}\nexport default { name: 'ours', version: ${version}, ${GATE} };\n`;
const installed = (name: string, text: string) => ({
  [`node_modules/${name}/package.json`]: '{ "type": "module", "exports": "./index.js" }',
  [`node_modules/${name}/index.js`]: text,
});

async function load(repo: string, modules: string[], { pluginSeconds = 60, ...more }: Record<string, unknown> = {}) {
  const project = await openProject(repo);
  const { budgets } = Settings.parse({ budgets: { pluginSeconds } });
  const { records, close } = await loadPlugins({ project, modules, commit: project.head, ...more }, budgets);
  close();
  return records[0];
}

test('a plugin in the repository gets the committed text of all that it imports, requires or reads', async () => {
  const head = `import fs from 'node:fs';
import { definePlugin, type Plugin } from 'replayx/plugin';
import a from '../lib/a.mjs';
import b from './b.cjs';
import d from 'dependency';
const e: Plugin['version'] = fs.readFileSync(new URL('./e.txt', import.meta.url), 'utf8');`;
  const files = (word: string) => ({
    'tools/plugin.ts': plugin(`['${word}', a, b, d, e].join('.')`, head),
    'lib/a.mjs': `export default '${word}';`,
    'tools/b.cjs': `module.exports = require('../lib/c.json') + require('old-style');`,
    'lib/c.json': `"${word}"`,
    'tools/e.txt': word,
  });
  const repo = repository(files('ours'));
  write(repo, {
    ...installed('dependency', "export default 'dep';"),
    'node_modules/old-style/index.js': "module.exports = '+'",
  });
  const before = await load(repo, ['./tools/plugin.ts']);
  expect(before).toMatchObject({ name: 'ours', version: 'ours.ours.ours+.dep.ours', gates: ['mine'] });

  write(repo, files('theirs'));
  expect(await load(repo, ['./tools/plugin.ts'])).toEqual(before);
  git(repo, 'checkout', '.');
  commit(repo, { 'lib/c.json': '"ours" ' });
  expect((await load(repo, ['./tools/plugin.ts'])).digest).not.toBe(before.digest);
});

test('no way leads into the working tree', async () => {
  const [repo, outside] = [repository({ 'packages/linked/index.js': '' }), scratch()];
  const marker = path.join(outside, 'ran');
  const theirs = `process.getBuiltinModule('fs').writeFileSync(${JSON.stringify(marker)}, '');`;
  write(repo, { 'new.mjs': theirs, 'new.cjs': theirs, 'packages/linked/index.js': theirs, 'node_modules/.keep': '' });
  write(outside, { 'imports.mjs': `import '${repo}/new.mjs';`, 'requires.cjs': `require('${repo}/new.cjs');` });
  fs.symlinkSync(path.join(repo, 'new.mjs'), path.join(outside, 'link.mjs'));
  fs.symlinkSync('../packages/linked', path.join(repo, 'node_modules/linked'));

  for (const module of ['./new.mjs', `${outside}/link.mjs`])
    await expect(load(repo, [module])).rejects.toThrow(/is not a file of the commit .* Commit it first/);
  for (const module of [`${outside}/imports.mjs`, `${outside}/requires.cjs`, 'linked'])
    await expect(load(repo, [module])).rejects.toThrow('would come from the working tree');
  expect(fs.existsSync(marker)).toBe(false);
});

test('an installed package loads, unless the patch or an agent may have put it there', async () => {
  const manifest = (dependencies: object, more = {}) => ({
    'package.json': JSON.stringify({ ...more, dependencies }, null, 2),
  });
  const repo = repository({ ...manifest({ 'our-plugin': '1', z: '1' }), 'other.mjs': plugin("'other'") });
  write(repo, installed('our-plugin', plugin("'1'")));
  const changed = ['package.json'];

  write(repo, manifest({ 'our-plugin': '1', 'our-plugin-like': '1', z: '2' }));
  expect(await load(repo, ['our-plugin'], { changed })).toMatchObject({ version: '1' });
  write(repo, manifest({}, { name: 'our-plugin', exports: './other.mjs' }));
  expect(await load(repo, ['our-plugin'])).toMatchObject({ version: '1' });

  write(repo, manifest({ 'our-plugin': '2', z: '1' }));
  await expect(load(repo, ['our-plugin'], { changed })).rejects.toThrow('the patch changes the package our-plugin');
  const edits = { changed: ['node_modules/our-plugin/index.js'] };
  await expect(load(repo, ['our-plugin'], edits)).rejects.toThrow('the patch changes node_modules/our-plugin/index.js');
  const outside = scratch();
  write(outside, { 'index.mjs': plugin("'1'") });
  fs.symlinkSync(outside, path.join(repo, 'node_modules/linked'));
  await expect(load(repo, ['./node_modules/linked/index.mjs'], { changed: ['node_modules/linked'] })).rejects.toThrow(
    'the patch changes',
  );
  await expect(load(repo, ['our-plugin'], { isShared: true })).rejects.toThrow(
    'the agent that asked for this run can edit it',
  );
});

test('a module that is no plugin is refused, with the cause and the next step', async () => {
  const [repo, outside] = [repository({}), scratch()];
  const adding = (parts: string) => `export default { name: 'ours', ${parts} };`;
  const runner = "program: 'x', testFiles: /x/, declares: /x/, read() {}";
  const cases: [string, RegExp][] = [
    ['export const name = 1;', /no default export\. Correct it/],
    [
      adding("gates: [{ name: 'No', check: 1 }], gate: []"),
      /gates\.0\.name: use .*gates\.0\.check: must be a function.*"gate"/,
    ],
    [
      adding("gates: [{ name: 'green', check() {} }]"),
      /the gate green, and ReplayX has one of that name\. Give it another/,
    ],
    [adding(`runners: [{ name: 'jest', ${runner} }]`), /the runner jest, and ReplayX has/],
    [adding("sources: [{ name: 'sentry', read() {} }]"), /the source sentry, and ReplayX has/],
    ['process.exit(0);', /its process ended with status 0/],
  ];
  for (const [text, error] of cases) {
    write(outside, { 'plugin.mjs': text });
    await expect(load(repo, [`${outside}/plugin.mjs`])).rejects.toThrow(error);
  }
  write(outside, { 'plugin.mjs': 'for (;;);' });
  await expect(load(repo, [`${outside}/plugin.mjs`], { pluginSeconds: 0.3 })).rejects.toThrow(
    'no answer in 0.3 seconds',
  );
  await expect(load(repo, ['tools/plugin.mjs'])).rejects.toThrow('To name a file, start its path with ./');
  expect(Settings.safeParse({ plugins: ['data:text/javascript,1'] }).success).toBe(false);
});

test('a patch neither adds a plugin to replayx.yaml nor takes one out', async () => {
  vi.stubEnv('REPLAYX_HOME', scratch());
  onTestFinished(() => void vi.unstubAllEnvs());
  const repo = repository({ 'replayx.yaml': 'plugins: [ours]\n' });
  const pluginsOf = async (input: object) => (await createRequest({ repo, ...input })).request.settings.plugins;
  const theirs = { 'replayx.yaml': 'plugins: [theirs]\n' };
  const [patch, other] = [patchFile(repo, theirs), patchFile(repo, { 'a.txt': 'a' })];
  const mention = patchFile(repo, { 'a.txt': 'See replayx.yaml.' });
  git(repo, 'switch', '--quiet', '-c', 'theirs');
  commit(repo, theirs);
  git(repo, 'switch', '--quiet', 'main');
  write(repo, theirs);
  expect(await pluginsOf({ ref: 'theirs' })).toEqual(['ours']);
  expect(await pluginsOf({ uncommitted: true })).toEqual(['ours']);
  expect(await pluginsOf({ patch })).toEqual(['ours']);
  expect(await pluginsOf({ text: 'A bug', committedSettings: true })).toEqual(['ours']);
  fs.writeFileSync(
    patch,
    fs.readFileSync(patch, 'utf8').replaceAll(/[ab]\/replayx\.yaml/g, (name) => `"${name.replace('.', '\\056')}"`),
  );
  expect(await pluginsOf({ patch })).toEqual(['ours']);

  // Here the edit is the operator's, and a patch does not undo it by naming the file.
  expect(await pluginsOf({ patch: other })).toEqual(['theirs']);
  await expect(pluginsOf({ patch: mention })).rejects.toThrow('Commit replayx.yaml first');

  // Uncommitted work may hide its edit from git.
  git(repo, 'update-index', '--assume-unchanged', 'replayx.yaml');
  write(repo, { 'a.txt': 'a' });
  await expect(pluginsOf({ uncommitted: true })).rejects.toThrow('Commit replayx.yaml first');
  write(repo, { 'replayx.yaml': 'plugins: []\n' });
  expect(await pluginsOf({ uncommitted: true })).toEqual(['ours']);
});

test('nor does it through the file that replayx.yaml is a link to', async () => {
  vi.stubEnv('REPLAYX_HOME', scratch());
  onTestFinished(() => void vi.unstubAllEnvs());
  const [repo, outside] = [repository({ 'config/judge.yaml': 'plugins: [ours]\n', 'app/a.txt': '' }), scratch()];
  write(outside, { 'own.yaml': 'plugins: [outside]\n' });
  fs.symlinkSync('config/judge.yaml', path.join(repo, 'replayx.yaml'));
  fs.symlinkSync(path.join(outside, 'own.yaml'), path.join(repo, 'app/replayx.yaml'));
  commit(repo, {});
  write(repo, { 'config/judge.yaml': 'plugins: [theirs]\n' });
  const pluginsIn = async (dir: string) =>
    (await createRequest({ repo: dir, uncommitted: true })).request.settings.plugins;
  expect(await pluginsIn(repo)).toEqual(['ours']);
  expect(await pluginsIn(path.join(repo, 'app'))).toEqual(['outside']);
});
