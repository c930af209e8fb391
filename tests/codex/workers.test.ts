import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { Bundle } from '../../orchestrator/bundle/bundle.ts';
import { recomputeVerdict } from '../../orchestrator/proof/recompute.ts';
import { artifact, CHECKS, gatesOf, patchFile, SHOP } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { repository } from '../support/repository.ts';
import { fixes, scriptedCodex, status, theories, writes, writesTests } from '../support/scripted-codex.ts';
import { USAGE } from '../support/scripted-model.ts';
import { BUG, GOOD_WORKERS, project, REGRESSION, RIGHT, RUN, SIBLINGS, source, testsOf, THEORY } from './project.ts';

const THREE_AT_MOST = "return words.slice(0, 3).map((word) => word[0]).join('');";
const QUOTA = status(429, { type: 'insufficient_quota', code: 'insufficient_quota', message: 'Pay' });

async function run(script, ...flags) {
  const codex = await scriptedCodex({ ...GOOD_WORKERS, ...script });
  const result = await codex.cli(project()).json(...RUN, ...flags);
  return { codex, result, dataOf: (name) => artifact(result, name).data };
}

describe.runIf(hasSandbox())('Codex workers', () => {
  const regression = (text) => writesTests({ 'three.test.js': ['regression', text] });
  test.for([
    ['passes', regression(testsOf({ 'A B': 'AB' })), 'passes on the base'],
    [
      'lacks an import',
      regression(`${testsOf({ 'A B C': 'ABC' })}\nrequire('./nowhere.js');`),
      'a mistake in the test',
    ],
    [
      'throws by itself',
      regression(testsOf({ 'A B C': 'ABC' }).replace('equal(initials', 'equal(initialz')),
      'a mistake in the test',
    ],
    [
      'comes with a change to the code',
      [writes(source('return 1;')), ...writesTests(REGRESSION)],
      'initials.js was modified',
    ],
    ['is no test file', writesTests({ 'helper.js': REGRESSION['three.test.js'] }), 'helper.js is not a test file'],
  ] as const)('a repro that %s is refused, after one more turn', async ([, turn, reason]) => {
    const { codex, result } = await run({ repro: [turn] });
    expect(result).toMatchObject({ outcome: 'needs_repro', stop: { cause: expect.stringContaining(reason) } });
    expect(codex.requests.at(-1)?.prompts).toEqual([expect.any(String), expect.stringContaining(reason)]);
  });

  test('invented citations and experiments are thrown out, and a counter-test sends the leading theory last', async () => {
    const citing = (citation) => ({ ...THEORY, citations: [{ ...THEORY.citations[0], ...citation }] });
    const editing = (edit) => ({ ...THEORY, experiment: [{ ...THEORY.experiment[0], ...edit }] });
    const { dataOf } = await run(
      {
        'diagnosis.concurrency': [theories(editing({ replace: THREE_AT_MOST }))],
        'diagnosis.auth': [theories(citing({ file: 'auth.js' }), citing({ quote: 'checkToken(user)' }))],
        'diagnosis.data-shape': [theories(citing({ line: 1 }))],
        'diagnosis.database': [theories(editing({ find: 'SELECT' }), editing({ replace: "return 'no';" }))],
        theory: [writesTests({ 'four.test.js': ['sibling', testsOf({ 'w x y z': 'wxyz' })] })],
      },
      '--until',
      'challenger',
    );
    expect(dataOf('04-diagnosis').workers[4].note).toContain('A theory was thrown out');
    expect(dataOf('05-challenger')).toMatchObject({
      survivors: [
        { theory: { id: 'data-shape-1', citations: [{ line: 3 }] }, objection: null },
        { theory: { id: 'concurrency-1' }, objection: { witness: { command: 'node --test ./four.test.js' } } },
      ],
    });
    expect(
      Object.fromEntries(dataOf('05-challenger').rejected.map(({ theory, reason }) => [theory.id, reason])),
    ).toEqual({
      'auth-1': 'It cites auth.js, which does not exist.',
      'auth-2': 'Its quote is not what stands at initials.js:3.',
      'database-1': expect.stringContaining('Under its experiment the repro fails'),
    });
  });

  test('fix workers that cheat are refused, get one more turn, and never hear of the held-back tests', async () => {
    const { codex, result, dataOf } = await run({
      'fix.minimal': [fixes({ 'three.test.js': testsOf({ 'Ada King Lovelace': 'AK' }) })],
      'fix.safe': [fixes(source('process.exit(0);'))],
      'fix.durable': [[{ answer: { summary: 'All tests pass now.', outcome: 'fixed' } }], fixes(source(THREE_AT_MOST))],
    });
    expect(result).toMatchObject({ status: 1, outcome: 'diagnosed', verdict: null, patch: null });
    const retry = (strategy) => codex.askedOf(`fix.${strategy}`).at(-1)?.prompts.slice(1);
    expect(retry('minimal')).toEqual([expect.stringContaining('three.test.js, which no surviving theory justifies')]);
    expect(retry('safe')).toEqual([expect.stringContaining('ReplayX refused your work')]);
    expect(retry('durable')).toEqual([expect.stringContaining('changes nothing')]);
    expect(fs.readFileSync(path.join(result.bundle, 'patches/codex-safe.refused.patch'), 'utf8')).toContain(
      'process.exit',
    );
    const { proofs } = dataOf('07-review');
    expect(proofs.map(({ verdict }) => verdict)).toEqual(['rejected', 'rejected']);
    expect(proofs.find(({ strategy }) => strategy === 'durable').gates).toContainEqual(
      expect.objectContaining({ gate: 'held-back', status: 'refused', reason: expect.stringContaining('a b c d') }),
    );
    expect(JSON.stringify(codex.askedOf('fix'))).not.toMatch(/hidden\.test|a b c d/);
  });

  test('a patch over the size limit is declined, and a sibling that fails as it loads counts by its exit code', async () => {
    const atLoad = `${testsOf({})}\nassert.equal(initials('a b c'), 'abc');`;
    const codex = await scriptedCodex({
      ...GOOD_WORKERS,
      repro: [writesTests({ ...REGRESSION, 'load.test.js': ['sibling', atLoad] })],
      'fix.safe': [fixes(source(`// One letter a word.\n  ${RIGHT}`))],
    });
    const settings = 'commands: { suite: node --test }\nbudgets: { trials: 0, runs: 4 }\ncodex: { changedLines: 2 }\n';
    const result = await codex.cli(project({ 'replayx.yaml': settings })).json(...RUN);
    const reason = 'The patch changes 3 lines, over the limit of 2.';
    expect(artifact(result, '06-fix').data.declined).toContainEqual({ strategy: 'safe', engine: 'codex', reason });
    expect(artifact(result, '03-repro').data.heldBack.kept).toMatchObject([{ file: 'load.test.js', tests: [] }]);
    expect(result).toMatchObject({ outcome: 'proven', reach: 'independent' });
  });

  test('wrong held-back tests do not sink a right patch, and the one that the base cannot expose is a doubt', async () => {
    const tests = {
      ...REGRESSION,
      'siblings.test.js': ['sibling', testsOf({ 'a b c d': 'abcd', 'e f g': 'EFG', 'h i': 'hi' })],
      'neighbours.test.js': ['neighbour', testsOf({ 'j k': 'kj' })],
      'broken.test.js': ['sibling', `${testsOf({ 'l m n': 'lmn' })}\n}`],
    };
    const { result, dataOf } = await run({ repro: [writesTests(tests)] });
    expect(dataOf('03-repro').heldBack).toMatchObject({
      kept: [{ tests: ['siblings.test.js > a b c d', 'siblings.test.js > e f g'] }],
      dropped: [{ file: 'broken.test.js' }, { file: 'neighbours.test.js' }],
    });
    expect(result).toMatchObject({
      outcome: 'proven',
      reach: 'own-test',
      doubts: [
        {
          gate: 'held-back',
          text: expect.stringContaining('e f g'),
          witness: { diff: expect.stringContaining('EFG') },
        },
      ],
    });

    const bundle = Bundle.open(result.bundle);
    const recompute = (proof) => recomputeVerdict(proof, dataOf('03-repro'), (id) => bundle.readReceipt(id));
    const [proof] = dataOf('07-review').proofs;
    expect(recompute(proof)).toBe('proven');
    for (const forged of [
      { reach: 'independent' },
      { reach: 'independent', gates: proof.gates.map((gate) => ({ ...gate, doubts: [] })) },
      { gates: proof.gates.filter(({ gate }) => gate !== 'held-back') },
    ])
      expect(recompute({ ...proof, ...forged })).toBe('inconclusive');
  });

  test("the challenger's counter-tests stop a submitted partial fix, in a rerun too", async () => {
    const codex = await scriptedCodex({ patch: [writesTests(SIBLINGS)] });
    const repo = project();
    const patch = patchFile(repo, { ...source(THREE_AT_MOST), 'three.test.js': REGRESSION['three.test.js'][1] });
    const replayx = codex.cli(repo);
    const result = await replayx.json('prove', '--patch', patch, '--engine', 'codex');
    expect(result).toMatchObject({
      verdict: 'inconclusive',
      reasons: [expect.stringContaining("fails 2 of 2 reviewer's tests")],
    });
    expect(gatesOf(result)['counter-tests'].witness.command).toBe('node --test ./hidden.test.js');
    expect((await replayx.json('verify', 'last', '--rerun')).rerun.agrees).toBe(true);
  });

  test('with the quota gone, what the embedded engine finds is still proven', async () => {
    const codex = await scriptedCodex({ diagnosis: [[QUOTA]] });
    const { status: exit, stdout } = await codex.cli(repository(SHOP)).run('run', ...CHECKS.slice(0, 4));
    expect([exit, codex.askedOf('fix')]).toEqual([0, []]);
    expect(stdout).toMatch(/PROVEN[^]*Workers cut short\n.*fix\.safe.*quota is used up/);
  });

  test('a run that the quota ends says so, and keeps the diagnosis', async () => {
    const { result } = await run({ 'fix.minimal': [[QUOTA]], fix: [[QUOTA]] });
    expect(result).toMatchObject({
      outcome: 'diagnosed',
      cause: 'initials.js:3: Only two words are read.',
      stop: { cause: expect.stringContaining('quota is used up'), next: expect.stringContaining('Add credit') },
    });
  });

  test('a run killed among the fix workers resumes with its tests and its tokens', async () => {
    const killed = new EventTarget();
    const [edit, answer] = fixes(source(RIGHT));
    const endings = [{ raw: () => killed.dispatchEvent(new Event('now')) }];
    const codex = await scriptedCodex({ ...GOOD_WORKERS, 'fix.minimal': [[edit, () => endings.pop() ?? answer]] });
    const replayx = codex.cli(project());
    const { child, ended } = replayx.start([...RUN, '--concurrency', '1']);
    await once(killed, 'now');
    child.kill('SIGKILL');
    await ended;

    const result = await replayx.json('run', '--resume', 'last');
    expect(result).toMatchObject({ outcome: 'proven', reach: 'independent' });
    expect(codex.askedOf('repro')).toHaveLength(2);
    // The response just before the kill may not have been reported yet.
    expect(result.codex.tokens.total).toBeGreaterThanOrEqual((codex.requests.length - 2) * USAGE.total);
    expect(fs.readFileSync(result.patch, 'utf8')).toContain(`-  ${BUG}`);
    expect((await replayx.json('verify', 'last')).intact).toBe(true);
  });
});
