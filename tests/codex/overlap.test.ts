// The model works while a long suite runs. Each suite here ends only once a worker has been asked, so a run that waited for it would fail.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { artifact, patchFile } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { scratch } from '../support/repository.ts';
import { scriptedCodex, writesTests } from '../support/scripted-codex.ts';
import { project, REGRESSION, REPORT, RIGHT, RUN, SIBLINGS, source } from './project.ts';

/** `awaited` is code that gives the name of the worker for which the suite waits. */
async function waitingFor(awaited: string, answers, thenRuns = '') {
  const asked = scratch();
  const noting = Object.entries(answers).map(([worker, [reply]]) => [
    worker,
    [[() => (fs.writeFileSync(path.join(asked, worker), ''), reply)]],
  ]);
  const codex = await scriptedCodex(Object.fromEntries(noting));
  const repo = project({
    'replayx.yaml': `commands: { suite: node --test }\nbudgets: { trials: 0, runs: 2, commandSeconds: 150 }\nreadable: [${asked}]\n`,
    'slow.test.js': `const { existsSync } = require('node:fs');
require('node:test')('waits', async () => {
  while (!existsSync('${asked}/' + (${awaited}))) await new Promise((done) => setTimeout(done, 50));
  ${thenRuns}
});`,
  });
  return { codex, repo, replayx: codex.cli(repo) };
}

describe.runIf(hasSandbox())('beside a long suite', () => {
  const IS_PATCHED = "existsSync('three.test.js')";
  const prove = async (thenRuns = '') => {
    const answers = { 'hidden-tests': writesTests(SIBLINGS), review: writesTests({}) };
    const { codex, repo, replayx } = await waitingFor(`${IS_PATCHED} ? 'review' : 'hidden-tests'`, answers, thenRuns);
    const patch = patchFile(repo, { ...source(RIGHT), 'three.test.js': REGRESSION['three.test.js'][1] });
    return { codex, result: await replayx.json('prove', '--patch', patch, '--text', REPORT, '--engine', 'codex') };
  };

  test("hidden tests are written during the base's, and the patch is reviewed during its own", async () => {
    const { codex, result } = await prove();
    expect(result).toMatchObject({ verdict: 'proven', doubts: [] });
    expect([codex.askedOf('hidden-tests').length, codex.askedOf('review').length]).toEqual([1, 1]);
  });

  test('a review counts for nothing when the suite then fails', async () => {
    const { result } = await prove(`if (${IS_PATCHED}) throw new Error('broken');`);
    const [{ verdict, gates }] = artifact(result, '07-review').data.proofs;
    const later = gates.slice(gates.findIndex(({ gate }) => gate === 'disguise'));
    expect([verdict, ...new Set(later.map(({ status }) => status))]).toEqual(['rejected', 'not-checked']);
    expect(fs.readdirSync(path.join(result.bundle, 'written')).join()).not.toContain('review');
  });

  test('the repro is written', async () => {
    const { replayx } = await waitingFor("'repro'", { repro: writesTests(REGRESSION) });
    const { data } = artifact(await replayx.json(...RUN, '--until', 'repro'), '03-repro');
    expect(data).toMatchObject({ baselines: [{ exitCode: 0 }], regressionTest: { file: 'three.test.js' }, stop: null });
  });
});
