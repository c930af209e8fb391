// Release 0.1.0 called every patch that held proven. These are variants of one of its runs.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { Bundle } from '../../orchestrator/bundle/bundle.ts';
import { judgedPatch } from '../../orchestrator/bundle/judged-patch.ts';
import { verifyBundle } from '../../orchestrator/bundle/verify.ts';
import { recomputeVerdict } from '../../orchestrator/proof/recompute.ts';
import { ROOT, scratch, write } from '../support/repository.ts';

const RUN = path.join(ROOT, 'tests/fixtures/stored/0.1.0/artifacts/20270102-054348-867cf32c');

function gate(name, status = 'passed', failed = false) {
  const doubts = failed ? [{ gate: name, text: 'It fails a test.', witness: null }] : [];
  return { gate: name, status, reason: '', witness: null, doubts, notChecked: [], receipts: [] };
}

/** The run, with other reaches stored in its proof and its summary, and with more gates. It is sealed again. */
function variant(reach, gates: object[], summaryReach = reach) {
  const [home, dir] = [scratch(), path.join(scratch(), 'run')];
  fs.cpSync(RUN, dir, { recursive: true });
  write(dir, { 'seal.json': null });
  const bundle = Bundle.open(dir);
  const [review, postmortem] = ['07-review.json', '08-postmortem.json'].map((file) =>
    JSON.parse(bundle.readFile(file).toString()),
  );
  const proof = review.data.proofs.find(({ tree }) => tree === review.data.winner);
  Object.assign(proof, { reach, gates: [...proof.gates, ...gates] });
  postmortem.data.summary.reach = summaryReach;
  postmortem.previous = bundle.writeFile('07-review.json', JSON.stringify(review));
  bundle.writeFile('08-postmortem.json', JSON.stringify(postmortem));
  bundle.seal(home, { base: bundle.request.base, tree: proof.tree });
  return { bundle, problems: () => verifyBundle(dir, home, recomputeVerdict).problems.map(({ text }) => text) };
}

test.each([
  ['existing tests', 'checks', [], 'passed', 'checks'],
  ["its author's test", 'own-test', [], 'passed', 'own-test'],
  ['hidden tests', 'independent', [gate('held-back'), gate('counter-tests')], 'proven', 'independent'],
  ['a hidden test that failed', 'checks', [gate('held-back', 'passed', true)], 'passed', 'checks'],
  ["a reviewer's test that failed", 'independent', [gate('counter-tests', 'passed', true)], 'passed', 'checks'],
  ['telemetry', 'checks', [gate('stabilisation')], 'proven', 'telemetry'],
  ['no measured load', 'checks', [gate('stabilisation', 'not-checked')], 'passed', 'checks'],
])('an old patch that was checked by %s', (_what, stored, gates, verdict, reach) => {
  const { bundle } = variant(stored, gates);
  const { summary } = bundle.dataOf('postmortem')!;
  expect(summary).toMatchObject({ outcome: verdict, verdict, reach });
  expect(summary.toProve !== undefined).toBe(verdict === 'passed');
  expect(judgedPatch(bundle)!.proof).toMatchObject({ verdict, reach });
  expect(bundle.readEvents().at(-1)).toMatchObject({ type: 'run.finished', outcome: verdict });
});

test('an old run that claims more than checked it does not verify', () => {
  expect(variant('checks', []).problems()).toEqual([]);
  expect(variant('checks', [], 'independent').problems()).toEqual(['says proven, and no winning proof does']);
  for (const forged of [
    variant('independent', []),
    variant('telemetry', []),
    variant('checks', [gate('stabilisation')]),
  ])
    expect(forged.problems()).toEqual([expect.stringContaining('proven, but its receipts make it')]);
});
