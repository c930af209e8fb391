// What one run saw of a base serves the next, and only while nothing that could change it has changed.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import * as z from 'zod';
import { Settings } from '../../orchestrator/contracts/settings.ts';
import { Shelf } from '../../orchestrator/workspace/known/shelf.ts';
import { unconfined } from '../../orchestrator/workspace/sandboxes/none/index.ts';
import { freePort } from '../support/free-port.ts';
import { has, hasSandbox } from '../support/programs.ts';
import { git, repository, scratch, write } from '../support/repository.ts';
import { filesWith } from '../support/stored-text.ts';
import { openWorkspace } from '../support/subject.ts';
import { newHome, openTrees } from './support.ts';

/** Runs a command on the base in a workspace of its own, as one run does. */
async function runOnce(
  repo,
  home,
  { command = 'true', settings = {}, during = () => {}, patch = null, ...options } = {},
) {
  // A file that is as new as the run may have changed during it.
  await setTimeout(30);
  const receipts = [];
  const onReceipt = (receipt) => receipts.push(receipt);
  const workspace = await openWorkspace(repo, {
    home,
    reuses: true,
    onReceipt,
    settings: Settings.parse(settings),
    ...options,
  });
  const { head } = workspace.project;
  const tree = patch ? await workspace.store.withContents(head, new Map(Object.entries(patch))) : head;
  const { receipt } = await workspace.run({ label: 'suite.1', command, tree, seconds: 60, mayBeReused: true });
  during();
  await workspace.close();
  return { ...receipt, receipts };
}

describe.skipIf(!hasSandbox())('a result on the base', () => {
  test('is reused until anything that the command can see changes', async () => {
    const [home, linked, programs, data] = [scratch(), scratch(), scratch(), scratch()];
    const repo = repository({ '.gitignore': 'node_modules\n.venv\n.env\n', 'app.sh': ':' });
    const installed = { 'node_modules/left/index.js': 'one', '.venv/pyvenv.cfg': '', '.venv/lib/mod.py': 'one' };
    write(repo, { ...installed, '.env': 'API_TOKEN=tide-pool-7741' });
    for (const folder of [linked, data]) write(folder, { file: 'one' });
    fs.symlinkSync(linked, path.join(repo, 'node_modules/linked'));
    onTestFinished(() => void vi.unstubAllEnvs().useRealTimers());
    vi.stubEnv('PATH', `${programs}:/usr/bin:/bin`).stubEnv('SHOP_KEY', 'kelp-forest-2210');
    const settings = { env: ['SHOP_KEY'], copy: ['.env'], readable: [data] };
    const run = (more = {}) => runOnce(repo, home, { command: 'cat .env; echo $SHOP_KEY', settings, ...more });

    const first = await run();
    write(repo, { 'node_modules/.vite-temp/config.mjs': '', 'notes.txt': 'untracked' });
    const second = await run();
    expect(second).toMatchObject({ reused: true, id: first.id, startedAt: first.startedAt, output: first.output });
    expect(second.receipts).toMatchObject([{ reused: true }]);
    expect(filesWith(home, /tide-pool|kelp-forest/)).toEqual([]);

    const inDisguise = (file) => () => {
      const { atime, mtime } = fs.statSync(file);
      fs.writeFileSync(file, 'two');
      fs.utimesSync(file, atime, mtime);
    };
    const changes = {
      package: inDisguise(path.join(repo, 'node_modules/left/index.js')),
      environment: inDisguise(path.join(repo, '.venv/lib/mod.py')),
      'linked package': inDisguise(path.join(linked, 'file')),
      'readable folder': inDisguise(path.join(data, 'file')),
      program: () => write(programs, { cat2: '' }),
      variable: () => vi.stubEnv('SHOP_KEY', 'kelp-forest-2211'),
      'time zone': () => vi.stubEnv('TZ', 'Etc/GMT'),
      'copied file': () => write(repo, { '.env': 'API_TOKEN=tide-pool-7742' }),
      tag: () => git(repo, 'tag', 'v2'),
      day: () => vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 24 * 3_600_000 }),
    };
    for (const [name, change] of Object.entries(changes)) {
      change();
      expect((await run()).reused, name).toBeUndefined();
    }
    expect((await run()).reused).toBe(true);
  });

  test('is not kept of a patch, a broken run, a server, no sandbox, or packages that changed meanwhile', async () => {
    const repo = repository({ '.gitignore': 'node_modules' });
    write(repo, { 'node_modules/left/index.js': 'one' });
    const cases = [
      { patch: { 'new.txt': 'text' } },
      { command: 'false' },
      { settings: { services: { db: { port: Number(await freePort()) } } } },
      { sandbox: unconfined },
      { reuses: false },
      { during: () => write(repo, { 'node_modules/left/index.js': 'two' }) },
    ];
    for (const options of cases) {
      const home = scratch();
      await runOnce(repo, home, options);
      expect(new Shelf(home).bytes, Object.keys(options)[0]).toBe(0);
    }
  });

  test('comes with its build', async () => {
    const repo = repository({
      '.gitignore': 'dist',
      Makefile: 'dist:\n\tmkdir dist && cat source > dist/out.js\n',
      source: 'built',
    });
    write(repo, { 'dist/out.js': 'old' });
    const home = scratch();
    await runOnce(repo, home, { command: 'cat dist/out.js' });
    const { output, receipts } = await runOnce(repo, home, { command: 'head dist/out.js' });
    expect(output.tail).toBe('built');
    expect(receipts.map(({ command, reused }) => [command, reused])).toEqual([
      ['make dist', true],
      ['head dist/out.js', undefined],
    ]);
  });
});

