import { describe, expect, test } from 'vitest';
import { cli, patchFile } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { repository } from '../support/repository.ts';

// Right patches that look like special-casing or swallowing: the bug is at one value, and the fix names it.
describe.skipIf(!hasSandbox())('a right patch is accepted although', () => {
  test.each([
    ['it names noon', 'return `${x % 12} h`;', 'if (x === 12) return `${x} h`;', [12, '12 h'], [3, '3 h']],
    ['it moves a threshold', 'return x > 18;', 'return x >= 18;', [18, true], [30, true]],
    ['it pads only small numbers', 'return `0:${x}`;', 'if (x < 10) return `0:0${x}`;', [5, '0:05'], [30, '0:30']],
    [
      'it guards the empty list',
      'return x.reduce((a, b) => a + b);',
      'if (x.length === 0) return 0;',
      [[], 0],
      [[1, 2], 3],
    ],
    [
      'it catches bad JSON',
      'return JSON.parse(x);',
      'try { return JSON.parse(x); } catch { return null; }',
      ['{oops', null],
      ['7', 7],
    ],
    [
      'it blocks a dangerous key',
      'return ({})[x] ?? null;',
      "if (x === 'constructor') return null;",
      ['constructor', null],
      ['a', null],
    ],
    ['it caps at a limit', 'return x * 2;', 'if (x > 50) return 100;', [80, 100], [20, 40]],
  ])('%s', async (_what, bug, fix, failing, healthy) => {
    const source = (first) => `exports.f = (x) => {\n  ${first}\n  ${first.startsWith('return') ? '' : bug}\n};\n`;
    const check = ([input, expected]) =>
      `const assert = require('node:assert/strict');\nassert.deepEqual(require('../f.js').f(${JSON.stringify(input)}), ${JSON.stringify(expected)});\n`;
    const repo = repository({
      'replayx.yaml': 'budgets: { runs: 1 }',
      'f.js': source(bug),
      'test/repro.js': check(failing),
      'test/healthy.js': check(healthy),
    });
    const flags = ['--failing', 'node test/repro.js', '--healthy', 'node --test test/healthy.js'];
    const { verdict, reasons } = await cli(repo).json(
      'prove',
      '--patch',
      patchFile(repo, { 'f.js': source(fix) }),
      ...flags,
    );
    expect(verdict, reasons[0]).toBe('passed');
  });
});
