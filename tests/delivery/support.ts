import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, expect, onTestFinished } from 'vitest';
import { Bundle } from '../../orchestrator/bundle/bundle.ts';
import { approve } from '../../orchestrator/delivery/approvals.ts';
import type { Context } from '../../orchestrator/delivery/context.ts';
import { Ledger } from '../../orchestrator/delivery/ledger.ts';
import { followed } from '../../orchestrator/delivery/delivered.ts';
import { follow } from '../../orchestrator/delivery/follow.ts';
import { readDelivery } from '../../orchestrator/delivery/offers.ts';
import { propose } from '../../orchestrator/delivery/propose.ts';
import { AuditTrail } from '../../orchestrator/service/audit.ts';
import { cli, FEW_RUNS, FIX, SHOP } from '../support/cli.ts';
import { loopbackGitHub, onLoopback, PUSH } from '../support/loopback-github.ts';
import { commit, git, ROOT, scratch } from '../support/repository.ts';
import { connectForge } from '../../orchestrator/delivery/forges/index.ts';

export const SETTINGS = {
  'replayx.yaml': `${FEW_RUNS}commands:\n  failing: node repro.js\n  suite: node price.test.js\n`,
};
export const REGRESSION = {
  'ten.test.js': `require('node:assert').equal(require('./price.js').price(10), 90);\n`,
};
export const PULL_WRITES = [PUSH, 'POST /statuses/{sha}', 'POST /pulls'];
const TITLE = 'Ten items cost too much, fixes #1 @everyone <img src=x> [skip ci]';

const shared = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'rx-delivery-')));
afterAll(() => fs.rmSync(shared, { recursive: true, force: true }));
const [repo, runs] = [path.join(shared, 'shop'), path.join(shared, 'home')];

/** Runs that a file's tests share. A run names its repository's path, so each test gets a fresh copy at that path. */
const RUNS = {
  passed: ['prove', '--ref', 'fix', '--text', TITLE, '--no-sandbox'],
  diagnosed: ['run', '--text', TITLE, '--until', 'diagnosis'],
};
const made = new Map<string, string>();

function sharedRun(kind: keyof typeof RUNS): string {
  const args = [path.join(ROOT, 'dist/cli.mjs'), ...RUNS[kind], '--engine', 'embedded', '--json'];
  const options = { cwd: repo, env: { ...process.env, REPLAYX_HOME: runs }, encoding: 'utf8' } as const;
  if (!made.has(kind)) made.set(kind, JSON.parse(spawnSync(process.execPath, args, options).stdout).runId);
  return made.get(kind)!;
}

function freshRepository() {
  const template = path.join(shared, 'template');
  if (!fs.existsSync(template)) {
    fs.mkdirSync(template);
    git(template, 'init', '--quiet', '--initial-branch=main', '--template=');
    commit(template, { ...SHOP, ...SETTINGS }, 'Start');
    git(template, 'switch', '--quiet', '-c', 'fix');
    commit(template, { ...FIX, ...REGRESSION }, 'Start the discount at ten\n\nCheckpoint: a3b2c4d5e6f7');
    git(template, 'switch', '--quiet', 'main');
  }
  fs.rmSync(repo, { recursive: true, force: true });
  fs.cpSync(template, repo, { recursive: true });
}

/** A loopback GitHub for `repo`. The test fails if it, or a caller, departs from GitHub's description. */
export async function gitHubFor(checkout: string) {
  const github = await loopbackGitHub(checkout, scratch());
  onTestFinished(() => {
    github.close();
    expect(github.breaches).toEqual([]);
  });
  return github;
}

/** A checkout, its GitHub, and a new home with a finished run. */
export async function world(kind: keyof typeof RUNS = 'passed') {
  freshRepository();
  const runId = sharedRun(kind);
  const github = await gitHubFor(repo);
  const replayx = cli(repo, onLoopback(github.env));
  const { home } = replayx;
  for (const part of ['keys', `artifacts/${runId}`])
    fs.cpSync(path.join(runs, part), path.join(home, part), { recursive: true });

  /** As a process that has just started would see it. */
  const context = (env = {}): Context => ({
    home,
    engine: 'embedded',
    ledger: new Ledger(home),
    audit: new AuditTrail(home),
    forge: connectForge(onLoopback({ ...github.env, ...env })),
    file: ({ request, files }) => void Bundle.create(home, request, files),
  });
  async function ask(asked = {}, id = runId) {
    const proposed = await propose(context(), 'ada', id, { kind: 'pull-request', ...asked });
    if (!('approval' in proposed)) throw new Error(proposed.preview);
    return proposed.approval;
  }
  const deliver = async (asked = {}) => approve(context(), 'grace', (await ask(asked)).id);
  /** The delivery after one of a server's looks at GitHub. */
  async function look(same = context()) {
    const delivered = followed(same.ledger, runId);
    if (delivered) await follow(same, delivered, false);
    return readDelivery(same, runId);
  }
  /** Each entry of the audit trail, oldest first. */
  const trail = () =>
    new AuditTrail(home)
      .read({ limit: 1000 })
      .entries.reverse()
      .map(({ actor, action }) => `${actor} ${action}`);
  return { repo, runId, github, replayx, home, context, ask, deliver, look, trail };
}

/** A world whose run has its pull request. */
export async function deliveredWorld() {
  const given = await world();
  await given.deliver();
  const head = given.github.git('rev-parse', `replayx/${given.runId}`);
  return { ...given, head, pull: given.github.pulls()[0], merge: () => given.ask({ kind: 'merge' }) };
}

/** Someone else's commit on a branch of GitHub's. */
export function pushAsOther({ bare }, branch: string, files, from = branch) {
  const clone = scratch();
  execFileSync('git', ['clone', '--quiet', '--branch', from, bare, clone]);
  const made = commit(clone, files, "Someone else's change");
  git(clone, 'push', '--quiet', 'origin', `HEAD:${branch.startsWith('refs/') ? branch : `refs/heads/${branch}`}`);
  return made;
}

/** Everything under a folder, as one text. */
export const textsIn = (dir: string) =>
  fs
    .readdirSync(dir, { recursive: true, withFileTypes: true })
    .flatMap((entry) => (entry.isFile() ? fs.readFileSync(path.join(entry.parentPath, entry.name), 'utf8') : []))
    .join('\n');
