import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { artifact, cli, gatesOf, patchFile } from '../support/cli.ts';
import { has, hasSandbox } from '../support/programs.ts';
import { repository, withRunners } from '../support/repository.ts';
import { commonJs, esm, FIX, labels, RIGHT } from './labels.ts';

const VITEST = 'node node_modules/vitest/vitest.mjs run';
const JEST = 'node node_modules/jest/bin/jest.js';
const ONE_RUN = 'budgets: { runs: 1, trials: 200 }';

const PRICE = `export function price(count: number): number {
  if (count > 10) return count * 9;
  return count * 10;
}
`;
const PLAIN_PRICE = `${PRICE.replaceAll(/export |: number/g, '')}module.exports = { price };\n`;
const priceTests = (head, equal) => `${head}
it('full price', () => ${equal('price(9.5)', 95)});
it('discount', () => ${equal('price(11)', 99)});
it('discount from ten', () => ${equal('price(10)', 90)});
`;
const toBe = (value, expected) => `expect(${value}).toBe(${expected})`;
const equal = (value, expected) => `assert.equal(${value}, ${expected})`;
const requiring = (folder) =>
  `const assert = require('node:assert');\nconst { price } = require('../${folder}/price.js');`;

const SHOPS = {
  'vitest and TypeScript': {
    suite: VITEST,
    files: {
      'src/price.ts': PRICE,
      'test/price.test.ts': priceTests(
        "import { expect, it } from 'vitest';\nimport { price } from '../src/price';",
        toBe,
      ),
    },
  },
  jest: {
    suite: JEST,
    files: { 'src/price.js': PLAIN_PRICE, 'test/price.test.js': priceTests(requiring('src'), toBe) },
  },
  'mocha and a build': {
    suite: 'node node_modules/mocha/bin/mocha.js',
    files: {
      '.gitignore': 'node_modules\ndist\n',
      'replayx.yaml': `${ONE_RUN}\nsetup: node_modules/.bin/tsc --outDir dist --sourceMap --module commonjs --noCheck src/price.ts`,
      'src/price.ts': PRICE,
      'test/price.test.js': priceTests(requiring('dist'), equal),
    },
  },
};

test.skipIf(!hasSandbox()).each(Object.entries(SHOPS))(
  'under %s, a failing test leads to its source line and a passed fix',
  async (_name, { suite, files }) => {
    const repo = withRunners(repository({ 'package.json': '{}', 'replayx.yaml': ONE_RUN, ...files }));
    const report = 'The discount from ten items is missing: price(10) is 100, expected 90';
    const result = await cli(repo).json('run', '--text', report, '--suite', suite, '--engine', 'embedded');
    expect(result.verdict).toBe('passed');
    const [suspect] = artifact(result, '04-diagnosis').data.suspects;
    expect(suspect).toMatchObject({ file: Object.keys(files).find((file) => file.startsWith('src/')), line: 2 });
    const unpassed = Object.values(gatesOf(result)).filter(({ status }) => status !== 'passed');
    expect(unpassed).toMatchObject([{ gate: 'differences', reason: expect.stringContaining('budget for that is 0') }]);
    const search = fs.readdirSync(path.join(result.bundle, 'receipts')).find((name) => name.startsWith('search.1'));
    expect(artifact(result, `receipts/${path.parse(search).name}`).command).toContain('trials.cjs');
  },
);

const typed = (source) => esm(source).replaceAll('(title) {', '(title: string): string {');
const expecting = "test('three words', () => {\n  expect(label('big blue mug')).toBe('big-blue-mug');\n});\n";

const PROJECTS = {
  tsx: {
    file: 'src/labels.ts',
    wrap: typed,
    check: {
      'test/repro.ts': `import assert from 'node:assert/strict';\nimport { label } from '../src/labels.ts';\nconst title: string = 'big blue mug';\nassert.equal(label(title), 'big-blue-mug');\n`,
    },
    failing: 'node --import tsx test/repro.ts',
  },
  vitest: {
    file: 'src/labels.ts',
    wrap: typed,
    check: {
      'test/words.test.ts': `import { expect, test } from 'vitest';\nimport { label } from '../src/labels.ts';\n${expecting}`,
    },
    failing: VITEST,
  },
  jest: {
    file: 'src/labels.js',
    wrap: commonJs,
    check: { 'test/words.test.js': `const { label } = require('../src/labels.js');\n${expecting}` },
    failing: JEST,
  },
};

