// What every gate in the list must do.
import { describe, expect, test, vi } from 'vitest';
import { GateName } from '../../orchestrator/contracts/proof.ts';
import { reviewer } from '../../orchestrator/proof/gates/independent-tests.ts';
import { GATES } from '../../orchestrator/proof/gates/index.ts';
import { recomputeVerdict } from '../../orchestrator/proof/recompute.ts';
import { artifact } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { HEAD, judge, manifest, price } from './shop.ts';

test('each gate has a name of its own that can be stored', () => {
  const names = GATES.map(({ name }) => GateName.parse(name));
  expect(new Set(names).size).toBe(GATES.length);
});

test('the reviewer is handed the doubts and the differences of the earlier gates', async () => {
  const leads = { doubts: [{ text: 'A stray edit.' }], differences: [{ call: 'price(10)' }] };
  const ask = vi.fn(() => Promise.resolve({ files: [], notes: [], note: '', isFinished: true }));
  await reviewer.run({ reviewer: { tests: ask } }, [
    { doubts: leads.doubts },
    { doubts: [], differences: leads.differences },
  ]);
  expect(ask).toHaveBeenCalledWith({ ...leads, doubts: ['A stray edit.'] });
});

describe.skipIf(!hasSandbox())('a proof', () => {
  test('is judged again gate by gate, and is asked only for the gates that it required', async () => {
    const changes = { 'src/price.js': price('>= 10'), 'test/more.test.js': `${HEAD}test('more', () => {});` };
    const untracked = { 'src/draft.js': '', 'test/draft.test.js': "require('../src/draft.js');" };
    const result = await judge(changes, { files: { 'package.json': manifest({ build: 'true' }) }, untracked });
    const [proof] = artifact(result, '07-review').data.proofs;
    const receipt = (id) => artifact(result, `receipts/${id}`);
    const verdictWith = (changed, read = receipt) => recomputeVerdict(changed, artifact(result, '03-repro').data, read);
    expect(proof.required).toEqual(proof.gates.map(({ gate }) => gate));
    expect(verdictWith(proof)).toBe('passed');

    for (const { gate, receipts } of proof.gates.filter((each) => each.receipts.length > 0)) {
      const isOnBase = (run) => run.tree === proof.redTree || (gate === 'build' && run.tree !== proof.tree);
      const turned = (run) =>
        isOnBase(run) === (gate === 'red') ? { ...run, exitCode: Number(!run.exitCode), report: null } : run;
      const alone = {
        ...proof,
        gates: proof.gates.map((each) => (each.gate === gate ? { ...each, notChecked: [] } : each)),
      };
      const read = (id) => (receipts.includes(id) ? turned(receipt(id)) : receipt(id));
      expect([gate, verdictWith(alone, read)]).toEqual([gate, 'inconclusive']);
    }

    const without = (name) => proof.gates.filter(({ gate }) => gate !== name);
    const older = (name) => ({
      ...proof,
      gates: without(name),
      required: proof.required.filter((gate) => gate !== name),
    });
    expect(verdictWith({ ...proof, gates: without('build') })).toBe('inconclusive');
    expect([verdictWith(older('build')), verdictWith(older('green'))]).toEqual(['passed', 'inconclusive']);
  });
});
