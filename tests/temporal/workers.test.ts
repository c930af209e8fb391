import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Bundle } from '../../orchestrator/bundle/bundle.ts';
import { problemsOfRun } from '../../scripts/faults/inspect.ts';
import { makeShop } from '../../scripts/faults/world.ts';
import { hanging, POST, serve, workersOf } from '../service/support.ts';
import { cli } from '../support/cli.ts';
import { has } from '../support/programs.ts';
import { commit, git, ROOT, scratch } from '../support/repository.ts';
import { eventually, freePort } from '../support/server.ts';
import { temporalServer } from './support.ts';

const REPORT = 'Ten kilos cost 100';

function decisionsOf(dir) {
  const bundle = Bundle.open(dir);
  const { outcome, reach, cause, suspects, doubts } = bundle.dataOf('postmortem')!.summary;
  const { winner, proofs } = bundle.dataOf('review')!;
  const gates = proofs.map((proof) => proof.gates.map(({ gate, status }) => `${gate} ${status}`));
  return { outcome, reach, cause, suspects, doubts, winner, gates };
}

test.runIf(has('temporal'))(
  'workers finish a run as one machine does, when one is paused and one killed',
  { timeout: 600_000 },
  async () => {
    const [repo, home, env] = [makeShop(path.join(scratch(), 'shop')), scratch(), await temporalServer()];
    const workers = [0, 1].map(() => {
      const clone = scratch();
      git(clone, 'clone', '--quiet', repo, 'shop');
      const started = cli(clone, { ...env, REPLAYX_HOME: home }).start(['worker', '--repo', 'shop']);
      onTestFinished(() => void started.child.kill('SIGKILL'));
      return started;
    });
    const lost = await cli(repo, { ...env, REPLAYX_TEMPORAL_NAMESPACE: 'none' }).run('worker');
    expect(lost).toMatchObject({ status: 2, stderr: expect.stringContaining('namespace none') });
    commit(repo, { 'README.md': 'The clones must fetch this.' });
    const first = await serve(repo, [], { home, env });
    for (const { output } of workers) await eventually(() => output.stdout).toContain('ready');
    expect((await first.api('/ops')).json.health).toContainEqual(expect.objectContaining({ name: 'workers' }));

    const runId = await first.file({ text: REPORT });
    const dir = path.join(home, 'artifacts', runId);
    const starts = (phase, id = runId) =>
      Bundle.open(path.join(home, 'artifacts', id))
        .readEvents()
        .filter((event) => event.type === 'phase.started' && event.phase === phase);
    /** Stops a worker and its process once they are inside a phase, and gives the way to wake them. */
    async function freezeIn(phase) {
      await eventually(() => starts(phase).length).toBeGreaterThan(0);
      const worker = workers.find((each) => workersOf(each).length > 0)!;
      const [own] = workersOf(worker);
      for (const pid of [worker.child.pid!, own]) process.kill(pid, 'SIGSTOP');
      return { worker, own };
    }

    const paused = await freezeIn('repro');
    const before = Bundle.open(dir).readEvents().length;
    await eventually(() => Bundle.open(dir).readEvents().length).toBeGreaterThan(before);
    // Its worker still sleeps, so nothing but the run's folder can tell this process that it was replaced.
    process.kill(paused.own, 'SIGCONT');
    await eventually(() => fs.readFileSync(`/proc/${paused.own}/stat`, 'utf8')).toMatch(/\) Z /);
    paused.worker.child.kill('SIGCONT');
    await eventually(() => paused.worker.output.stderr).toContain('Another process has taken over');

    const killed = await freezeIn('review');
    killed.worker.child.kill('SIGKILL');
    process.kill(killed.own, 'SIGKILL');
    await first.stop('SIGKILL');
    const alone = await cli(repo).json('run', '--text', REPORT, '--engine', 'embedded');
    const second = await serve(repo, [], { home, env, token: first.token });
    await second.finished(runId);
    expect(problemsOfRun(home, runId, 'passed')).toEqual([]);
    expect(decisionsOf(dir)).toEqual(decisionsOf(alone.bundle));

    const survivor = workers.find((each) => each !== killed.worker)!;
    const doomed = await second.file(hanging().report);
    for (let deaths = 0; deaths < 3; deaths++) {
      await eventually(() => starts('repro', doomed).length).toBeGreaterThan(deaths);
      process.kill(workersOf(survivor)[0], 'SIGKILL');
    }
    expect((await second.finished(doomed)).summary.stop.cause).toContain('died 3 times, last in the repro phase');

    const { report, started, gone } = hanging();
    const hung = await second.file(report);
    await started();
    await second.operator(`/runs/${hung}/cancel`, POST);
    expect(await second.finished(hung)).toMatchObject({ outcome: 'cancelled', verification: { status: 'intact' } });
    await gone();
    survivor.child.kill('SIGTERM');
    expect(await survivor.ended).toMatchObject({ status: 0 });
    expect(fs.readdirSync(path.join(home, 'artifacts')).sort()).toEqual([runId, doomed, hung]);
  },
);

test('a broken set-up names its next step', async () => {
  const repo = makeShop(path.join(scratch(), 'shop'));
  const env = { REPLAYX_TEMPORAL_ADDRESS: `127.0.0.1:${await freePort()}` };
  expect((await cli(repo).run('worker')).stderr).toContain('REPLAYX_TEMPORAL_ADDRESS is not set');
  await expect(serve(repo, [], { env, token: 'none' })).rejects.toThrow(/Temporal at 127.* cannot be used/);

  const installed = scratch();
  for (const part of ['dist', 'package.json'])
    fs.cpSync(path.join(ROOT, part), path.join(installed, part), { recursive: true });
  fs.mkdirSync(path.join(installed, 'node_modules'));
  fs.symlinkSync(path.join(ROOT, 'node_modules/oxc-parser'), path.join(installed, 'node_modules/oxc-parser'));
  const command = [process.execPath, path.join(installed, 'dist/cli.mjs')];
  await expect(serve(repo, [], { env, command, token: 'none' })).rejects.toThrow('npm install @temporalio/activity@');
});
