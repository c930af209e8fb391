import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Bundle } from '../../orchestrator/bundle/bundle.ts';
import { listEntries } from '../../orchestrator/bundle/files.ts';
import { Halted } from '../../orchestrator/bundle/halted.ts';
import { isLocked } from '../../orchestrator/bundle/lock.ts';
import { scratch } from '../support/repository.ts';
import { receipt, request } from './samples.ts';

const contents = (dir) => listEntries(dir).map(({ name }) => [name, fs.readFileSync(path.join(dir, name), 'utf8')]);

const WRITES = [
  (bundle) => bundle.emit({ type: 'worker.started', worker: 'one' }),
  (bundle) => bundle.writeFile('patches/one.patch', String(Math.random())),
  (bundle) => bundle.writeReceipt(receipt('one')),
];

test('whatever the order of hand-overs and writes, only the latest turn writes, and events count up', () => {
  const home = scratch();
  let runs = 0;
  const steps = fc.array(fc.record({ turn: fc.integer({ min: 1, max: 4 }), write: fc.constantFrom(...WRITES) }));
  const property = fc.property(steps, (played) => {
    const { dir } = Bundle.create(home, { ...request(), runId: `run-${runs++}` });
    const writers = new Map<number, Bundle>();
    for (const { turn, write } of played) {
      const before = contents(dir);
      const act = () => {
        if (!writers.has(turn)) writers.set(turn, Bundle.open(dir)).get(turn)!.takeOver(turn);
        write(writers.get(turn));
      };
      if (turn >= Math.max(...writers.keys())) act();
      else {
        expect(act).toThrow(Halted);
        expect(contents(dir)).toEqual(before);
      }
    }
    const events = Bundle.open(dir).readEvents();
    expect(events.map(({ sequence }) => sequence)).toEqual([...events.keys()]);
  });
  fc.assert(property, { seed: 1, numRuns: 25 });
});

test('a writer that was paused with the event log open, or just before its seal, reaches nothing', () => {
  const home = scratch();
  const paused = Bundle.create(home, request());
  paused.takeOver(1);
  const open = fs.openSync(path.join(paused.dir, 'events.jsonl'), 'a');
  Bundle.open(paused.dir).takeOver(2);
  const before = contents(paused.dir);
  fs.writeSync(open, 'late\n');
  fs.closeSync(open);
  expect(() => paused.seal(home, { base: null, tree: null })).toThrow('taken over');
  expect([paused.halted.aborted, contents(paused.dir)]).toEqual([true, before]);
});

test.runIf(process.platform === 'linux')("a claim does not pass to a later process with its holder's id", () => {
  const {
    dir,
    request: { runId },
  } = Bundle.create(scratch(), request());
  fs.writeFileSync(path.join(dir, `../.${runId}.lock.${process.ppid}-1`), '');
  expect(isLocked(dir)).toBe(false);
});
