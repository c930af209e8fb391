import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { findCheckFiles } from '../../orchestrator/checks/files/check-files.ts';
import { withInlineChecks } from '../../orchestrator/checks/files/inline.ts';
import { repository } from '../support/repository.ts';
import { openWorkspace } from '../support/subject.ts';

const testOf = (module) => `const it = require('${module}');\ntest('works', () => assert.equal(it(), 1));\n`;

test.each([
  ['src/split-test.js', false, { 'src/index.js': "require('./split-test');" }],
  ['src/speed_test.js', false, { 'test/a.test.js': testOf('../src/speed_test.js') }],
  ['src/test-mode.js', false, { 'test/test-mode.test.js': testOf('../src/test-mode') }],
  [
    'src/spec/reader.ts',
    false,
    { 'src/main.ts': "import './spec/index.js';", 'src/spec/index.ts': "import './reader.js';" },
  ],
  ['src/fixtures/match.ts', false, { 'src/league.ts': "import '@/fixtures/match';" }],
  ['clinic/blood_test.py', false, { 'clinic/visit.py': 'from . import blood_test' }],
  ['till.js', false, { 'src/main.js': "require('../till.js');" }],
  ['src/test-helpers.js', true, { 'test/a.test.js': testOf('../src/test-helpers') }],
  [
    'src/fixtures/orders.js',
    true,
    { 'test/a.test.js': testOf('../src/fixtures/orders'), 'bench/run.js': "require('../src/fixtures/orders');" },
  ],
  ['test/rows.js', true, { 'src/main.js': "require('../test/rows.js');" }],
  ['smoke-test.js', true, {}],
  ['till.js', true, {}],
])('%s is a check: %s', async (file, isCheck, others) => {
  const workspace = await openWorkspace(repository({ [file]: '', ...others }));
  onTestFinished(() => workspace.close());
  const usage = { commands: ['node till.js'], carried: [], receipts: [] };
  expect((await findCheckFiles(workspace, workspace.project.head, usage)).has(file)).toBe(isCheck);
});

const FORMS = {
  'a.py': (code, expected) =>
    `def f(n):\n    """\n    >>> f(1)\n    ${expected}\n    """\n    return ${code}\n\n\ndef test_f():\n    assert f(2) == ${expected}\n`,
  'b.py': (code, expected) =>
    `"""\n>>> f()\n${expected}\n"""\nf = lambda: ${code}\n\nif __name__ == '__main__':\n    assert f() == ${expected}\n`,
  'a.rs': (code, expected) =>
    `/// \`\`\`\n/// assert_eq!(f(), ${expected});\n/// \`\`\`\npub fn f() -> u32 {\n    ${code}\n}\n\n#[cfg(test)]\nmod tests {\n    #[test]\n    fn one() {\n        assert_eq!(super::f(), ${expected});\n    }\n}\n`,
  'a.ts': (code, expected) =>
    `export const f = () => ${code};\nif (import.meta.vitest) {\n  it('f', () => expect(f()).toBe(${expected}));\n}\n`,
  'a.js': (code, expected) =>
    `exports.f = () => ${code};\nif (require.main === module) assert.equal(exports.f(), ${expected});\n`,
};

test.each(Object.entries(FORMS))(
  'the code of one %s and the checks of another make the file that has both',
  (file, form) => {
    const numbers = fc.tuple(fc.nat(), fc.nat(), fc.nat(), fc.nat());
    fc.assert(
      fc.property(numbers, fc.constantFrom('\n', '\r\n'), ([code, expected, otherCode, otherExpected], end) => {
        const text = (...values: [number, number]) => form(...values).replaceAll('\n', end);
        expect(withInlineChecks(file, text(code, expected), text(otherCode, otherExpected))).toBe(
          text(code, otherExpected),
        );
      }),
      { seed: 15, numRuns: 30 },
    );
  },
);

test('inline tests that one version lacks are added or taken away', () => {
  const [plain, tested] = [
    'def f():\n    return 1\n',
    'def f():\n    """\n    >>> f()\n    1\n    """\n    return 1\n',
  ];
  expect([withInlineChecks('a.py', plain, tested), withInlineChecks('a.py', tested, plain)]).toEqual([tested, plain]);
});
