// A delivery, with its checks and read-backs, against making the same writes directly.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { execaNode } from 'execa';
import { PACKAGE_ROOT } from '../../orchestrator/contracts/installation.ts';
import { approve } from '../../orchestrator/delivery/approvals.ts';
import type { Context } from '../../orchestrator/delivery/context.ts';
import { connectForge } from '../../orchestrator/delivery/forges/index.ts';
import { Ledger } from '../../orchestrator/delivery/ledger.ts';
import { propose } from '../../orchestrator/delivery/propose.ts';
import { AuditTrail } from '../../orchestrator/service/audit.ts';
import { git } from '../../orchestrator/workspace/git.ts';
import { median, printRatio, timed } from './measure.ts';

const ROUNDS = 7;

// Tests have no types, so this much of theirs is declared here.
type Loopback = Record<'issues' | 'statuses' | 'requests', unknown[]> & {
  env: Record<string, string>;
  git: (...args: string[]) => string;
  close: () => void;
};
const { loopbackGitHub, TOKEN } = (await import(path.join(PACKAGE_ROOT, 'tests/support/loopback-github.ts'))) as {
  loopbackGitHub: (repo: string, folder: string) => Promise<Loopback>;
  TOKEN: string;
};

const temp = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'replayx-bench-')));
const [home, repo] = [path.join(temp, 'home'), path.join(temp, 'shop')];
const inRepo = (...args: string[]) => git(args, { cwd: repo });
const runId = await passedRun();
const github = await loopbackGitHub(repo, path.join(temp, 'github'));
try {
  const times = { direct: [] as number[], propose: [] as number[], approve: [] as number[] };
  const requests = { direct: 0, delivery: 0 };
  for (let round = 0; round <= ROUNDS; round++) {
    const context = afresh();
    let id = '';
    const proposing = await timed(1, async () => {
      const proposed = await propose(context, 'bench', runId, { kind: 'pull-request' });
      id = 'approval' in proposed ? proposed.approval.id : '';
    });
    const approving = await timed(1, async () => {
      if ((await approve(context, 'bench', id)).state !== 'done') throw new Error('The delivery did not finish.');
    });
    requests.delivery = github.requests.length;
    afresh();
    const direct = await timed(1, directly);
    requests.direct = github.requests.length;
    // The first round compiles the loopback GitHub's schemas.
    if (round === 0) continue;
    times.propose.push(proposing);
    times.approve.push(approving);
    times.direct.push(direct);
  }
  printRatio('Preparing the pull request, against delivering directly', median(times.propose), median(times.direct));
  printRatio(
    'From the approval to the open pull request, against directly',
    median(times.approve),
    median(times.direct),
  );
  printRatio('HTTP requests of both, against directly', requests.delivery, requests.direct, 'requests');
} finally {
  github.close();
  fs.rmSync(temp, { recursive: true, force: true });
}

async function passedRun(): Promise<string> {
  fs.mkdirSync(repo);
  const commit = async (comparison: string): Promise<void> => {
    fs.writeFileSync(
      path.join(repo, 'price.js'),
      `exports.price = (count) => count * (count ${comparison} 10 ? 9 : 10);\n`,
    );
    await inRepo('add', '--all');
    await inRepo('-c', 'user.name=Bench', '-c', 'user.email=bench@example.invalid', 'commit', '-m', 'Price');
  };
  const check = (count: number, total: number) =>
    `require('assert').equal(require('./price.js').price(${count}), ${total});\n`;
  fs.writeFileSync(path.join(repo, 'repro.js'), check(10, 90));
  fs.writeFileSync(path.join(repo, 'price.test.js'), check(9, 90));
  await inRepo('init', '--initial-branch=main');
  await commit('>');
  await inRepo('switch', '-c', 'fix');
  await commit('>=');
  await inRepo('switch', 'main');
  const flags = [
    '--ref',
    'fix',
    '--failing',
    'node repro.js',
    '--suite',
    'node price.test.js',
    '--engine',
    'embedded',
    '--no-sandbox',
  ];
  await execaNode(path.join(PACKAGE_ROOT, 'dist', 'cli.mjs'), ['prove', ...flags], {
    cwd: repo,
    env: { REPLAYX_HOME: home },
  });
  return fs.readdirSync(path.join(home, 'artifacts')).find((name) => !name.startsWith('.')) ?? '';
}

/** As before any delivery. */
function afresh(): Context {
  fs.rmSync(path.join(home, 'records'), { recursive: true, force: true });
  github.git('update-ref', '-d', `refs/heads/replayx/${runId}`);
  for (const list of [github.issues, github.statuses, github.requests]) list.length = 0;
  const file = (): never => {
    throw new Error('The base does not move here.');
  };
  return {
    home,
    engine: 'embedded',
    ledger: new Ledger(home),
    audit: new AuditTrail(home),
    forge: connectForge(github.env),
    file,
  };
}

async function directly(): Promise<void> {
  const branch = `replayx/${runId}`;
  const env = { GIT_INDEX_FILE: path.join(temp, 'index') };
  const patch = path.join(home, 'artifacts', runId, 'patches', 'candidate.patch');
  await git(['read-tree', 'main'], { cwd: repo, env });
  await git(['apply', '--cached', patch], { cwd: repo, env });
  const tree = await git(['write-tree'], { cwd: repo, env });
  const commit = await inRepo(
    '-c',
    'user.name=Bench',
    '-c',
    'user.email=bench@example.invalid',
    'commit-tree',
    tree,
    '-p',
    'main',
    '-m',
    'Fix',
  );
  await inRepo(
    '-c',
    `http.extraHeader=Authorization: token ${TOKEN}`,
    'push',
    'origin',
    `${commit}:refs/heads/${branch}`,
  );
  const post = async (route: string, body: object): Promise<void> => {
    const init = { method: 'POST', headers: { authorization: `token ${TOKEN}` }, body: JSON.stringify(body) };
    const response = await fetch(`${github.env.GITHUB_API_URL}/repos/acme/shop${route}`, init);
    if (!response.ok) throw new Error(await response.text());
    await response.json();
  };
  await post(`/statuses/${commit}`, { state: 'success' });
  await post('/pulls', { title: 'Fix', body: 'Fix', head: branch, base: 'main' });
}
