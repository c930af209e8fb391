import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Bundle } from '../../orchestrator/bundle/bundle.ts';
import { newRunId } from '../../orchestrator/bundle/run-id.ts';
import { runFolders } from '../../orchestrator/bundle/home.ts';
import { findRun, runState } from '../../orchestrator/bundle/runs.ts';
import { sha256 } from '../../orchestrator/contracts/digest.ts';
import { ROOT, scratch, write } from '../support/repository.ts';
import { receipt, request, sealedRun, SKIPPED } from './samples.ts';

const modeOf = (file) => fs.statSync(file).mode & 0o777;

test('a new bundle holds its request and files, and is private', () => {
  const home = path.join(scratch(), 'home');
  const asked = request();
  const { dir } = Bundle.create(home, asked, { 'carried/a b/é.js': Buffer.from('x') });
  expect(fs.readdirSync(path.join(home, 'artifacts'))).toEqual([asked.runId]);
  expect(Bundle.open(dir).request).toEqual(asked);
  expect(Bundle.open(dir).readFile('carried/a b/é.js').toString()).toBe('x');
  expect([modeOf(home), modeOf(dir)]).toEqual([0o700, 0o700]);
});

test('a bundle that cannot be made leaves nothing behind', () => {
  const home = scratch();
  expect(() => Bundle.create(home, request(), { '../outside': Buffer.from('x') })).toThrow('not a path inside');
  expect(fs.readdirSync(path.join(home, 'artifacts'))).toEqual([]);
});

test('artifacts are valid, written once, in order, and chained', () => {
  const bundle = Bundle.create(scratch(), request());
  expect(() => bundle.writeArtifact('skill-match', SKIPPED)).toThrow('before 01-intake.json');
  expect(() => bundle.writeArtifact('intake', { status: 'done', data: {} as never })).toThrow('incident');
  expect(bundle.readArtifact('intake')).toBeNull();
  bundle.writeArtifact('intake', SKIPPED);
  expect(() => bundle.writeArtifact('intake', SKIPPED)).toThrow('already written');
  bundle.writeArtifact('skill-match', SKIPPED);
  expect(bundle.readArtifact('intake')?.previous).toBe(sha256(bundle.readFile('request.json')));
  expect(bundle.readArtifact('skill-match')?.previous).toBe(sha256(bundle.readFile('01-intake.json')));
});

test('receipts and files read back', () => {
  const bundle = Bundle.create(scratch(), request());
  bundle.writeReceipt(receipt('red.1'));
  expect(bundle.readReceipt('red.1')).toEqual(receipt('red.1'));
  expect(bundle.writeFile('patches/a.patch', 'é')).toBe(sha256(bundle.readFile('patches/a.patch')));
  expect(() => bundle.readFile('../other/request.json')).toThrow('not a path inside');
});

test('a resumed run drops a torn event and counts on', () => {
  const first = Bundle.create(scratch(), request());
  first.emit({ type: 'worker.started', worker: 'café' });
  fs.appendFileSync(path.join(first.dir, 'events.jsonl'), '{"formatVersion":1,"seq');
  const resumed = Bundle.open(first.dir);
  const heard: unknown[] = [];
  resumed.onEvent((event) => heard.push(event));
  resumed.emit({ type: 'run.started', resumed: true });
  const lines = resumed.readFile('events.jsonl').toString().trimEnd().split('\n');
  const events = lines.map((line) => JSON.parse(line));
  expect(events).toMatchObject([
    { sequence: 0, worker: 'café' },
    { sequence: 1, resumed: true },
  ]);
  expect(heard).toEqual([events[1]]);
});

test('a sealed bundle refuses every write', () => {
  const home = scratch();
  const bundle = Bundle.open(sealedRun(home).dir);
  expect(() => bundle.writeFile('note.md', '')).toThrow('is sealed');
  expect(() => bundle.writeReceipt(receipt('late'))).toThrow('is sealed');
  expect(() => bundle.emit({ type: 'run.started', resumed: true })).toThrow('is sealed');
  expect(() => bundle.seal(home, { base: null, tree: null })).toThrow('is sealed');
});

test('a newer format is refused by name', () => {
  const dir = scratch();
  write(dir, { 'request.json': JSON.stringify({ formatVersion: 2 }) });
  expect(() => Bundle.open(dir)).toThrow(/formatVersion 2.*Upgrade ReplayX/);
});

test("a live process keeps its run, and a killed one's is taken over", async () => {
  const home = scratch();
  const bundle = Bundle.create(home, request());
  const script = `import { lockRun } from './orchestrator/bundle/lock.ts';
    lockRun(process.argv[1]); console.log('held'); setInterval(() => {}, 1000);`;
  const holder = spawn('node', ['--import=tsx', '--input-type=module', '-e', script, bundle.dir], { cwd: ROOT });
  onTestFinished(() => void holder.kill('SIGKILL'));
  await once(holder.stdout, 'data');
  expect(() => bundle.lock()).toThrow(`in use by process ${holder.pid}`);
  expect(runState(bundle.dir).state).toBe('running');

  holder.kill('SIGKILL');
  await once(holder, 'exit');
  expect(runState(bundle.dir).state).toBe('interrupted');
  const release = bundle.lock();
  expect(() => bundle.lock()).toThrow('in use');
  release();
  expect(fs.readdirSync(path.join(home, 'artifacts'))).toEqual([bundle.request.runId]);
});

test('run ids sort by time', () => {
  const times = ['2026-01-09T23:59:59.998Z', '2026-01-09T23:59:59.999Z', '2026-01-10T00:00:00.000Z'];
  const ids = times.map((time) => newRunId(new Date(time)));
  expect(ids.toSorted()).toEqual(ids);
  expect(ids[0]).toMatch(/^20260109-235959-998[0-9a-f]{5}$/);
});

test('a run is found by id, start, incident or "last", beside a damaged one', () => {
  const home = scratch();
  const other = { ...request().incident, id: 'other' };
  const [a, b] = [sealedRun(home, { runId: '1-aa' }), sealedRun(home, { runId: '1-bb' })];
  const c = sealedRun(home, { runId: '2-cc', incident: other });
  write(home, { 'artifacts/1-zz/request.json': '{' });
  const found = ['1-aa', '1-a', 'incident-1', 'last'].map((name) => findRun(home, name));
  expect(found).toEqual([a.dir, a.dir, b.dir, c.dir]);
  expect(() => findRun(home, '1-')).toThrow('3 runs start with');
  expect(() => findRun(home, '..')).toThrow('nothing in');
  expect(runFolders(home).map((dir) => runState(dir).state)).toEqual([
    'finished',
    'unreadable',
    'finished',
    'finished',
  ]);
});
