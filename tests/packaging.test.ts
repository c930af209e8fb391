import fs from 'node:fs';
import { createRequire } from 'node:module';
import os from 'node:os';
import path from 'node:path';
import { execa, execaNode } from 'execa';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { CHECKS, FEW_RUNS, patchFile, SHOP } from './support/cli.ts';
import { has } from './support/programs.ts';
import { commit, git, repository, ROOT, scratch, write } from './support/repository.ts';
import { eventually, server } from './support/server.ts';

const NOT_SOURCE = new Set([
  '.git',
  'node_modules',
  'dist',
  'artifacts',
  'keys',
  'records',
  'index',
  '.demo',
  'skills/learned',
  'dashboard/.next/cache',
  'dashboard/.next/dev',
]);

/** From a git URL, npm installs all development packages and builds anew. That takes minutes, so it must be asked for. */
const FROM_GIT = process.env.INSTALL_FROM === 'git';

const user = fs.mkdtempSync(path.join(os.tmpdir(), 'replayx-user-'));
const installed = path.join(user, 'node_modules/.bin/replayx');

beforeAll(async () => {
  // Packing rebuilds dist/, which the other tests are using, so it happens in a copy.
  const source = path.join(user, 'source');
  fs.cpSync(ROOT, source, { recursive: true, filter: (file) => !NOT_SOURCE.has(path.relative(ROOT, file)) });
  const address = FROM_GIT ? gitUrlOf(source) : await tarballOf(source);
  write(user, { 'package.json': '{ "type": "module" }' });
  await execa('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', address], { cwd: user });
  fs.rmSync(source, { recursive: true });
}, 1_200_000);
afterAll(() => fs.rmSync(user, { recursive: true }));

async function tarballOf(source) {
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(source, 'node_modules'));
  await execa('npm', ['pack'], { cwd: source }).catch((cause) => {
    throw new Error('Packing failed. Next cannot build in this copy, so run `pnpm build` first.', { cause });
  });
  return path.join(
    source,
    fs.readdirSync(source).find((name) => name.endsWith('.tgz'))!,
  );
}

function gitUrlOf(source) {
  git(source, 'init');
  commit(source, {});
  return `git+file://${source}`;
}

/** The installed command, with a home of its own. */
function replayxIn(cwd) {
  const options = { cwd, env: { NODE_PATH: '', REPLAYX_HOME: scratch() }, reject: false };
  const call = (...args) => execa(installed, args, options);
  return { call, json: async (...args) => JSON.parse((await call(...args, '--json')).stdout) };
}

const PROGRAM = `import { createClient, ReplayXError } from 'replayx/client';
import type { Answer, RunEvent } from 'replayx/client';

export async function look(url: string, token: string) {
  const client = createClient({ url, token });
  const { runs }: Answer<'listRuns'> = await client.listRuns({ state: 'finished', archived: false });
  const events: RunEvent[] = [];
  for await (const event of client.followEvents(runs[0].runId)) events.push(event);
  const { intake } = await client.readArtifacts(runs[0].runId);
  // @ts-expect-error There is no such outcome.
  const refusal: unknown = await client.listRuns({ outcome: 'splendid' }).catch((error) => error);
  // @ts-expect-error A run has no such field.
  void runs[0].colour;
  // @ts-expect-error The question is missing.
  void (() => client.ask(runs[0].runId));
  return {
    title: intake?.status === 'done' && intake.data.incident.title,
    last: events[events.length - 1].type,
    refusal: refusal instanceof ReplayXError && refusal.code,
  };
}
`;

/** Throws unless these files of the user's project are sound, with the package's declarations checked too. */
const compile = (...args) =>
  execa(path.join(ROOT, 'node_modules/.bin/tsc'), ['--strict', '--skipLibCheck', 'false', ...args], { cwd: user });

