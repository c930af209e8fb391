import v8 from 'node:v8';
import vm from 'node:vm';
import { expect, test } from 'vitest';
import { boundCache } from '../../orchestrator/search/mutators/unbounded-growth.ts';
import { parseSource } from '../../orchestrator/languages/javascript/syntax/source.ts';
import { faultyRecord } from '../../orchestrator/telemetry/citations.ts';
import { Watcher } from '../../orchestrator/telemetry/watcher.ts';
import { applyEdits } from '../../orchestrator/text/edits.ts';
import { scoreFamily } from '../../scripts/bench/telemetry/simulate.ts';
import { PLAIN } from '../../scripts/bench/telemetry/plain-shapes.ts';

const everythingAtOnce = {
  name: 'an outage with every symptom',
  fault: 'exception',
  happen: (base, random, at) => ({
    thrown: (step) => (step >= at && random.chance(0.3) ? 'New' : null),
    latency: (step, route) => base.latency(step, route) * (step >= at ? 4 : 1),
  }),
};

test.each([...PLAIN.scenarios, everythingAtOnce])(
  '$name opens one incident if it is a fault, and else none',
  (scenario) => {
    expect(scoreFamily({ ...PLAIN, scenarios: [scenario] }, 1)).toMatchObject([
      { flagged: scenario.fault ? 1 : 0, doubled: 0 },
    ]);
  },
);

test('memory stays flat under names that never repeat', () => {
  v8.setFlagsFromString('--expose-gc');
  const collectGarbage = vm.runInNewContext('gc');
  const watcher = new Watcher({ stepSeconds: 1 });
  let sent = 0;
  function heapAfter(count) {
    for (const end = sent + count; sent < end; sent++) {
      const name = String(sent);
      const origin = { service: 'api', version: name, revision: '', instance: name };
      const served = { route: name, status: 500, failed: true, milliseconds: 1, again: null };
      const rest = {
        traceId: name,
        code: { file: name, function: name },
        thrown: { fingerprint: name, headline: name, text: name },
      };
      watcher.add({ entries: [{ kind: 'span', at: 1e12 + sent * 20, origin, served, ...rest }], invalid: 0 });
    }
    collectGarbage();
    return process.memoryUsage().heapUsed;
  }
  const settled = heapAfter(10_000);
  expect(heapAfter(30_000) - settled).toBeLessThan(2 ** 20);
  expect(watcher.windows[0].allRoutes.length).toBeLessThanOrEqual(101);
});

test('a citation of telemetry must name a record and quote it', () => {
  const seen = { records: [{ id: 'series-1', title: 'Memory rose to 90 MB', detail: '' }] };
  expect(faultyRecord([{ id: 'series-1', quote: 'rose to 90' }], seen)).toBeNull();
  expect(faultyRecord([{ id: 'series-1', quote: 'rose to 900' }], seen)).toContain('is not what');
  expect(faultyRecord([{ id: 'span-1', quote: 'rose' }], seen)).toContain('does not exist');
  expect(faultyRecord([{ id: 'series-1', quote: 'rose' }], undefined)).toContain('does not exist');
});

function bounded(text) {
  const source = parseSource('a.js', text);
  return source.nodes.flatMap((node) => boundCache(node, source)).map(({ edits }) => applyEdits(text, edits));
}

test.each([
  'const map = new Map(); function get(key) { if (!map.has(key)) map.set(key, work(key)); return map.get(key); }',
  'const map = new Map(); function get(key) { let value = map.get(key); if (!value) { value = work(key); map.set(key, value); } return value; }',
])('a cache is bounded and still answers: %s', (text) => {
  const run = `${bounded(text)[0]}; [Array.from({ length: 500 }, (_, key) => get(key)).at(-1), get(3), map.size]`;
  expect([...vm.runInNewContext(run, { work: (key) => key + 1 })]).toEqual([500, 4, 100]);
});

test.each([
  'const map = new Map(); function save(id, order) { map.set(id, order); }',
  'const map = new Map(); function cart(id) { if (!map.has(id)) map.set(id, []); return map.get(id); }',
  'const map = new Map(); function add(id) { if (!map.has(id)) map.set(id, make(id)); map.get(id).push(1); }',
  'const map = new Map(); function open(id) { if (!map.has(id)) map.set(id, make(id)); } const find = (id) => map.get(id);',
  'const map = new Map(); function pay(key) { if (!map.has(key)) map.set(key, chargeCard(key)); return map.get(key); }',
  'export const map = new Map(); function get(key) { if (!map.has(key)) map.set(key, work(key)); return map.get(key); }',
  'function get(key) { const map = new Map(); if (!map.has(key)) map.set(key, work(key)); return map.get(key); }',
])('a store is left alone: %s', (text) => expect(bounded(text)).toEqual([]));
