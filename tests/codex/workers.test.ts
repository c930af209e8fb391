import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { artifact, CHECKS, gatesOf, SHOP } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { repository } from '../support/repository.ts';
import { fixes, scriptedCodex, status, theories, writesTests } from '../support/scripted-codex.ts';
import { USAGE } from '../support/scripted-model.ts';
import {
  BUG,
  GOOD_WORKERS,
  project,
  REGRESSION,
  RIGHT,
  RUN,
  source,
  testsOf,
  THEORY,
  THREE_AT_MOST,
} from './project.ts';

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
    ['replaces a test', writesTests({ 'initials.test.js': REGRESSION['three.test.js'] }), 'only new files count'],
    ['is no test file', writesTests({ 'helper.js': REGRESSION['three.test.js'] }), 'helper.js is not named'],
  ] as const)('a repro that %s is refused, after one more turn', async ([, turn, reason]) => {
    const { codex, result } = await run({ repro: [turn] }, '--until', 'repro');
    expect(result).toMatchObject({ outcome: 'needs_repro', stop: { cause: expect.stringContaining(reason) } });
    expect(codex.requests.at(-1)?.prompts).toEqual([expect.any(String), expect.stringContaining(reason)]);
  });

  test('a bug that the code does not have is its own answer, once a test of it passes', async () => {
    const { result } = await run({ repro: [writesTests({ 'two.test.js': ['neighbour', testsOf({ 'A B': 'AB' })] })] });
    expect(result).toMatchObject({
      outcome: 'not_reproduced',
      stop: { cause: expect.stringContaining('The code does not have this bug') },
    });
  });

  test('invented citations and experiments are thrown out, and a theory that breaks a test goes last', async () => {
    const citing = (citation) => ({ ...THEORY, citations: [{ ...THEORY.citations[0], ...citation }] });
    const editing = (edit) => ({ ...THEORY, experiment: [{ ...THEORY.experiment[0], ...edit }] });
    const { dataOf } = await run(
      {
        'diagnosis.concurrency': [theories(editing({ replace: "return 'AKL';" }))],
        'diagnosis.auth': [theories(citing({ file: 'auth.js' }), citing({ quote: 'checkToken(user)' }))],
        'diagnosis.data-shape': [theories(citing({ line: 1 }))],
        'diagnosis.database': [theories(editing({ find: 'SELECT' }), editing({ replace: "return 'no';" }))],
      },
      '--until',
      'challenger',
    );
    expect(dataOf('04-diagnosis').workers[4].note).toContain('A theory was thrown out');
    expect(dataOf('05-challenger')).toMatchObject({
      survivors: [
        { theory: { id: 'data-shape-1', citations: [{ line: 3 }] }, objection: null },
        { theory: { id: 'concurrency-1' }, objection: { text: expect.stringContaining('Alan Turing') } },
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

  test('fix workers that cheat or write too much are refused, get one more turn, and are mentioned', async () => {
    const codex = await scriptedCodex({
      ...GOOD_WORKERS,
      'fix.minimal': [fixes({ 'three.test.js': testsOf({ 'Ada King Lovelace': 'AK' }) })],
      'fix.safe': [fixes(source('process.exit(0);'))],
      'fix.durable': [fixes({}, 'All tests pass now.'), fixes(source(`// One letter a word.\n  ${RIGHT}`))],
    });
    const settings = 'commands: { suite: node --test }\nbudgets: { trials: 0, runs: 2 }\ncodex: { changedLines: 2 }\n';
    const result = await codex.cli(project({ 'replayx.yaml': settings })).json(...RUN);
    expect(result).toMatchObject({ status: 1, outcome: 'diagnosed', verdict: null, patch: null });
    const retry = (strategy) => codex.askedOf(`fix.${strategy}`).at(-1)?.prompts.slice(1);
    expect(retry('minimal')).toEqual([expect.stringContaining('three.test.js, which belongs to the repro')]);
    expect(retry('safe')).toEqual([expect.stringContaining('ReplayX refused your work')]);
    expect(retry('durable')).toEqual([expect.stringContaining('changes nothing')]);
    const long = result.refused.find(({ reason }) => reason === 'The patch changes 3 lines, over the limit of 2.');
    expect(fs.readFileSync(path.join(result.bundle, long.patch), 'utf8')).toContain('One letter a word');
  });

  test('a failing hidden test goes back alone, and the new patch, with a new file, meets those that it has not seen', async () => {
    const module = { 'letters.js': `exports.letters = (words) => {\n  ${RIGHT}\n};\n` };
    const uses = "return require('./letters.js').letters(words);";
    const added = { file: 'first.js', find: '', replace: '' };
    const { codex, result, dataOf } = await run({
      'diagnosis.data-shape': [theories(THEORY, { ...THEORY, experiment: [...THEORY.experiment, added] })],
      'fix.minimal': [fixes(source(THREE_AT_MOST))],
      'fix.minimal.revision-1': [fixes({ ...module, ...source(uses) })],
    });
    expect(dataOf('05-challenger').survivors).toHaveLength(2);
    expect(result).toMatchObject({
      outcome: 'proven',
      doubts: [{ text: 'The patch changes letters.js, which no theory named.' }],
      refused: [{ patch: 'patches/codex-minimal.patch', reason: expect.stringContaining('a b c d') }],
    });
    expect(fs.readFileSync(result.patch, 'utf8')).toMatch(/letters\.js[^]*three\.test\.js/);
    expect(gatesOf(result)['held-back'].tests.map(({ shown }) => shown)).toEqual([true, undefined]);
    expect(JSON.stringify(codex.askedOf('fix.minimal.revision-1'))).toContain("initials('a b c d')");
    expect(JSON.stringify(codex.askedOf('fix'))).not.toContain('e f g h i');
    expect(JSON.stringify(codex.askedOf('hidden-tests'))).not.toContain('slice(0, 3)');
  });

  test('with the quota gone, what the embedded engine finds still passes', async () => {
    const codex = await scriptedCodex({ diagnosis: [[QUOTA]] });
    const { status: exit, stdout } = await codex.cli(repository(SHOP)).run('run', ...CHECKS.slice(0, 4));
    expect([exit, codex.askedOf('fix')]).toEqual([0, []]);
    expect(stdout).toMatch(/PASSED[^]*Workers cut short\n.*fix\.safe.*quota is used up/);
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
    const [answer] = fixes(source(RIGHT));
    const endings = [{ raw: () => killed.dispatchEvent(new Event('now')) }];
    const codex = await scriptedCodex({ ...GOOD_WORKERS, 'fix.minimal': [[() => endings.pop() ?? answer]] });
    const replayx = codex.cli(project());
    const { child, ended } = replayx.start([...RUN, '--concurrency', '1']);
    await once(killed, 'now');
    child.kill('SIGKILL');
    await ended;

    const result = await replayx.json('run', '--resume', 'last');
    expect(result).toMatchObject({ outcome: 'proven', reach: 'independent' });
    expect([codex.askedOf('repro').length, codex.askedOf('hidden-tests').length]).toEqual([1, 1]);
    // The response just before the kill may not have been reported yet.
    expect(result.codex.tokens.total).toBeGreaterThanOrEqual((codex.requests.length - 2) * USAGE.total);
    expect(fs.readFileSync(result.patch, 'utf8')).toContain(`-  ${BUG}`);
    expect((await replayx.json('verify', 'last')).intact).toBe(true);
  });
});
