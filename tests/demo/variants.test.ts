import fs from 'node:fs';
import { expect, test } from 'vitest';
import { PHASES } from '../../orchestrator/contracts/common.ts';
import { artifact, withoutSandbox } from '../support/cli.ts';
import { shop } from './support.ts';

const HEADLINE = ['checkout-race-condition.json', 'auth-token-session-failure.json', 'null-data-shape-failure.json'];

const RENAMES = {
  checkout: 'purchase',
  stock: 'units',
  Stock: 'Units',
  item: 'article',
  quantity: 'wanted',
  session: 'visit',
  token: 'pass',
  Token: 'Pass',
  expiresAt: 'lastsUntil',
  adjustment: 'extra',
  receipt: 'bill',
  'src/': 'lib/',
};
const renamed = (text) => text.replaceAll(new RegExp(Object.keys(RENAMES).join('|'), 'g'), (word) => RENAMES[word]);

test.each(HEADLINE)('%s is still proven once files and identifiers are renamed', async (name) => {
  const result = await (await shop(renamed)).run(name);
  expect(result).toMatchObject({
    outcome: 'proven',
    suspects: expect.arrayContaining([{ file: expect.stringMatching(/^lib\//), line: expect.any(Number) }]),
  });
});

test.skipIf(process.platform !== 'linux')('the race is proven on a machine with no sandbox', async () => {
  const result = await (await shop(undefined, withoutSandbox())).run(HEADLINE[0]);
  expect(artifact(result, '07-review').data.proofs).toMatchObject([{ verdict: 'proven', sandbox: 'none' }]);
});

test('concurrency changes no decision and no patch', async () => {
  const decisions = async (concurrency) => {
    const result = await (await shop()).run(HEADLINE[1], '--concurrency', concurrency);
    const data = PHASES.slice(0, -1).map((phase, index) => artifact(result, `0${index + 1}-${phase}`).data);
    return { data, patch: fs.readFileSync(result.patch, 'utf8') };
  };
  expect(await decisions('1')).toEqual(await decisions('6'));
});

test('a shipped skill supplies the repro for a reworded report, and for no near miss', async () => {
  const { replayx } = await shop();
  const run = (text, ...flags) => replayx.json('run', '--text', text, '--engine', 'embedded', ...flags);
  const reworded = await run('checkout is overselling stock during concurrent orders');
  expect(reworded).toMatchObject({
    outcome: 'passed',
    knownFailure: 'Checkout oversells stock when orders arrive together',
  });

  for (const text of ['checkout charges the card twice', 'the logo is blurry on phones']) {
    const result = await run(text);
    expect([result.outcome, artifact(result, '02-skill-match').data.match]).toEqual(['needs_repro', null]);
  }
});
