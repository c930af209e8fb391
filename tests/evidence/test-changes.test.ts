import { expect, test } from 'vitest';
import { testChangeOf } from '../../orchestrator/checks/files/test-changes.ts';

const IMPORT = "import { tax } from '../src/price.js';\n";
const OLD = "test('tax', () => {\n  assert.equal(tax(100), 20);\n});\n";
const NEW = "test('ten', () => assert.equal(price(10), 90));\n";

test.for([
  ['a test at the end', IMPORT.replace('tax', 'price, tax') + OLD + NEW, ['ten'], true],
  ['a test with a computed title', `${IMPORT}test(\`a \${1}\`, () => {});\n${OLD}`, [null], true],
  ['a line in an old test', IMPORT + OLD.replace('  assert', '  return;\n  assert'), ['tax'], false],
  ['a line outside the tests', `${IMPORT}mock.timers.enable();\n${OLD}${NEW}`, ['ten'], false],
  ['an import from elsewhere', IMPORT.replace('price', 'fake') + OLD + NEW, ['ten'], false],
  ['an import of a name in use', `${IMPORT}import { assert } from './quiet.js';\n${OLD}${NEW}`, ['ten'], false],
  ['an import for its effects', `${IMPORT}import './set-up.js';\n${OLD}${NEW}`, ['ten'], false],
] as const)('%s', ([, after, titles, onlyAdds]) => {
  const change = testChangeOf('a.test.js', IMPORT + OLD, after);
  expect([change.written.map(({ title }) => title), change.onlyAdds]).toEqual([titles, onlyAdds]);
});

test('a Python test that takes the name of an old one replaces it', () => {
  const old = 'def test_tax():\n    assert tax(100) == 20\n';
  const added = (name: string) => testChangeOf('test_a.py', old, `${old}\n\ndef ${name}():\n    pass\n`).onlyAdds;
  expect([added('test_ten'), added('test_tax')]).toEqual([true, false]);
});
