// A shop whose bulk price should start at ten items, and starts at eleven.
import { cli, patchFile } from '../support/cli.ts';
import { repository, write } from '../support/repository.ts';

export const price = (from = '> 10', tax = '0.2', rest = '') =>
  `exports.price = (count) => count * (count ${from} ? 9 : 10);\nexports.tax = (net) => net * ${tax};\n${rest}\n`;

export const HEAD = `const assert = require('node:assert/strict');
const { test } = require('node:test');
const shop = require('../src/price.js');
`;
export const NINE = "test('nine', () => assert.equal(shop.price(9), 90));\n";
export const TAX = "test('tax', () => assert.equal(shop.tax(100), 20));\n";
export const manifest = (scripts = {}, more = {}) =>
  JSON.stringify({ scripts: { test: 'node --test', ...scripts }, ...more }, null, 2);

export const FILES = {
  'replayx.yaml': 'budgets: { runs: 1 }\ncommands: { suite: node --test }',
  'src/price.js': price(),
  'test/price.test.js': HEAD + NINE + TAX,
  'repro.js': "require('node:assert/strict').equal(require('./src/price.js').price(10), 90);\n",
};
export const RIGHT = { 'src/price.js': price('>= 10') };
export const BREAKS_TAX = { 'src/price.js': price('>= 10', '0.5') };
export const FAILING = ['--failing', 'node repro.js'];

/** Judges `changes` to the shop. `files` are committed first, and `untracked` ones are only in the checkout. */
export async function judge(changes, { files = {}, untracked = {}, flags = FAILING, env = {} } = {}) {
  const kept = Object.entries({ ...FILES, ...files }).filter(([, text]) => text !== null);
  const repo = repository(Object.fromEntries(kept));
  const patch = patchFile(repo, changes);
  write(repo, untracked);
  const replayx = cli(repo, env);
  const result = await replayx.json('prove', '--patch', patch, '--engine', 'embedded', ...flags);
  const said = [...(result.reasons ?? []), result.stop?.next, result.error?.cause, result.error?.next].join('\n');
  return { ...result, said, replayx, repo };
}
