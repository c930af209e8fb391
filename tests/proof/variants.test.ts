import { describe, expect, test } from 'vitest';
import { parseSource } from '../../orchestrator/languages/javascript/syntax/source.ts';
import { slotsOf } from '../../orchestrator/proof/variants/slots.ts';
import { cli, patchFile } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { repository } from '../support/repository.ts';

test.each([
  ['https://shop.example.com:8443/cart/12?coupon=half', ['shop', 'cart', 'coupon', 'half', '12']],
  ['http://127.0.0.1:3000/cart', ['cart']],
  ['postgres://localhost', []],
])('of %s, only what means nothing to the platform is varied', (url, values) => {
  const slots = slotsOf([parseSource('repro.js', `open('${url}');`)], new Set());
  expect(slots.map(({ value }) => value)).toEqual(values);
});

describe.skipIf(!hasSandbox())('a runner that cuts long values short', () => {
  const lib = (known) => ({
    'lib.js': `exports.quoted = (name) => 'the table that is wanted ' + (${known} ? \`"\${name}"\` : name);\n`,
  });
  const repro = `const text = require('./lib.js').quoted('delivery');
const assert = require('node:assert');
assert.equal(text, 'the table that is wanted "delivery"', 'expected ' + text.slice(0, 29) + '…');\n`;

  test.each([
    ["name === 'delivery'", 'inconclusive'],
    ['name', 'passed'],
  ])('a patch that quotes where %s is %s', async (known, verdict) => {
    const repo = repository({ ...lib('!name'), 'repro.js': repro, 'replayx.yaml': 'budgets: { runs: 1 }' });
    const patch = patchFile(repo, lib(known));
    expect(
      (await cli(repo).json('prove', '--patch', patch, '--failing', 'node repro.js', '--engine', 'embedded')).verdict,
    ).toBe(verdict);
  });
});
