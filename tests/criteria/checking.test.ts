// What may count as a check of a criterion, and what that does to a verdict.
import { describe, expect, test } from 'vitest';
import { Bundle } from '../../orchestrator/bundle/bundle.ts';
import { mapCriteria } from '../../orchestrator/proof/criteria.ts';
import { recomputeVerdict } from '../../orchestrator/proof/recompute.ts';
import { project, REGRESSION, REPORT, RIGHT, source, testsOf, THREE_AT_MOST } from '../codex/project.ts';
import { artifact, cli, patchFile } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { scratch, write } from '../support/repository.ts';
import { scriptedCodex, writesTests } from '../support/scripted-codex.ts';

const OWN_TEST = { 'three.test.js': REGRESSION['three.test.js'][1] };
const failure = { text: 'no', excerpt: null };

function statusOf(tests, { gate = 'held-back', text = 'Ten items cost 90.', author = 'report', first = 'First' } = {}) {
  const written = tests.map((one) => ({ file: 'a.test.js', tests: ['a'], author: 'codex', criteria: [2], ...one }));
  return mapCriteria({ author, items: [first, text] }, [{ gate, tests: written }]).items[1].status;
}

test("a criterion is met only by a test that passed, and that the patch's author did not see", () => {
  expect(statusOf([{}])).toBe('met');
  expect(statusOf([{}, { failure, overruled: true }])).toBe('met');
  expect(statusOf([{}, { failure }])).toBe('failed');
  expect(statusOf([{ failure }], { gate: 'counter-tests' })).toBe('failed');
  expect(statusOf([{}], { gate: 'counter-tests' })).toBe('unchecked');
  for (const one of [{ shown: true }, { failure, overruled: true }, { criteria: [1] }])
    expect(statusOf([one])).toBe('unchecked');
});

test("the operator's test names its criterion by number or by its words", () => {
  const checks = (name, list?) => statusOf([{ author: 'operator', tests: [name] }], list) === 'met';
  const naming = ['AC2: ten', 'a.py::test_ac_2_ten', 'TestAC2Ten', 'criterion-2.sh', 'a.js > ten items cost 90'];
  const others = ['AC21', 'AC1', 'mac2', 'HMAC2', 'ac2v', 'a.js > ten items cost 900', 'a.js > ten items cost 9.0'];
  expect([naming.filter((name) => !checks(name)), others.filter((name) => checks(name))]).toEqual([[], []]);
  expect([checks('AC7', { text: 'AC7: Tax' }), checks('AC2', { text: 'AC7: Tax' })]).toEqual([true, false]);
  expect(['AC1.2', 'test_ac_1_2', 'AC1.1', 'AC1'].map((name) => checks(name, { text: 'AC1.2 Tax' }))).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect([checks('AC1b', { text: 'AC1b: Tax' }), checks('AC2', { text: 'AC1b: Tax' })]).toEqual([true, false]);
  // The label of another criterion is not this one's place.
  expect(checks('AC2', { first: 'AC2: Tax' })).toBe(false);
  // The operator cannot have meant a list that a model wrote afterwards.
  expect(checks('AC2', { author: 'codex' })).toBe(false);
});

test('the suite checks a criterion that asks for no more, when all of it was checked', () => {
  const status = (text, notChecked = []) =>
    mapCriteria({ author: 'report', items: [text] }, [{ gate: 'no-test-lost', status: 'passed', notChecked }]).items[0]
      .status;
  expect(status('All existing tests still pass.')).toBe('met');
  expect(status('All tests pass', ['One test fails on the base.'])).toBe('unchecked');
  expect(status('All tests pass on Windows')).toBe('unchecked');
});

describe.runIf(hasSandbox())('prove', () => {
  test('with no agent names the criterion whose test was skipped, and verify takes no other word for it', async () => {
    const [repo, hidden] = [project(), scratch()];
    const skipped = "test('AC2 hyphens', { skip: true }, () => {});";
    write(hidden, { 'long.test.js': `${testsOf({ 'a b c d': 'abcd' }).replace("test('", "test('AC1 ")}\n${skipped}` });
    const replayx = cli(repo);
    const report = `${REPORT}\n\nDone when:\n- Four names give four letters\n- Hyphens split, \`$(touch pwned)\``;
    const patch = patchFile(repo, { ...source(RIGHT), ...OWN_TEST });
    const result = await replayx.json(
      'prove',
      '--patch',
      patch,
      '--text',
      report,
      '--hidden',
      hidden,
      '--engine',
      'embedded',
    );
    expect(result).toMatchObject({
      verdict: 'passed',
      toProve: expect.stringContaining('criterion 2'),
      criteria: { author: 'report', items: [{ status: 'met' }, { status: 'unchecked', tests: [] }] },
    });
    const { stdout } = await replayx.run('show', 'last');
    expect(stdout).toMatch(
      /1\. Met: Four names.*\n +long\.test\.js > a hidden test: passes.*\n +2\. Not checked: Hyphens/,
    );
    expect(await replayx.json('verify', 'last')).toMatchObject({ intact: true });

    const bundle = Bundle.open(result.bundle);
    const [proof] = artifact(result, '07-review').data.proofs;
    const items = proof.criteria.items.map((item) => ({ ...item, status: 'met' }));
    for (const criteria of [undefined, { ...proof.criteria, items }]) {
      const claimed = { ...proof, verdict: 'proven', reach: 'independent', criteria };
      const read = (id) => bundle.readReceipt(id);
      expect(recomputeVerdict(claimed, bundle.dataOf('repro'), read, bundle.request.criteria)).toBe('inconclusive');
    }
  });

  test("marks an agent's draft as its own, and rejects by its words only once the operator has made them theirs", async () => {
    const drafted = 'A name of any length keeps all its initials';
    const claim = { test: 'a b c d', concern: '', source: 'report', quote: drafted, criterion: 1 };
    const [{ answer }] = writesTests({ 'hidden.test.js': ['sibling', testsOf({ 'a b c d': 'abcd' }), claim] });
    const codex = await scriptedCodex({ 'hidden-tests': [[{ answer: { ...answer, criteria: [drafted] } }]] });
    const [repo, dir] = [project(), scratch()];
    const replayx = codex.cli(repo);
    const patch = patchFile(repo, { ...source(THREE_AT_MOST), ...OWN_TEST });
    const prove = (...flags) =>
      replayx.json('prove', '--patch', patch, '--text', REPORT, '--engine', 'codex', ...flags);

    const items = [{ text: drafted, status: 'failed', tests: [{ tests: ['hidden.test.js > a b c d'] }] }];
    expect(await prove()).toMatchObject({ verdict: 'inconclusive', criteria: { author: 'codex', items } });
    expect((await replayx.run('show', 'last')).stdout).toContain('Drafted by Codex');
    expect(codex.askedOf('hidden-tests')).toHaveLength(1);

    write(dir, { 'done.txt': drafted });
    expect(await prove('--criteria', `${dir}/done.txt`)).toMatchObject({
      verdict: 'rejected',
      criteria: { author: 'operator', items },
    });
  });
});
