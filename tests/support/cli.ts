import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { git, repository, ROOT, scratch, write } from './repository.ts';

const price = (comparison) => `exports.price = (count) => {
  if (count ${comparison} 10) return count * 9;
  return count * 10;
};
`;

/** A line of replayx.yaml for a repro that fails every time. The odds against luck have tests of their own. */
export const FEW_RUNS = 'budgets: { runs: 2 }\n';

/** A project whose discount should start at ten items, and starts at eleven. */
export const SHOP = {
  'replayx.yaml': FEW_RUNS,
  'package.json': '{ "scripts": { "test": "node --test" } }',
  'price.js': price('>'),
  'price.test.js': `const assert = require('node:assert');
const { test } = require('node:test');
const { price } = require('./price.js');
test('full price', () => assert.equal(price(9), 90));
test('discount', () => assert.equal(price(11), 99));
`,
  'repro.js': `const assert = require('node:assert');
const { price } = require('./price.js');
assert.equal(price(10), 90);
`,
};
export const FIX = { 'price.js': price('>=') };
export const NO_FIX = { 'price.js': price('> 1 +') };
export const CHECKS = ['--failing', 'node repro.js', '--suite', 'node --test', '--engine', 'embedded'];

/** The file of a patch that makes `changes` to the repository, which is left as it was. */
export function patchFile(repo, changes) {
  const dir = scratch();
  write(repo, changes);
  git(repo, 'add', '--', ...Object.keys(changes).map((file) => `:(literal)${file}`));
  write(dir, { 'fix.patch': git(repo, 'diff', '--cached', '--binary') });
  git(repo, 'reset', '--hard');
  return path.join(dir, 'fix.patch');
}

/** Node 20 reads a private CA's file at every start, which doubles what a start costs. Loopback needs none. */
export const NO_EXTRA_CA = { NODE_EXTRA_CA_CERTS: undefined };

/** The built command line, with a home and a temporary folder of its own. */
export function cli(cwd = scratch(), variables = {}) {
  const [home, temp] = [scratch(), scratch()];
  const env = { ...process.env, ...NO_EXTRA_CA, REPLAYX_HOME: home, TMPDIR: temp, ...variables };

  function start(args, input = '') {
    const child = spawn(process.execPath, [path.join(ROOT, 'dist/cli.mjs'), ...args], { cwd, env });
    onTestFinished(() => void child.kill());
    const output = { stdout: '', stderr: '' };
    child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
    child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
    child.stdin.end(input);
    return { child, output, ended: once(child, 'close').then(([status]) => ({ status, ...output })) };
  }
  const run = (...args) => start(args).ended;
  async function json(...args) {
    const { status, stdout } = await run(...args, '--json');
    return { status, ...JSON.parse(stdout) };
  }
  return { home, temp, start, run, json };
}

/** A proof of the right patch, in a fresh repository and home. */
export async function passedRun(repo = repository(SHOP)) {
  const replayx = cli(repo);
  const result = await replayx.json('prove', '--patch', patchFile(repo, FIX), ...CHECKS, '--no-sandbox');
  if (result.verdict !== 'passed') throw new Error(`The right patch was not accepted: ${JSON.stringify(result)}`);
  return { repo, replayx, result };
}

export const artifact = (result, name) => JSON.parse(fs.readFileSync(path.join(result.bundle, `${name}.json`), 'utf8'));

/** The gates of a run's last proof, by name. */
export const gatesOf = (result) =>
  Object.fromEntries(
    artifact(result, '07-review')
      .data.proofs.at(-1)
      .gates.map((gate) => [gate.gate, gate]),
  );

const which = (program) => execSync(`command -v ${program}`, { encoding: 'utf8' }).trim();

/** A PATH as on a machine without bubblewrap. */
export function withoutSandbox() {
  const dir = scratch();
  for (const program of ['git', 'node', 'sh', 'sleep']) fs.symlinkSync(which(program), path.join(dir, program));
  return { PATH: dir };
}

/** A PATH whose bubblewrap is from before overlays, as on Ubuntu 24.04. */
export function withoutOverlays() {
  const dir = scratch();
  const script = `#!/bin/sh\ncase "$*" in *--tmp-overlay*) echo 'Unknown option' >&2; exit 1;; esac\nexec ${which('bwrap')} "$@"\n`;
  fs.writeFileSync(path.join(dir, 'bwrap'), script, { mode: 0o755 });
  return { PATH: `${dir}:${process.env.PATH}` };
}
