// An agent's hidden tests and its reviewer, against somebody else's patch.
import { describe, expect, test } from 'vitest';
import { Bundle } from '../../orchestrator/bundle/bundle.ts';
import { recomputeVerdict } from '../../orchestrator/proof/recompute.ts';
import { connect, everyFile } from '../mcp/support.ts';
import { artifact, gatesOf, patchFile } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { git, write } from '../support/repository.ts';
import { scriptedCodex, status, writesTests } from '../support/scripted-codex.ts';
import { project, REGRESSION, REPORT, RIGHT, SIBLINGS, source, testsOf, THREE_AT_MOST } from './project.ts';

const OWN_TEST = { 'three.test.js': REGRESSION['three.test.js'][1] };
const claim = (title, quote, concern = 'A long name loses letters.') => ({
  test: title,
  concern,
  source: 'report',
  quote,
});
const DEMANDED = claim('a b c d', 'Every name must give a letter');

async function judging(script, ...flags) {
  const [codex, repo] = [await scriptedCodex(script), project()];
  const replayx = codex.cli(repo);
  const prove = (files, ...more) =>
    replayx.json('prove', '--patch', patchFile(repo, files), '--text', REPORT, '--engine', 'codex', ...flags, ...more);
  return { codex, repo, replayx, prove };
}

