import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { problemsOfRun } from '../../scripts/faults/inspect.ts';
import { BARE, hanging, refused, serve } from '../service/support.ts';
import { cli, withoutSandbox } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { repository, ROOT, scratch } from '../support/repository.ts';
import { eventually, runFile } from '../support/server.ts';

const EMBEDDED = ['--engine', 'embedded'];
const REPLAYX = [process.execPath, path.join(ROOT, 'dist/cli.mjs')];
/** Runs a program that sees a small disk at `dir`. Nothing else sees it. */
const withSmallDisk = (dir) => [
  'bwrap',
  '--dev-bind',
  '/',
  '/',
  '--size',
  String(2 ** 21),
  '--tmpfs',
  dir,
  '--die-with-parent',
];

test.runIf(hasSandbox())('a full home refuses new runs, holds the one under way, and loses nothing', async () => {
  const [home, flag] = [scratch(), path.join(scratch(), 'go')];
  const artifacts = path.join(home, 'artifacts');
  const command = [
    ...withSmallDisk(artifacts).with(0, spawnSync('which', ['bwrap']).stdout.toString().trim()),
    ...REPLAYX,
  ];
  const running = await serve(undefined, [], { home, command, env: withoutSandbox() });
  const [pid] = fs.readFileSync(`/proc/${running.child.pid}/task/${running.child.pid}/children`, 'utf8').split(' ');
  const filler = `/proc/${pid}/root${artifacts}/.filler`;
  const failing = `until [ -e ${flag} ]; do sleep 0.1; done`;
  const runId = await running.file({ text: 'It waits', commands: { failing } });
  await eventually(async () => (await running.api(`/runs/${runId}/event-log`)).text).toContain('"repro"');

  expect(() => fs.writeFileSync(filler, Buffer.alloc(2 ** 22))).toThrow('ENOSPC');
  fs.writeFileSync(flag, '');
  await eventually(running.output).toContain('has no space left for run');
  expect(await running.api('/runs', { json: { text: 'Another' } })).toMatchObject(
    refused(503, 'unavailable', 'disk is full'),
  );
  expect([(await running.page('/healthz')).status, (await running.page('/readyz')).status]).toEqual([200, 503]);

  fs.rmSync(filler);
  expect(await running.finished(runId)).toMatchObject({
    outcome: 'not_reproduced',
    verification: { status: 'intact' },
  });
  await eventually(() => fs.readdirSync(path.dirname(filler))).toEqual([runId]);
});

test.runIf(hasSandbox())('a command that fills the temporary disk is no finding', () => {
  const temp = scratch();
  const flags = ['--failing', 'head -c 4000000 /dev/zero', '--json', ...EMBEDDED];
  const [program, ...args] = [...withSmallDisk(temp), ...REPLAYX, 'run', '--repo', repository(BARE), ...flags];
  const { status, stdout } = spawnSync(program, args, {
    env: { ...process.env, TMPDIR: temp, REPLAYX_HOME: scratch() },
  });
  expect([status, JSON.parse(stdout.toString()).error.cause]).toEqual([2, expect.stringContaining('filled up')]);
});

test('a repository that vanishes fails its run by name, and the server goes on', async () => {
  const [repo, flag] = [repository(BARE), path.join(scratch(), 'go')];
  const running = await serve(repo, [], { env: withoutSandbox() });
  const failing = `: > ${flag}.waits; until [ -e ${flag} ]; do sleep 0.1; done; exit 1`;
  const runId = await running.file({ text: 'It fails', commands: { failing } });
  await eventually(() => fs.existsSync(`${flag}.waits`)).toBe(true);
  fs.renameSync(repo, `${repo}.away`);
  fs.writeFileSync(flag, '');
  expect((await running.finished(runId)).summary).toMatchObject({
    outcome: 'failed',
    stop: { cause: `repo: ${repo} is gone.` },
  });
  expect(await running.api('/runs', { json: { text: 'Another' } })).toMatchObject(refused(503, 'unavailable'));
  fs.renameSync(`${repo}.away`, repo);
  expect(await running.finished(await running.file({ text: 'Another' }))).toMatchObject({ outcome: 'needs_repro' });
});

test("with no sandbox, a killed run's command and its children still end", async () => {
  const { report, started, gone } = hanging();
  const failing = `(${report.commands.failing} &); ${report.commands.failing}`;
  const { child } = cli(repository(BARE), withoutSandbox()).start(['run', '--failing', failing, ...EMBEDDED]);
  await started();
  child.kill('SIGKILL');
  await gone();
});

test.each([
  ['an artifact and its event, which it tore', 2, 20],
  ['the last event and the seal', 0, 0],
])('a kill between %s leaves one of each event', async (_, lost, torn) => {
  const replayx = cli(repository(BARE));
  const { runId } = await replayx.json('run', '--text', 'It fails', ...EMBEDDED);
  const log = runFile(replayx.home, runId, 'events.jsonl');
  const lines = fs.readFileSync(log, 'utf8').split(/(?<=\n)/);
  fs.writeFileSync(log, lines.slice(0, lines.length - lost).join('') + lines[0].slice(0, torn));
  fs.rmSync(runFile(replayx.home, runId, 'seal.json'));
  await replayx.run('run', '--resume', runId);
  expect(problemsOfRun(replayx.home, runId, 'needs_repro')).toEqual([]);
});
