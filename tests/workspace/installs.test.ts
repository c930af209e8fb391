// Each tree gets the packages of its own lockfile, from a registry on loopback.
import { exec, execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { routeFor } from '../../orchestrator/languages/javascript/install/registries.ts';
import { Settings } from '../../orchestrator/contracts/settings.ts';
import { unconfined } from '../../orchestrator/workspace/sandboxes/none/index.ts';
import { cli } from '../support/cli.ts';
import { has, hasSandbox } from '../support/programs.ts';
import { digest, registry, tarball, zip } from '../support/registry.ts';
import { commit, git, repository, scratch, write } from '../support/repository.ts';
import { openTrees } from './support.ts';

const TOKEN = 'made-up-registry-token';
const ORIGINAL = { ...process.env };
const sh = async (cwd, command) => (await promisify(exec)(command, { cwd })).stdout;

/** The folder with a package manager's program. */
const binOf = (spec, program) =>
  path.dirname(
    execFileSync('npx', ['-y', '-p', spec, '-c', `command -v ${program}`], {
      cwd: scratch(),
      env: ORIGINAL,
      encoding: 'utf8',
    }),
  );

/** Makes this process an operator with an empty home and these variables. */
function operator(variables = {}) {
  const home = scratch();
  for (const name of Object.keys(process.env))
    if (/^(p?npm_|yarn_|xdg_|pip_|uv_)/i.test(name)) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries<string>({ HOME: home, ...variables })) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  return home;
}

/** Commits the work tree on a branch, and goes back to main. */
function branch(repo, files = {}) {
  git(repo, 'switch', '--quiet', '-c', 'fix');
  const id = commit(repo, files);
  git(repo, 'switch', '--quiet', 'main');
  return id;
}

const MANAGERS = {
  npm: { add: 'npm install --no-audit --no-fund' },
  pnpm: {
    spec: 'pnpm@12.31.0',
    add: 'pnpm add',
    files: { 'pnpm-workspace.yaml': 'allowBuilds: { "@shop/native": true }\n' },
  },
  'Yarn 1': { spec: 'yarn@1.22.22', add: 'yarn add' },
  "Yarn with Plug'n'Play": { spec: '@yarnpkg/cli-dist@4.19.0', add: 'yarn add', node: 'yarn node' },
};
const SCRIPT = `node -e "fs.writeFileSync('built.json', JSON.stringify(Object.values(process.env).includes('${TOKEN}') ? 'leaked' : 'built'))"`;

/** A project on `coins` 1, with a branch on `coins` 2 and a package that has a script. The checkout has the branch's. */
async function shop({ spec = '', add, files = {} }) {
  const server = await registry(`Bearer ${TOKEN}`);
  server.publish('coins', '1.0.0', '1');
  server.publish('coins', '2.0.0', '2');
  server.publish('@shop/native', '1.0.0', "require('./built.json')", { scripts: { postinstall: SCRIPT } });
  const PATH = spec ? `${binOf(spec, add.split(' ')[0])}:${process.env.PATH}` : process.env.PATH;
  const home = operator({ PATH, SHOP_TOKEN: TOKEN, YARN_ENABLE_IMMUTABLE_INSTALLS: 'false' });
  // As root, Yarn 1 would keep its cache outside the home folder.
  vi.stubEnv('XDG_CACHE_HOME', `${home}/.cache`);
  write(home, {
    '.npmrc': `registry=${server.url}\nalways-auth=true\nupdate-notifier=false\n${server.url.slice(5)}:_authToken=\${SHOP_TOKEN}\n`,
    '.yarnrc': `registry "${server.url}"\ndisable-self-update-check true\n`,
    '.yarnrc.yml': `npmRegistryServer: ${server.url}\nnpmAlwaysAuth: true\nnpmAuthToken: \${SHOP_TOKEN}\nunsafeHttpWhitelist: [127.0.0.1]\nenableTelemetry: false\n`,
  });
  const repo = repository({
    '.gitignore': 'node_modules\n.yarn\n.pnp.*\n',
    'package.json': '{ "name": "shop", "license": "MIT", "dependenciesMeta": { "@shop/native": { "built": true } } }',
    'repro.js': "require('node:assert').equal(require('coins'), 2);\n",
    ...files,
  });
  await sh(repo, `${add} coins@1.0.0`);
  commit(repo, {});
  return { server, repo, home };
}

