// Programs work where people keep them. mise and uv are the real ones, and the others have their documented layouts.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { unconfined } from '../../orchestrator/workspace/sandboxes/none/index.ts';
import { setEnv } from '../support/env.ts';
import { has, hasSandbox } from '../support/programs.ts';
import { commit, git, repository, scratch, write } from '../support/repository.ts';
import { openWorkspace } from '../support/subject.ts';
import { install, newHome, open } from './support.ts';

const says = (text) => `#!/bin/sh\necho ${text}\n`;

function link(dir, links) {
  for (const [name, target] of Object.entries<string>(links)) {
    fs.mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
    fs.symlinkSync(target, path.join(dir, name));
  }
}

const outputOf = async (repo, command, settings = {}, sandbox?) =>
  (await (await open(repo, settings, scratch(), sandbox))(command)).output.tail;

describe.runIf(hasSandbox())('in the sandbox', () => {
  test('a program is followed through links and launchers, and nothing else of its folders comes along', async () => {
    const onPath = [
      '.local/bin',
      'setup/node_modules/.bin',
      'run/shell/bin',
      '.volta/bin',
      'conda/condabin',
      '.fly/bin',
    ];
    const home = newHome(onPath);
    install(home, {
      'tools/linked-2/bin/linked': '#!/bin/sh\ncat "$(dirname "$(readlink -f "$0")")/../share/name"\n',
      'Downloads/loose.js': `#!${process.execPath}\nrequire('./helper.js');`,
      'setup/node_modules/.bin/packaged': '#!/bin/sh\nexec sh "${0%/*}/../packaged/cli"\n',
      '.local/bin/launched': `#!${home}/.local/share/apps/one/bin/interpreter\n`,
      '.local/share/apps/one/bin/interpreter': says('launched'),
      '.nvm/versions/node/v22/bin/chosen': says('chosen'),
      '.volta/bin/shimmed': '#!/bin/sh\nmkdir "$VOLTA_HOME/log" && cat "$VOLTA_HOME/tools/user/platform.json"\n',
      'conda/condabin/activated': '#!/bin/sh\nexec "${0%/*}/../envs/shop/bin/inner"\n',
      'conda/envs/shop/bin/inner': says('activated'),
      '.fly/bin/fly': says('fly'),
    });
    const secrets = [
      '.npmrc',
      '.fly/config.yml',
      '.local/share/keyrings/login',
      '.nvm/versions/node/v22/etc/npmrc',
      '.volta/hooks.json',
      'Downloads/statement.txt',
      'conda/.condarc',
      'conda/conda-meta/state',
      'conda/envs/shop/pip.conf',
      'tools/linked-2/.env',
    ];
    write(home, {
      'tools/linked-2/share/name': 'linked\n',
      'Downloads/helper.js': "console.log('loose')",
      'setup/node_modules/packaged/cli': 'echo packaged',
      '.volta/tools/user/platform.json': 'shimmed\n',
      ...Object.fromEntries(secrets.map((file) => [file, 's3cret'])),
    });
    link(home, {
      '.local/bin/linked': '../../tools/current/bin/linked',
      '.local/bin/loose': `${home}/Downloads/loose.js`,
      '.local/bin/broken': 'nowhere',
      '.local/bin/endless': 'endless',
      'tools/current': 'linked-2',
      'run/shell': '../.nvm/versions/node/v22',
    });
    const programs = ['linked', 'loose', 'packaged', 'launched', 'chosen', 'shimmed', 'activated', 'fly'];
    expect(await outputOf(repository({}), `${programs.join('; ')}; grep -Rls s3cret ~`)).toBe(
      `${programs.join('\n')}\n`,
    );
  });

  test("ReplayX's home, its copies and the hidden tests stay closed within whatever is readable", async () => {
    const home = newHome(['app/bin', 'app/lib/replayx/bin']);
    const repo = repository({ 'a.txt': 'committed' });
    write(home, {
      'app/bin/shown': 'shown',
      'app/lib/replayx/bin/key': 'closed',
      'app/lib/replayx/keys/key': 'closed',
      'app/share/hidden/a.test.js': 'closed',
      'app/share/temp/replayx-work-1-other/store': 'closed',
    });
    link(home, { alias: 'app/lib' });
    setEnv({ TMPDIR: `${home}/app/share/temp` });
    const workspace = await openWorkspace(repo, {
      home: `${home}/alias/replayx`,
      hiddenFolder: `${home}/app/share/hidden`,
    });
    const tree = git(repo, 'rev-parse', 'HEAD^{tree}').trim();
    const { receipt } = await workspace.run({
      label: 'look',
      command: `grep -RhE 'shown|closed|committed' ~/app`,
      tree,
      seconds: 20,
    });
    await workspace.close();
    expect(receipt.output.tail).toBe('shown\n');
  });

  test('a file that the operator names is whole, and a package is no credential for its name', async () => {
    const [home, repo] = [newHome(), repository({})];
    write(home, { 'shared/.env': 'env ', 'shared/.npmrc': 's3cret', '.cargo/config.toml': '# whole ' });
    write(repo, { 'node_modules/npmrc/index.js': 'package' });
    const readable = ['~/shared', '~/.cargo/config.toml'];
    const command = 'cat ~/shared/.env ~/shared/.npmrc ~/.cargo/config.toml node_modules/npmrc/*';
    expect(await outputOf(repo, command, { readable })).toBe('env # whole package');
  });

  test.runIf(has('uv'))('uv runs in the environment that the checkout has, without installing', async () => {
    newHome();
    const repo = repository({
      '.gitignore': '.venv\n',
      'a.py': '',
      'pyproject.toml': '[project]\nname = "a"\nversion = "1"\n',
    });
    execSync('uv sync --offline --quiet --python /usr/bin/python3', { cwd: repo });
    commit(repo, {});
    expect(await outputOf(repo, 'uv run python -c "import sys; print(sys.prefix)"')).toBe(`${repo}/.venv\n`);
  });
});