describe.runIf(hasSandbox())('with an agent, prove', () => {
  test('holds a feature to hidden tests from its description, and gives a refactor only the reviewer', async () => {
    const description = 'Add shout(name), which gives the name in capitals.';
    const shouts = (name, loud) =>
      `require('node:test')('${name}', () => require('node:assert').equal(require('./shout.js')('${name}'), '${loud}'));`;
    const shout = (body) => ({ 'shout.js': `module.exports = (name) => ${body};` });
    const hidden = { 'loud.test.js': ['sibling', shouts('ada', 'ADA'), claim('ada', 'gives the name in capitals')] };
    const { codex, prove } = await judging({ 'hidden-tests': [writesTests(hidden, shout('name.toUpperCase()'))] });
    const feature = (body) => prove({ ...shout(body), 'shout.test.js': shouts('a', 'A') }, '--text', description);

    const refactor = await prove({ 'NOTES.md': 'Names have initials.' }, '--kind', 'refactor');
    expect(refactor).toMatchObject({ kind: 'refactor', verdict: 'proven', reach: 'unchanged' });
    expect(codex.askedOf('review')[0]?.prompts[0]).toContain('This change must keep behaviour');
    expect(codex.askedOf('hidden-tests')).toEqual([]);

    expect(await feature('name[0].toUpperCase()')).toMatchObject({ kind: 'feature', verdict: 'rejected' });
    expect(await feature('name.toUpperCase()')).toMatchObject({ kind: 'feature', verdict: 'proven' });
    const asked = JSON.stringify(codex.askedOf('hidden-tests')[0]);
    expect([asked.includes('This change is a feature'), asked.includes('name[0]')]).toEqual([true, false]);
  });

  test('rejects by one hidden test that the report demands, and judges the next patch by the same tests', async () => {
    const tests = {
      'hidden.test.js': [
        'sibling',
        testsOf({ 'a b c d': 'abcd', 'e f g': 'efg', 'h i j': 'HIJ', 'k l': 'kl' }),
        DEMANDED,
      ],
      'near.test.js': ['neighbour', testsOf({ 'm n': 'mn', 'o p': 'po' })],
      'broken.test.js': ['sibling', `${testsOf({ 'q r s': 'qrs' })}\n}`],
    };
    const { codex, repo, replayx, prove } = await judging({ 'hidden-tests': [writesTests(tests, source(RIGHT))] });
    const partial = await prove({ ...source(THREE_AT_MOST), ...OWN_TEST });
    expect(partial).toMatchObject({
      status: 1,
      verdict: 'rejected',
      failedTests: [{ tests: ['hidden.test.js > a b c d'] }],
    });
    const { stdout } = await replayx.run('show', 'last');
    expect(stdout).toMatch(
      /fails on the base, and with the patch too.*The report demands it.*model's words: "A long name/,
    );
    expect(stdout).toContain("test('a b c d', () => assert.equal(initials('a b c d'), 'abcd'));");
    expect(stdout).not.toContain("initials('e f g')");
    expect(codex.askedOf('hidden-tests').at(-1)?.prompts[1]).toContain('h i j fails under your trial fix');
    expect(JSON.stringify(codex.askedOf('hidden-tests'))).not.toMatch(/slice\(0, 3\)|three\.test/);
    expect(codex.askedOf('review')).toEqual([]);
    const overMcp = await everyFile((await connect(repo, { REPLAYX_HOME: replayx.home })).call, partial.runId);
    expect(overMcp.includes("'abcd'")).toBe(true);
    expect(overMcp.match(/.{0,150}(\be f g\b|'efg'|\bm n\b)/)?.[0]).toBeUndefined();

    const asked = codex.askedOf('hidden-tests').length;
    const right = await prove({ ...source(RIGHT), ...OWN_TEST }, '--require', 'proven');
    expect(right).toMatchObject({ status: 0, verdict: 'proven', reach: 'independent', doubts: [] });
    expect(gatesOf(right)['held-back'].tests.flatMap(({ tests: names }) => names)).toEqual([
      'hidden.test.js > a b c d',
      'hidden.test.js > e f g',
      'near.test.js > m n',
    ]);
    expect(right.notChecked.join('\n')).toMatch(/h i j.*trial fix[^]*k l does not fail[^]*o p does not pass[^]*broken/);
    expect([codex.askedOf('hidden-tests').length, codex.askedOf('review').length]).toEqual([asked, 1]);

    const bundle = Bundle.open(right.bundle);
    const recompute = (proof) =>
      recomputeVerdict(proof, artifact(right, '03-repro').data, (id) => bundle.readReceipt(id));
    const [proof] = artifact(right, '07-review').data.proofs;
    const swapped = (gate) => ({ ...gate, tests: gate.tests?.map((one) => ({ ...one, patchReceipts: one.receipts })) });
    expect(recompute(proof)).toBe('proven');
    for (const gates of [proof.gates.map(swapped), proof.gates.filter(({ gate }) => gate !== 'counter-tests')])
      expect(recompute({ ...proof, gates })).toBe('inconclusive');
  });

  test("is stopped by a reviewer's test with an invented quote, until the operator overrules it", async () => {
    const odd = `${testsOf({})}\ntest('one word throws', () => assert.throws(() => initials('Cher')));`;
    const invented = claim('one word throws', 'A single name is an error', 'Callers rely on the error.');
    const tries = { run: `node -p "require('./initials.js').initials('a b c')"` };
    const { codex, replayx, prove } = await judging({
      'hidden-tests': [writesTests(SIBLINGS)],
      review: [[tries, ...writesTests({ 'odd.test.js': ['neighbour', odd, invented] })]],
    });
    const patch = { ...source(RIGHT), ...OWN_TEST };
    expect(await prove(patch)).toMatchObject({
      verdict: 'inconclusive',
      reasons: [expect.stringMatching(/passes on the base, and fails with the patch.*quoted nothing.*Callers rely/)],
      stop: { next: expect.stringContaining("--overrule 'odd.test.js > one word throws'") },
    });
    expect(codex.askedOf('review').at(-1)?.outputs).toEqual(['With the patch: exit 0\nabc\n\nOn the base: exit 0\nab']);

    expect(await prove(patch, '--overrule', 'one word throws')).toMatchObject({
      verdict: 'proven',
      doubts: [{ text: expect.stringContaining('The operator overruled') }],
    });
    expect(await replayx.json('verify', 'last', '--rerun')).toMatchObject({ intact: true, rerun: { agrees: true } });
    expect(codex.askedOf('review')).toHaveLength(2);
  });

  test("rejects by a model's repro only through the test that its quote backs", async () => {
    const cases = testsOf({ 'a b c d': 'abcd', 'e f g': 'EFG' });
    const { prove } = await judging({ repro: [writesTests({ 'long.test.js': ['regression', cases, DEMANDED] })] });
    expect(await prove(source(RIGHT))).toMatchObject({
      verdict: 'inconclusive',
      stop: { cause: expect.stringContaining('Nothing binding demands it') },
    });
    expect(await prove(source(THREE_AT_MOST))).toMatchObject({ verdict: 'rejected' });
  });

  test('takes the commit message for a report, writes a repro for a patch with no test, and needs a finished review', async () => {
    const { codex, repo, replayx } = await judging({
      repro: [writesTests(REGRESSION)],
      'hidden-tests': [writesTests(SIBLINGS)],
      review: [[status(500)]],
    });
    git(repo, 'checkout', '-qb', 'fix');
    write(repo, source(RIGHT));
    git(repo, 'commit', '-qam', 'Give every word of a name its letter');
    git(repo, 'checkout', '-q', '-');
    const result = await replayx.json('prove', '--ref', 'fix', '--engine', 'codex');
    expect(result).toMatchObject({ status: 0, verdict: 'passed', toProve: expect.stringContaining('reviewer') });
    expect(codex.askedOf('hidden-tests')[0]?.prompts[0]).toContain('Give every word of a name its letter');
    expect(await replayx.json('verify', 'last', '--rerun')).toMatchObject({ intact: true, rerun: { agrees: true } });
  });
});