describe.skipIf(!hasSandbox())('packages', () => {
  test.each(Object.keys(MANAGERS))('of %s are installed for the side that the checkout lacks', async (name) => {
    const { add, node = 'node' } = MANAGERS[name];
    const { server, repo } = await shop(MANAGERS[name]);
    // The patch's author has caches of their own.
    const [other, elsewhere] = [scratch(), scratch()];
    git(repo, 'worktree', 'add', '--quiet', '-b', 'fix', other);
    await sh(
      other,
      `cp ~/.npmrc ~/.yarnrc* ${elsewhere}; HOME=${elsewhere} XDG_CACHE_HOME=${elsewhere} ${add} coins@2.0.0 @shop/native`,
    );
    const stranger = await registry();
    const patched = commit(other, { '.npmrc': `registry=${stranger.url}\n@shop:registry=${stranger.url}\n` });
    const listing = () => sh(repo, "find . ~ -name .git -prune -o -type f -printf '%p %T@\\n' | sort");
    const before = await listing();

    const { say, workspace } = await openTrees(repo, { settings: Settings.parse({ env: ['SHOP_TOKEN'] }) });
    expect((await workspace.supplies.describe(patched)).lacks).toEqual([]);
    expect(await say(`${node} -p "require('coins') + require('@shop/native')"`, patched)).toBe('2built\n');
    expect(await say(`${node} -p "require('coins')"`)).toBe('1\n');
    expect([await listing(), stranger.asked]).toEqual([before, []]);

    // With the registry gone, the operator's cache has the base's packages, although the checkout has the patch's.
    await sh(repo, `${add} coins@2.0.0 && git checkout --quiet .`);
    server.stop();
    const later = await openTrees(repo);
    later.workspace.supplies.installs.expect(async () => patched);
    expect((await later.workspace.supplies.describe(later.workspace.project.head)).lacks).toEqual([]);
    expect(await later.say(`${node} -p "require('coins')"`)).toBe('1\n');
  });

  test('that fix the bug make the patch pass, and others are named with their command', async () => {
    const { server, repo } = await shop(MANAGERS.npm);
    await sh(repo, `${MANAGERS.npm.add} coins@2.0.0`);
    const fix = branch(repo);
    expect(await cli(repo).json('prove', '--ref', 'fix', '--failing', 'node repro.js')).toMatchObject({
      verdict: 'passed',
      reasons: expect.arrayContaining([expect.stringContaining('package-lock.json were installed')]),
    });

    const stranger = await registry();
    const lock = git(repo, 'show', `${fix}:package-lock.json`)
      .replaceAll('2.0.0', '3.0.0')
      .replace(/sha512-.../, 'sha512-AAA');
    const manifest = git(repo, 'show', `${fix}:package.json`).replace('2.0.0', '3.0.0');
    const lacksWith = async (text, options = {}) => {
      const { workspace, treeWith } = await openTrees(repo, options);
      return (
        await workspace.supplies.describe(await treeWith({ 'package-lock.json': text, 'package.json': manifest }))
      ).lacks;
    };
    const lack = (why) => [{ why: expect.stringContaining(why), next: expect.stringContaining('`npm ci`') }];
    expect(await lacksWith(lock.replace(server.url, stranger.url))).toMatchObject(lack('none of your registries'));
    expect(await lacksWith(lock)).toMatchObject(lack('404'));
    expect(await lacksWith(lock, { sandbox: unconfined })).toMatchObject(lack('only in a sandbox'));
    expect(stranger.asked).toEqual([]);
  });

  test('keep what the checkout built or added, and no link that a script leaves is mounted', async () => {
    const { repo, home } = await shop(MANAGERS.npm);
    await sh(repo, `${MANAGERS.npm.add} @shop/native`);
    commit(repo, {});
    await sh(repo, `${MANAGERS.npm.add} --package-lock-only coins@2.0.0`);
    const manifest = JSON.parse(fs.readFileSync(path.join(repo, 'package.json'), 'utf8'));
    const scripts = { postinstall: `ln -s ${home} inner/node_modules` };
    const patched = branch(repo, { 'package.json': JSON.stringify({ ...manifest, scripts }), 'inner/a': '' });
    write(repo, {
      'node_modules/@shop/native/built.json': '"downloaded"',
      'node_modules/extra/index.js': 'module.exports = "!"',
    });
    const { say } = await openTrees(repo);
    const loaded = `node -p "['coins', '@shop/native', 'extra'].map(require).join()"`;
    expect(await say(`${loaded}; ls inner`, patched)).toBe('2,downloaded,!\na\n');
  });

  test.skipIf(!has('venv', 'python3 -c "import ensurepip"'))(
    'of Python go into a copy of the environment',
    async () => {
      const server = await registry(`Basic ${btoa(`me:${TOKEN}`)}`);
      const wheels = ['1', '2'].map((version) => {
        const [name, info] = [`coins-${version}-py3-none-any.whl`, `coins-${version}.dist-info`];
        const files = {
          'coins.py': `print(${version})`,
          [`${info}/METADATA`]: `Metadata-Version: 2.1\nName: coins\nVersion: ${version}\n`,
          [`${info}/WHEEL`]: 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
          [`${info}/RECORD`]: 'coins.py,,\n',
        };
        server.files.set(`wheels/${name}`, zip(files));
        return `<a href="../../wheels/${name}">${name}</a>`;
      });
      server.files.set('simple/coins/', wheels.join('\n'));
      const repo = repository({ '.gitignore': '.venv\n', 'requirements.txt': 'coins==1\n' });
      await sh(repo, 'python3 -m venv .venv');
      operator({ PIP_INDEX_URL: `${server.url.replace('//', `//me:${TOKEN}@`)}simple`, PIP_CONFIG_FILE: '/dev/null' });
      await sh(repo, '.venv/bin/pip install --disable-pip-version-check -r requirements.txt');
      const { say, treeWith, workspace } = await openTrees(repo);
      const asking = (text) => treeWith({ 'requirements.txt': text });
      const lacksOf = async (text) => (await workspace.supplies.describe(await asking(text))).lacks;
      const stranger = await registry();
      const pinned = `--index-url ${stranger.url}\ncoins==2\n`;
      expect(await lacksOf(pinned)).toEqual([]);
      expect(await say('.venv/bin/python -m coins', await asking(pinned))).toBe('2\n');
      expect([await say('.venv/bin/python -m coins'), stranger.asked]).toEqual(['1\n', []]);
      expect(await lacksOf('coins>=1\n')).toEqual([]);
      expect(await lacksOf('coins>=2\n')).toMatchObject([{ next: expect.stringContaining('pip install -r') }]);
    },
  );

  test.skipIf(!has('go', 'go version'))("of Go are downloaded beside the operator's cache", async () => {
    const [server, name] = [await registry(), 'shop.invalid/coins'];
    const source = { 'go.mod': `module ${name}\n`, 'coins.go': 'package coins\nconst Cents = 2\n' };
    const files = Object.entries(source).map(([file, text]) => [`${name}@v1.0.0/${file}`, text]);
    server.files.set(`${name}/@v/v1.0.0.zip`, zip(Object.fromEntries(files)));
    server.files.set(`${name}/@v/v1.0.0.mod`, source['go.mod']).set(`${name}/@v/v1.0.0.info`, '{"Version":"v1.0.0"}');
    const GOMODCACHE = scratch();
    operator({ GOPROXY: server.url, GOMODCACHE, GOSUMDB: 'off', GOFLAGS: '-modcacherw' });
    const repo = repository({ 'go.mod': 'module shop\ngo 1.19\n' });
    write(repo, { 'go.mod': `module shop\ngo 1.19\nrequire ${name} v1.0.0\n` });
    await sh(repo, `GOMODCACHE=${scratch()} go mod download ${name}`);
    const patched = branch(repo);
    const { say, workspace } = await openTrees(repo);
    expect((await workspace.supplies.describe(patched)).lacks).toEqual([]);
    expect(await say(`go list -f '{{.GoFiles}}' ${name}`, patched)).toBe('[coins.go]\n');
    expect(fs.readdirSync(GOMODCACHE)).toEqual([]);
  });

  test.skipIf(!has('cargo'))("of cargo come from the operator's mirror", async () => {
    const server = await registry();
    const manifest = (name) => `[package]\nname = "${name}"\nversion = "1.0.0"\n`;
    const crate = tarball('coins-1.0.0', { 'Cargo.toml': manifest('coins'), 'src/lib.rs': 'pub const CENTS: u8 = 2;' });
    const cksum = digest('sha256', crate);
    server.files.set('config.json', JSON.stringify({ dl: `${server.url}dl` })).set('dl/coins/1.0.0/download', crate);
    server.files.set('co/in/coins', JSON.stringify({ name: 'coins', vers: '1.0.0', deps: [], features: {}, cksum }));
    const CARGO_HOME = scratch();
    write(CARGO_HOME, {
      'config.toml': `[source.crates-io]\nreplace-with = "own"\n[source.own]\nregistry = "sparse+${server.url}"\n`,
    });
    operator({ CARGO_HOME, HOME: ORIGINAL.HOME });
    const lock = 'version = 3\n\n[[package]]\nname = "shop"\nversion = "1.0.0"\n';
    const repo = repository({ 'Cargo.toml': manifest('shop'), 'Cargo.lock': lock, 'src/lib.rs': '' });
    write(repo, { 'Cargo.toml': `${manifest('shop')}[dependencies]\ncoins = "1"\n` });
    await sh(repo, 'cargo generate-lockfile');
    const patched = branch(repo, { 'src/lib.rs': 'pub const CENTS: u8 = ::coins::CENTS;\nextern crate coins;' });
    const { say, workspace } = await openTrees(repo);
    expect((await workspace.supplies.describe(patched)).lacks).toEqual([]);
    expect(await say('cargo check --quiet && echo checked', patched)).toBe('checked\n');
    expect(fs.existsSync(path.join(CARGO_HOME, 'registry/cache'))).toBe(false);
  });
});

test("the gateway asks a scope's own registry, and only for packages", () => {
  const route = routeFor({ registry: 'https://all.invalid/npm', '@shop:registry': 'https://own.invalid/' });
  expect(['left', '@shop%2fcart', '@shop/cart/-/cart-1.0.0.tgz'].map((asked) => route(asked)?.url)).toEqual([
    'https://all.invalid/npm/left',
    'https://own.invalid/@shop%2fcart',
    'https://own.invalid/@shop/cart/-/cart-1.0.0.tgz',
  ]);
  expect(['-/whoami', '-/npm/v1/tokens', 'auth/shop', '/other.invalid/left', ''].map(route)).toEqual(
    Array(5).fill(null),
  );
});