test.runIf(hasSandbox())('set-up runs once for a tree, and no command sees what another wrote after it', async () => {
  const settings = Settings.parse({ setup: 'mkdir empty; cat /proc/sys/kernel/random/uuid > made' });
  const { say, treeWith, workspace } = await openTrees(repository({}), { settings });
  const spoil = (tree) => say('cat made; rmdir empty; echo spoiled > made', tree, { keepsWrites: true });
  const said = await Promise.all([1, 2, 3, 4].map(() => spoil(workspace.project.head)));
  expect(said).toEqual(Array(4).fill(expect.stringMatching(/^[\da-f-]{36}\n$/)));
  expect(new Set(said).size).toBe(1);
  expect(await spoil(await treeWith({ other: '' }))).not.toBe(said[0]);
});

test.runIf(hasSandbox() && has('go', 'go version'))("only the base's tests fill Go's cache for others", async () => {
  newHome();
  const [home, suite] = [scratch(), 'go build -v ./tax'];
  const repo = repository({ 'go.mod': 'module shop\n', 'tax/tax.go': 'package tax\n\nconst Rate = 20\n' });
  const options = { home, reuses: true, settings: Settings.parse({ commands: { suite } }) };
  const { say, treeWith } = await openTrees(repo, options);
  const [one, two] = [await treeWith({ one: '' }), await treeWith({ two: '' })];
  expect([await say(suite, one), await say(suite, one), await say(suite, two)]).toEqual([
    'shop/tax\n',
    '',
    'shop/tax\n',
  ]);

  expect((await runOnce(repo, home, { command: suite })).output.tail).toBe('shop/tax\n');
  expect((await runOnce(repo, home, { command: suite, patch: { three: '' } })).output.tail).toBe('');
  const patch = { 'tax/tax.go': 'package tax\n\nconst Rate = 21\n' };
  expect((await runOnce(repo, home, { command: suite, patch })).output.tail).toBe('shop/tax\n');
});

test('the shelf stays within its bounds, and takes a damaged entry for none', () => {
  const shelf = new Shelf(scratch(), { bytes: 1000, entries: 50, milliseconds: 3_600_000 });
  const addresses = 'a b c d e f'.split(' ').map((slot) => ({ slot, version: '1' }));
  for (const address of addresses) shelf.put(address, 'x'.repeat(300));
  expect(shelf.bytes).toBeGreaterThan(600);
  expect(shelf.bytes).toBeLessThanOrEqual(1000);

  const kept = addresses.find(({ slot }) => shelf.has(slot));
  expect(shelf.take(kept, z.string())?.value).toHaveLength(300);
  expect(shelf.take({ ...kept, version: '2' }, z.string())).toBeNull();
  for (const name of fs.readdirSync(shelf.dir)) fs.truncateSync(path.join(shelf.dir, name, 'entry.json'), 100);
  expect(shelf.take(kept, z.string())).toBeNull();
});