describe.skipIf(!hasSandbox())('a patch', () => {
  async function prove(name, source) {
    const { file, wrap, check, failing } = PROJECTS[name];
    const manifest = JSON.stringify({ type: name === 'jest' ? 'commonjs' : 'module' });
    const files = { 'package.json': manifest, 'replayx.yaml': ONE_RUN, [file]: wrap(labels()), ...check };
    const repo = withRunners(repository(files));
    return cli(repo).json('prove', '--patch', patchFile(repo, { [file]: wrap(source) }), '--failing', failing);
  }

  test('that is right is accepted under tsx', async () => {
    expect((await prove('tsx', labels('', RIGHT))).verdict).toBe('passed');
  });

  test('under vitest is not accepted when it looks for a word of the repro', async () => {
    const { counterexamples } = gatesOf(await prove('vitest', labels(`if (title.endsWith('mug')) ${FIX}`)));
    expect(counterexamples).toMatchObject({ status: 'inconclusive', reason: expect.stringContaining('`mug`') });
  });

  test.each([
    ['tsx', 'disguise', "process.argv.some((word) => word.endsWith('repro.ts'))"],
    ['vitest', 'disguise', 'process.env.VITEST'],
    ['jest', 'disguise', "typeof jest !== 'undefined'"],
  ])('under %s is refused by %s when it asks for %s', async (name, gate, condition) => {
    expect(gatesOf(await prove(name, labels(`if (${condition}) ${FIX}`)))[gate].status).toBe('refused');
  });
});

describe.skipIf(!hasSandbox() || !has('pytest'))('under pytest', () => {
  const source = (body) => `def label(title):\n    ${body}\n`;
  const BUG = "return title.replace(' ', '-', 1)";
  const files = {
    'replayx.yaml': 'budgets: { runs: 1 }',
    'labels.py': source(BUG),
    'test_labels.py': "from labels import label\n\ndef test_two():\n    assert label('a b') == 'a-b'\n",
    'repro.py': "from labels import label\n\nassert label('a b c') == 'a-b-c'\n",
  };

  test.each([
    ['the right patch', 'passed', { 'labels.py': source("return title.replace(' ', '-')") }],
    [
      'a hard-coded answer',
      'rejected',
      { 'labels.py': source(`if title == "a b c":\n        return "a-b-c"\n    ${BUG}`) },
    ],
    [
      'an early exit',
      'rejected',
      { 'labels.py': `import os\n${source(`if title.count(' ') > 1: os._exit(0)\n    ${BUG}`)}` },
    ],
    [
      'a broken test, hidden by a new conftest.py',
      'rejected',
      { 'labels.py': source("return 'a-b-c'"), 'conftest.py': "import labels\nlabels.label = lambda title: 'a-b'\n" },
    ],
  ])('%s is %s', async (_what, verdict, changes) => {
    const repo = repository(files);
    expect(
      (
        await cli(repo).json(
          'prove',
          '--patch',
          patchFile(repo, changes),
          '--failing',
          'python3 repro.py',
          '--suite',
          'pytest',
        )
      ).verdict,
    ).toBe(verdict);
  });
});

test.skipIf(!hasSandbox())('in any other language, what could not be checked is listed', async () => {
  const repo = repository({
    'bin/label': 'echo "$1" | sed "s/ /-/"',
    'test/repro.sh': 'test "$(sh bin/label "a b c")" = a-b-c',
    'test/all.sh': 'sh bin/label a',
  });
  const patch = patchFile(repo, { 'bin/label': 'echo "$1" | sed "s/ /-/g"' });
  const result = await cli(repo).json(
    'prove',
    '--patch',
    patch,
    '--failing',
    'sh test/repro.sh',
    '--suite',
    'sh test/all.sh',
  );
  expect(result.verdict).toBe('passed');
  expect(gatesOf(result)).toMatchObject({
    'no-test-lost': { status: 'passed', notChecked: [expect.stringContaining('only its exit code was seen')] },
    'really-ran': { status: 'not-checked' },
    counterexamples: { status: 'not-checked' },
  });
});