test("a user's program and the example plugin type-check with nothing else installed, and files still resolve", async () => {
  write(user, { 'program.ts': PROGRAM });
  fs.copyFileSync(path.join(user, 'node_modules/replayx/examples/plugins/rspec.mjs'), path.join(user, 'rspec.mjs'));
  const files = ['--noEmit', '--checkJs', 'program.ts', 'rspec.mjs'];
  await compile(...files, '--module', 'nodenext', '--lib', 'es2022');
  await compile(...files, '--module', 'esnext', '--moduleResolution', 'bundler');

  const { resolve } = createRequire(path.join(user, 'program.ts'));
  for (const file of ['package.json', 'schemas/proof.schema.json', 'slack/manifest.json', 'dist/cli.mjs'])
    expect(resolve(`replayx/${file}`)).toBe(fs.realpathSync(path.join(user, 'node_modules/replayx', file)));
  for (const file of ['package', 'schemas/proof.schema']) expect(resolve(`replayx/${file}`)).toContain(`${file}.json`);
  const script =
    "console.log(typeof require('replayx/client').createClient, typeof require('replayx/plugin').definePlugin)";
  expect((await execa(process.execPath, ['--input-type=commonjs', '-e', script], { cwd: user })).stdout).toBe(
    'function function',
  );
});

test.runIf(has('rspec'))('the installed example plugin reads the tests of RSpec', async () => {
  const price = (from) => `def price(count) = count * (count >= ${from} ? 9 : 10)\n`;
  const spec = (count, total) =>
    `require 'price'\nRSpec.describe('price') { it('of ${count}') { expect(price(${count})).to eq ${total} } }\n`;
  const repo = repository({
    'replayx.yaml': `${FEW_RUNS}plugins: [replayx/examples/plugins/rspec.mjs]\ncommands: { suite: rspec }\n`,
    'lib/price.rb': price(11),
    'spec/nine_spec.rb': spec(9, 90),
  });
  const patch = patchFile(repo, { 'lib/price.rb': price(9), 'spec/ten_spec.rb': spec(10, 90) });
  const result = await replayxIn(repo).json('prove', '--patch', patch, '--engine', 'embedded', '--no-sandbox');
  expect(result).toMatchObject({ verdict: 'rejected', plugins: [{ name: 'rspec' }] });
  expect(result.reasons.join()).toContain('spec/nine_spec.rb > price > of 9 (failed)');
});

test(
  'the installed package finds, proves and verifies a fix, and serves the demo to its client',
  { timeout: 600_000 },
  async () => {
    const { call, json: replayx } = replayxIn(repository(SHOP));
    const run = await replayx('run', ...CHECKS);
    expect(run.cause).toContain('price.js:2');
    expect(await replayx('prove', '--patch', run.patch ?? run.candidate, ...CHECKS, '--no-sandbox')).toMatchObject({
      verdict: 'passed',
    });
    expect(await replayx('verify', 'last')).toMatchObject({ intact: true });

    const demo = await server(['demo', '--shop-port', '0', '--workers', '1'], {
      command: [installed],
      env: { NODE_PATH: '' },
    });
    await eventually(demo.output).toContain('/replay/');
    const replay = await demo.page(/\/replay\/\S+/.exec(demo.output())![0]);
    expect(replay).toMatchObject({ status: 200, text: expect.stringContaining('Receipts for marketplace orders') });
    await eventually(demo.output).toContain('that a hidden test stops');
    const assets = new Set(replay.text.match(/\/_next\/static\/[^"\\]+/g));
    expect([...assets].join()).toMatch(/\.css/);
    for (const route of [...assets, '/', '/new', '/skills', '/ops', '/analytics']) {
      expect((await demo.page(route)).status, route).toBe(200);
    }
    expect((await call('export', 'last', '--out', path.join(user, 'replay.html'))).exitCode).toBe(0);

    write(user, {
      'program.ts': PROGRAM,
      'main.js':
        "import { look } from './program.js'; console.log(JSON.stringify(await look(...process.argv.slice(2))));",
    });
    await compile('--module', 'nodenext', 'program.ts');
    const { stdout } = await execaNode('main.js', [demo.url, demo.token], { cwd: user });
    expect(JSON.parse(stdout)).toEqual({
      title: expect.stringMatching(/\w/),
      last: 'run.finished',
      refusal: 'invalid',
    });
  },
);
