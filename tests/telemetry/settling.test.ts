import { expect, test } from 'vitest';
import { compareRuns } from '../../orchestrator/proof/load-comparison.ts';

const curve = (value) => Array.from({ length: 16 }, (_, round) => [25 * (round + 1), value(25 * (round + 1))]);

function runs({ leak = 0, latency = 5, statuses = { 200: 400 } as object, answer = {}, exported = {} }) {
  const result = {
    curves: { errors: curve(() => 0), latency: curve(() => latency), memory: curve((count) => 2e7 + count * leak) },
    statuses,
    answers: [{ route: 'GET /a', request: 1, status: 200, bytes: 100, body: 7, again: 7, ...answer }],
    exported: { requests: 401, failures: statuses[500] ?? 0, memory: 4, ...exported },
  };
  return [1, 2].map(() => ({ output: { tail: `Measured: ${JSON.stringify(result)}\n\nThe symptom is not there.\n` } }));
}
const objections = (symptom, base, patch) =>
  compareRuns(symptom, runs(base), runs(patch)).flatMap(({ status, reason, doubt }) =>
    doubt ? `doubt: ${doubt}` : status === 'passed' ? [] : `${status}: ${reason}`,
  );

const [LEAKING, FAILING] = [{ leak: 30_000 }, { statuses: { 200: 200, 500: 200 } }];

test.each([
  ['memory', LEAKING, { leak: 500 }],
  ['errors', FAILING, {}],
  ['latency', { latency: 80 }, {}],
])('a patch that settles %s passes', (symptom, base, patch) => expect(objections(symptom, base, patch)).toEqual([]));

test.each([
  ['refused: The patch fails or drops', 'memory', LEAKING, { statuses: { 200: 100, 503: 300 } }],
  ['refused: The patch fails or drops', 'latency', { latency: 80 }, { statuses: { 200: 100, 0: 300 } }],
  ['refused: The patch turns requests away', 'memory', LEAKING, { statuses: { 200: 100, 404: 300 } }],
  ['refused: Requests go on failing', 'errors', FAILING, { statuses: { 200: 200, 429: 200 } }],
  ['doubt: Requests that failed', 'errors', FAILING, { statuses: { 200: 200, 400: 200 } }],
  ['refused: A request to GET /a gets another answer', 'memory', LEAKING, { answer: { body: 8, again: 8 } }],
  ['refused: A request to GET /a gets another answer', 'errors', FAILING, { answer: { bytes: 2, body: 8, again: 8 } }],
  ['refused: The patch forgets', 'memory', LEAKING, { answer: { again: 8 } }],
  ['refused: The patch silences', 'memory', LEAKING, { exported: { requests: 40 } }],
  ['refused: The patch silences', 'memory', LEAKING, { exported: { memory: 0 } }],
  ['refused: The patch silences', 'errors', FAILING, { statuses: { 200: 396, 500: 4 }, exported: { failures: 0 } }],
  ['inconclusive: The exception fails no request', 'exception', {}, {}],
  ['refused: The patch only slows', 'memory', LEAKING, { leak: 12_000 }],
  ['refused: The patch makes requests slower', 'memory', LEAKING, { latency: 60 }],
  ['refused: The patch brings a leak', 'latency', { latency: 80 }, LEAKING],
])('%s (%s)', (expected, symptom, base, patch) =>
  expect(objections(symptom, base, patch)).toEqual([expect.stringContaining(expected)]),
);
