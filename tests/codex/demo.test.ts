import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { buildDemoRepository } from '../../orchestrator/cli/demo-repository.ts';
import { DOMAINS } from '../../orchestrator/contracts/theory.ts';
import { artifact, gatesOf } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { git, ROOT, scratch } from '../support/repository.ts';
import { fixes, scriptedCodex, theories, writesTests } from '../support/scripted-codex.ts';
import { USAGE } from '../support/scripted-model.ts';

const FILE = 'src/orders/refunds.js';
const SOURCE = fs.readFileSync(path.join(ROOT, 'demo_app', FILE), 'utf8');
const BUG = 'return amounts.map((amount) => Math.round((discount * amount) / subtotal));';
const RUNNING = `let running = 0;
  const due = () => Math.round((discount * running) / subtotal);
  return amounts.map((amount) => {
    const before = due();
    running += amount;
    return due() - before;
  });`;
const LARGEST_REMAINDER = `const shares = amounts.map((amount) => Math.floor((discount * amount) / subtotal));
  const remainder = (index) => (discount * amounts[index]) % subtotal;
  const owed = discount - shares.reduce((sum, share) => sum + share, 0);
  const byRemainder = [...amounts.keys()].sort((first, second) => remainder(second) - remainder(first));
  for (const index of byRemainder.slice(0, owed)) shares[index] += 1;
  return shares;`;
// The total is right, and the last share can be several cents off.
const LAST_TAKES_THE_REST = `const shares = amounts.slice(0, -1).map((amount) => Math.round((discount * amount) / subtotal));
  return [...shares, shares.reduce((rest, share) => rest - share, discount)];`;

const cases = (...orders) => `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { splitDiscount } from '../src/orders/refunds.js';

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
${orders
  .map(
    ([discount, amounts]) => `
test('${discount} off ${amounts.length} lines is shared out exactly', () => {
  const amounts = [${amounts.join(', ')}];
  const shares = splitDiscount(${discount}, amounts);
  assert.equal(sum(shares), ${discount});
  shares.forEach((share, index) => assert.ok(Math.abs(share - (${discount} * amounts[index]) / sum(amounts)) < 1));
});`,
  )
  .join('\n')}
`;

const theory = (claim) => ({
  claim,
  citations: [{ file: FILE, line: 12, quote: BUG }],
  falsification: 'Round the running total. The theory is wrong if the repro still fails.',
  experiment: [{ file: FILE, find: BUG, replace: RUNNING }],
});

test.runIf(hasSandbox())(
  'a report alone becomes a proven patch for the bug that the embedded engine cannot fix',
  async () => {
    const codex = await scriptedCodex({
      repro: [
        writesTests({
          'test/refund-shares.test.js': ['regression', cases([1000, [1800, 1800, 1800]])],
        }),
      ],
      'hidden-tests': [
        writesTests({
          'test/more-shares.test.js': [
            'sibling',
            cases([101, [650, 650]], [3, Array(7).fill(650)], [4, Array(9).fill(650)]),
          ],
          'test/even-shares.test.js': ['neighbour', cases([900, [1800, 1800, 1800]])],
        }),
      ],
      ...Object.fromEntries(
        DOMAINS.map((domain) => [
          `diagnosis.${domain}`,
          [theories(theory(`Each share is rounded alone (${domain}).`))],
        ]),
      ),
      'fix.minimal': [fixes({ [FILE]: SOURCE.replace(BUG, LAST_TAKES_THE_REST) }, 'The last line takes the rest.')],
      'fix.safe': [
        fixes({ [FILE]: SOURCE.replace(BUG, LARGEST_REMAINDER) }, 'The largest remainders get the odd cents.'),
      ],
      'fix.durable': [fixes({ [FILE]: SOURCE.replace(BUG, RUNNING) }, 'Rounds the running total.')],
      review: [writesTests({ 'test/odd-shares.test.js': ['sibling', cases([7, [100, 100, 100]])] })],
    });
    const shop = await buildDemoRepository(path.join(scratch(), 'shop'));
    const { report } = JSON.parse(fs.readFileSync(path.join(ROOT, 'incidents/refund-split-loses-cent.json'), 'utf8'));
    const replayx = codex.cli(shop);
    const result = await replayx.json('run', '--text', report);

    expect(result).toMatchObject({ status: 0, engine: 'codex', outcome: 'proven', reach: 'independent', doubts: [] });
    expect(artifact(result, '03-repro').data.repro).toMatchObject({
      source: 'codex',
      command: 'node --test ./test/refund-shares.test.js',
    });
    expect(
      artifact(result, '05-challenger').data.survivors.filter(({ theory: { engine } }) => engine === 'codex'),
    ).toHaveLength(6);
    expect(artifact(result, '06-fix').data.candidates.filter(({ origin }) => origin === 'codex')).toHaveLength(3);
    // The smallest patch passes everything that its author saw, and only the held-back tests stop it.
    const [first] = artifact(result, '07-review').data.proofs;
    expect(first).toMatchObject({ strategy: 'minimal', verdict: 'inconclusive' });
    expect(first.gates.filter(({ status }) => status === 'inconclusive')).toMatchObject([{ gate: 'held-back' }]);
    expect(gatesOf(result)['counter-tests'].status).toBe('passed');
    expect(JSON.stringify(codex.askedOf('fix'))).not.toMatch(/more-shares|even-shares|off 7 lines/);

    expect(result.codex.tokens.total).toBe(codex.requests.length * USAGE.total);
    expect(artifact(result, 'workers/fix.durable')).toMatchObject({
      model: 'scripted',
      turns: [
        {
          prompt: expect.stringContaining(report),
          answer: expect.stringContaining('running total'),
        },
      ],
    });
    expect((await replayx.run('show', 'last')).stdout).toMatch(/Engine +codex, scripted, 12 workers, [\d,]+ tokens/);

    const asked = codex.requests.length;
    const again = await replayx.json('verify', 'last', '--rerun');
    expect(again).toMatchObject({ status: 0, intact: true, rerun: { agrees: true, reach: 'independent' } });
    expect(codex.requests).toHaveLength(asked);
    expect(fs.readdirSync(replayx.temp).filter((name) => name.startsWith('replayx-'))).toEqual([]);
    expect(git(shop, 'status', '--porcelain')).toBe('');
    git(shop, 'apply', result.patch);
    expect(git(shop, 'status', '--porcelain')).toBe(` M ${FILE}\n?? test/refund-shares.test.js\n`);
  },
  240_000,
);
