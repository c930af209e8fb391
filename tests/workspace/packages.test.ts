// Installed JavaScript packages are found from the copy, however they are laid out and however they are mounted.
import { execSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { unconfined } from '../../orchestrator/workspace/sandboxes/none/index.ts';
import { setEnv } from '../support/env.ts';
import { hasSandbox } from '../support/programs.ts';
import { commit, repository, ROOT, scratch, withRunners } from '../support/repository.ts';
import { bubblewrapWith, newHome, open, OVERLAYS } from './support.ts';

const manifest = (fields) => JSON.stringify({ version: '1.0.0', ...fields });

/** A workspace, and archives of each kind: plain, unpacked, and with a peer. */
async function expectPlugAndPlay(sandbox) {
  const [home, packages] = [newHome(), ['plain', 'unpacked', 'peer']];
  fs.symlinkSync(
    fs.realpathSync(`${ROOT}/node_modules/@yarnpkg/cli-dist/bin/yarn.js`),
    path.join(scratchOnPath(), 'yarn'),
  );
  const repo = repository({
    '.gitignore': '.yarn\n.pnp.*\n',
    'yarn.lock': '',
    'package.json': manifest({
      workspaces: ['own'],
      dependencies: { own: 'workspace:*', ...Object.fromEntries(packages.map((name) => [name, `file:./${name}`])) },
    }),
    'own/package.json': manifest({ name: 'own' }),
    'plain/package.json': manifest({ name: 'plain' }),
    'unpacked/package.json': manifest({ name: 'unpacked', preferUnplugged: true }),
    'peer/package.json': manifest({ name: 'peer', peerDependencies: { plain: '*' } }),
    ...Object.fromEntries(['own', ...packages].map((name) => [`${name}/index.js`, `console.log('${name}')`])),
  });
  execSync('YARN_ENABLE_NETWORK=0 YARN_ENABLE_TELEMETRY=0 yarn install --no-immutable', { cwd: repo });
  commit(repo, {});
  expect(fs.readdirSync(`${home}/.yarn/berry/cache`).length).toBeGreaterThan(2);
  const run = await open(repo, {}, scratch(), sandbox);
  const rewrites = new Map([['own/index.js', "console.log('patched')"]]);
  const { output } = await run('yarn node -r own -r plain -r unpacked -r peer -e 0', { rewrites, seconds: 60 });
  expect(output.tail).toBe('patched\nplain\nunpacked\npeer\n');
}

function scratchOnPath() {
  const dir = scratch();
  setEnv({ PATH: `${dir}:${process.env.PATH}` });
  return dir;
}

describe.runIf(hasSandbox()).each(OVERLAYS)('%s', (overlays) => {
  test('vitest loads a package as a set-up file under jsdom', async () => {
    const repo = withRunners(
      repository({
        'package.json': '{ "type": "module" }',
        'vitest.config.js': "export default { test: { environment: 'jsdom', setupFiles: ['stemmer'] } };",
        'page.test.js': "import { test } from 'vitest';\ntest('has a page', () => document.body.click());",
      }),
    );
    const run = await open(repo, {}, scratch(), await bubblewrapWith(overlays));
    const { report, output } = await run('node node_modules/vitest/vitest.mjs run', { seconds: 100 });
    expect(report?.tests, output.tail).toMatchObject([{ status: 'passed' }]);
  });

  test.runIf(overlays === OVERLAYS[0])("Plug'n'Play loads the copy's workspaces", async () =>
    expectPlugAndPlay(await bubblewrapWith(overlays)),
  );
});

test("where nothing can be mounted, Plug'n'Play loads the copy's workspaces", () => expectPlugAndPlay(unconfined));
