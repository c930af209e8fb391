// tests/fixtures/stored/0.1.0 holds the runs, the skill and the index that release 0.1.0 stored, and their repository.
// They never change.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { artifact, cli, FIX } from '../support/cli.ts';
import { git, ROOT, scratch } from '../support/repository.ts';
import { server } from '../support/server.ts';

const STORED = path.join(ROOT, 'tests/fixtures/stored/0.1.0');

/** Newest first. Those that passed are stored as `proven`, and the others as `reproduced` or `needs_repro`. */
const RUNS = [
  { runId: '20270102-054515-4748ad37', title: 'A patch with no repro', outcome: 'inconclusive' },
  { runId: '20270102-054502-557afa42', title: 'A patch whose change to a test is accepted', outcome: 'passed' },
  { runId: '20270102-054449-216de219', title: 'A patch that changes a test', outcome: 'inconclusive' },
  { runId: '20270102-054433-26241cb1', title: 'A patch that breaks a test', outcome: 'rejected' },
  { runId: '20270102-054413-6309176e', title: 'A patch that fixes nothing', outcome: 'rejected' },
  { runId: '20270102-054348-867cf32c', title: 'Ten items cost 100', outcome: 'passed' },
];
const [NO_REPRO, ACCEPTED, , REJECTED, , SEARCHED] = RUNS;

/** A home with what was stored, and a clone of its repository. */
function restore() {
  const repo = scratch();
  git(repo, 'init', '--quiet', '--initial-branch=main');
  const input = fs.readFileSync(path.join(STORED, 'shop.fast-export'));
  execFileSync('git', ['fast-import', '--quiet'], { cwd: repo, input });
  git(repo, 'reset', '--hard');
  const replayx = cli(repo);
  fs.cpSync(STORED, replayx.home, { recursive: true });
  return { repo, replayx };
}

test('they are listed', async () => {
  expect((await restore().replayx.json('list')).runs).toMatchObject(RUNS);
});

describe.each(RUNS)('$title', ({ runId, title, outcome }) => {
  test('is verified, shown and exported', async () => {
    const { replayx } = restore();
    const verified = await replayx.json('verify', runId, '--trust');
    expect(verified).toMatchObject({ status: 0, intact: true, outcome, verdict: outcome });
    expect((await replayx.run('show', runId)).stdout).toContain(outcome.toUpperCase());
    const out = path.join(scratch(), 'replay.html');
    expect(await replayx.run('export', runId, '--out', out)).toMatchObject({ status: 0 });
    expect(fs.readFileSync(out, 'utf8')).toContain(title);
  });

  test.skipIf(runId === NO_REPRO.runId)('runs again to the same verdict', async () => {
    const { repo, replayx } = restore();
    const result = await replayx.json('verify', runId, '--trust', '--rerun', '--repo', repo, '--no-sandbox');
    expect(result).toMatchObject({ status: 0, rerun: { agrees: true, outcome } });
  });
});

test('a passed patch is applied, and a rejected one is not', async () => {
  const { repo, replayx } = restore();
  await replayx.run('verify', SEARCHED.runId, '--trust');
  const apply = ({ runId }) => replayx.json('apply', runId, '--repo', repo);
  expect(git(repo, 'show', `${(await apply(SEARCHED)).branch}:price.js`)).toBe(FIX['price.js']);
  expect(git(repo, 'show', `${(await apply(ACCEPTED)).branch}:price.test.js`)).toContain('price(8), 80');
  expect(await apply(REJECTED)).toMatchObject({
    status: 2,
    error: { cause: expect.stringContaining('no proven or passed patch') },
  });
});

test('the skill lends its repro to a new run', async () => {
  const { replayx } = restore();
  const result = await replayx.json('run', '--text', SEARCHED.title, '--engine', 'embedded', '--until', 'repro');
  expect(result.outcome).toBe('reproduced');
  expect(artifact(result, '03-repro').data.repro).toMatchObject({ source: 'skill', command: 'node repro.js' });
});

test('a server gives each of them one outcome, whatever the old index says', async () => {
  const { repo, replayx } = restore();
  const { api } = await server(['serve', '--api-only', '--repo', repo], { home: replayx.home });
  for (const outcome of ['proven', 'passed', 'rejected', 'inconclusive', 'reproduced', 'needs_repro']) {
    const expected = RUNS.filter((run) => run.outcome === outcome);
    expect((await api(`/runs?outcome=${outcome}`)).json.runs).toMatchObject(expected);
  }
  for (const { runId, outcome } of RUNS) {
    expect((await api(`/runs/${runId}`)).json).toMatchObject({ outcome, summary: { outcome } });
    expect((await api(`/runs/${runId}/event-log`)).json.events.at(-1)).toMatchObject({ type: 'run.finished', outcome });
    expect((await api(`/runs/${runId}/artifacts`)).json.postmortem.data.summary.outcome).toBe(outcome);
  }
});