describe.each([
  ['in the sandbox', undefined],
  ['where nothing can be mounted', unconfined],
])('a version is chosen as in the checkout, %s', (_, sandbox) => {
  test.runIf(has('mise'))("by mise: from the operator's settings, a folder above, or an ignored file", async () => {
    const home = newHome(['.local/share/mise/shims']);
    const pin = (version) => `[tools]\ndeno = "${version}"\n[env]\nTOKEN = "s3cret"\n`;
    for (const version of ['1.1.0', '1.2.0', '1.3.0'])
      install(home, { [`.local/share/mise/installs/deno/${version}/bin/deno`]: says(`${version}$TOKEN`) });
    write(home, { '.config/mise/config.toml': pin('1.1.0') });
    execSync('MISE_OFFLINE=1 mise reshim', { cwd: home });
    const repo = repository({ '.gitignore': 'mise.local.toml\n' });
    expect(await outputOf(repo, 'deno', {}, sandbox)).toBe('1.1.0\n');
    write(repo, { '../mise.toml': pin('1.2.0') });
    expect(await outputOf(repo, 'deno', {}, sandbox)).toBe('1.2.0\n');
    write(repo, { 'mise.local.toml': pin('1.3.0') });
    expect(await outputOf(repo, 'deno', {}, sandbox)).toBe('1.3.0\n');
  });

  test("by asdf's and pyenv's files, where the tree's own file wins", async () => {
    const home = newHome(['.asdf/shims']);
    const nearest = 'while [ ! -e .tool-versions ] && [ "$PWD" != / ]; do cd ..; done; [ "$PWD" != / ] || cd';
    install(home, {
      '.asdf/shims/lua': `#!/bin/sh\n${nearest}\nexec "$ASDF_DATA_DIR/installs/$(tr ' ' / <.tool-versions)/bin/lua"\n`,
      '.asdf/installs/lua/5.1/bin/lua': says('5.1'),
      '.asdf/installs/lua/5.4/bin/lua': says('5.4'),
    });
    write(home, { '.tool-versions': 'lua 5.1' });
    const repo = repository({ 'api/a.py': '', '.python-version': '3.11\n' });
    write(repo, { 'api/.tool-versions': 'lua 5.4', '.python-version': '3.12\n' });
    expect(await outputOf(repo, 'lua; cat .python-version; cd api; lua', {}, sandbox)).toBe('5.1\n3.11\n5.4\n');
  });
});

test("rustup's override for the checkout's folder follows a copy that lies elsewhere, unless a nearer file chooses", async () => {
  const [home, repo] = [newHome(), repository({})];
  setEnv({ RUSTUP_HOME: home });
  write(home, { 'settings.toml': `[overrides]\n"${path.dirname(repo)}" = "nightly"\n` });
  expect(await outputOf(repo, 'echo $RUSTUP_TOOLCHAIN', {}, unconfined)).toBe('nightly\n');
  commit(repo, { 'rust-toolchain': 'stable' });
  expect(await outputOf(repo, 'echo $RUSTUP_TOOLCHAIN', {}, unconfined)).toBe('\n');
});

test("a manager's shim that falls back on the system's program does not loop through the probes' script", async () => {
  const home = newHome(['.manager/shims']);
  install(home, {
    '.manager/shims/node': '#!/bin/sh\nexec "$(PATH=${PATH%%:*}:${PATH#*shims:}; command -v node)" "$@"\n',
  });
  const repo = repository({ 'a.test.js': "require('node:test')('adds', () => {});" });
  const { report } = await (await open(repo))('NODE_OPTIONS=--no-warnings node --test');
  expect(report?.tests).toMatchObject([{ name: 'adds', status: 'passed' }]);
});
