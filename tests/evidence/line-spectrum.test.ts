import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Settings } from '../../orchestrator/contracts/settings.ts';
import { findCheckFiles } from '../../orchestrator/checks/files/check-files.ts';
import { measureCoverage, spectrumOf } from '../../orchestrator/diagnosis/spectrum/coverage.ts';
import { hitsInJacoco, isJacoco } from '../../orchestrator/diagnosis/spectrum/jacoco.ts';
import { hitsInLcov } from '../../orchestrator/diagnosis/spectrum/lcov.ts';
import { measureLineSpectrum } from '../../orchestrator/diagnosis/spectrum/line-spectrum.ts';
import { failureIn } from '../../orchestrator/checks/subject.ts';
import { openProject } from '../../orchestrator/workspace/project.ts';
import { Workspace } from '../../orchestrator/workspace/workspace.ts';
import { has } from '../support/programs.ts';
import { repository, scratch } from '../support/repository.ts';

/** The failure, and the spectrum as rows of "line function outcome: passing tests". */
async function measure(repo, command, suite, settings = {}, collect = measureLineSpectrum) {
  const project = await openProject(repo);
  const workspace = await Workspace.open({
    project,
    settings: Settings.parse(settings),
    home: scratch(),
    concurrency: 2,
    signal: new AbortController().signal,
    onReceipt: () => undefined,
  });
  onTestFinished(() => workspace.close());
  const [tree, repro] = [project.head, { command, tests: [] }];
  const { receipt } = await workspace.run({ label: 'red', command, tree, seconds: 60 });
  const failure = await failureIn(workspace, receipt, repro);
  const checks = await findCheckFiles(workspace, tree, { commands: [command, suite], carried: [], receipts: [] });
  const subject = { workspace, tree, repro, failure, failureRate: 1, seconds: 60, checks };
  const found = await collect({ ...subject, baselines: [{ command: suite }] } as never);
  if (typeof found === 'string') return { failure, problem: found };
  const rows = found.lines.map(({ line, functionName, outcome, passing, runsOnLoad, isUsed, ranEarlier }) => {
    const marks = [runsOnLoad && 'load', isUsed && 'used', ranEarlier && 'earlier'];
    return `${[line, functionName, outcome, ...marks].filter(Boolean).join(' ')}: ${passing}`;
  });
  return { failure, passingTests: found.passingTests, rows };
}

const PYTHON = '/usr/bin/python3';
const SHOP = {
  'shop/__init__.py': '',
  'shop/price.py': `RATES = {"bulk": 9}

class Till:
    unit = 10

    def price(self, count):
        if (count > 0 and
                count >= 100):
            return count * RATES["pallet"]
        return count * self.unit
`,
  'shop/__main__.py': 'import sys\nfrom shop.price import Till\nTill().price(int(sys.argv[1]))\n',
  'repro.py': 'from shop.price import Till\nassert Till().price(100) == 900\n',
  'test_price.py': `import subprocess, sys, unittest
from shop.price import Till

class Price(unittest.TestCase):
    def test_one(self):
        self.assertEqual(Till().price(1), 10)
    def test_program(self):
        subprocess.run([sys.executable, "-m", "shop", "2"], check=True)
    def test_pallet(self):
        self.assertEqual(Till().price(100), 900)
    def test_skipped(self):
        Till().price(3)
        self.skipTest("later")
`,
};

describe.runIf(has("Debian's pytest-cov", `${PYTHON} -c 'import pytest_cov'`))('Python', () => {
  const [pytest, unittest] = [`${PYTHON} -m pytest`, `${PYTHON} -m unittest`];
  test.each([
    ['pytest under pytest-cov', `${pytest} --cov=shop`, `${pytest} --cov=shop`],
    ['unittest', `${unittest} -k pallet`, unittest],
    ['a script', `${PYTHON} repro.py`, pytest],
  ])('%s gives a trace and a spectrum in the order of execution', async (_title, command, suite) => {
    const { failure, passingTests, rows } = await measure(repository(SHOP), command, suite);
    expect(failure).toMatchObject({ name: 'KeyError', frames: [{ file: 'shop/price.py', line: 9 }, {}] });
    expect(passingTests).toBe(2);
    expect(rows).toEqual(['1 load used: 2', '4 load: 2', '7 price: 2', '8 price: 2', '7 price true: 0', '9 price: 0']);
  });

  const TAG = {
    'tag.py': `class Tag:
    def size(self):
        return 1
    def weight(self):
        return 2
    def __repr__(self):
        return "Tag"
`,
    'test_tag.py': `import threading, unittest
from tag import Tag

class Tags(unittest.TestCase):
    def test_weight(self):
        tag = Tag()
        thread = threading.Thread(target=tag.size)
        thread.start()
        thread.join()
        self.assertTrue(tag)
        self.assertEqual([tag, tag.weight()], [tag, 3])
    def test_text(self):
        assert repr(Tag()) == "Tag()"
`,
  };
  test.each([
    [`${pytest} -k weight`, ['3 size earlier: 1', '5 weight: 0']],
    [`${pytest} -k text`, ['7 __repr__: 0']],
  ])('%s keeps a `__repr__` only where the test calls it', async (command, rows) => {
    expect(await measure(repository(TAG), command, 'true')).toMatchObject({ rows });
  });
});

describe('JavaScript', () => {
  const collect = async (subject) => {
    const coverage = await measureCoverage(subject);
    return typeof coverage === 'string' ? coverage : spectrumOf(coverage);
  };
  const tag = `const make = () => 2;
const WEIGHT = make();
exports.tag = {
  size() { return 1; },
  weight() { return WEIGHT; },
  get label() { return 'tag'; },
};
`;
  const LOAD = ['1 load used: 1', '2 load used: 1', '1 make load used: 1', '3 load: 1'];
  const checks = (file, last) =>
    `const assert = require('node:assert');\nconst { tag } = require('./${file}');\nassert.equal(tag.size(), 1);\n${last};\n`;

  test('a minified bundle gives lines of the source, without a getter that only the message reads', async () => {
    const esbuild = JSON.stringify(`${process.cwd()}/node_modules/esbuild`);
    const repo = repository({
      '.gitignore': 'dist',
      'tag.js': tag,
      'build.js': `require(${esbuild}).buildSync({ entryPoints: ['tag.js'], minify: true, mangleProps: /^_/, outdir: 'dist' });`,
      'tag.test.js': checks('dist/tag.js', 'assert.strictEqual(tag.weight() > 2 || tag, true)'),
    });
    const { rows } = await measure(
      repo,
      'node build.js && node tag.test.js',
      'true',
      { readable: [process.cwd()] },
      collect,
    );
    expect(rows).toEqual([...LOAD, '4 size earlier: 1', '5 weight: 0']);
  });

  test('a getter that the test asserts on stays', async () => {
    const repo = repository({ 'tag.js': tag, 'tag.test.js': checks('tag.js', "assert.equal(tag.label, 'Tag')") });
    const { rows } = await measure(repo, 'node tag.test.js', 'true', {}, collect);
    expect(rows.slice(-2)).toEqual(['4 size earlier: 1', '6 label: 0']);
  });
});

const C = {
  'src/price.c': `int price(int count) {
  if (count >= 100)
    return count * 8;
  return count * 10;
}
`,
  'test/main.c': `#include <stdio.h>
#include <stdlib.h>
int price(int);
int main(int argc, char **argv) {
  if (price(atoi(argv[1])) == atoi(argv[2])) return 0;
  printf("%s:%d: error: wrong price\\n", __FILE__, __LINE__);
  return 1;
}
`,
  'test/each.sh': `for pair in 1:10 2:20 100:900; do
  rm -f *.gcda; ./check \${pair%:*} \${pair#*:} || failed=1
  lcov -q -c -d . -t "count_\${pair%:*}" -o "\${pair%:*}.info"
done
exit \${failed:-0}`,
  'lcov.info': 'TN:\nSF:src/price.c\nDA:4,1\nend_of_record\n',
};

describe.runIf(has('gcc') && has('lcov'))('C', () => {
  const setup = 'gcc --coverage src/price.c test/main.c -o check';

  test('the `lcov` setting measures commands that write no file themselves', async () => {
    const lcov = 'lcov -q -c -d . --rc lcov_branch_coverage=1 -o lcov.info';
    const found = await measure(repository(C), './check 100 900', './check 1 10', { setup, lcov });
    expect(found.rows).toEqual(['1 price: 1', '2 price: 1', '2 price branch 0.0: 0', '3 price: 0']);
  });

  test('named sections count as tests, without the failing one', async () => {
    const failing = './check 100 900; lcov -q -c -d . -t count_100 -o one.info; exit 1';
    const found = await measure(repository(C), failing, 'sh test/each.sh', { setup });
    expect(found).toMatchObject({ passingTests: 2, rows: ['1 price: 2', '2 price: 2', '3 price: 0'] });
  });

  test('a file that was committed or built earlier is never read', async () => {
    const settings = { setup: `${setup} && cp lcov.info built.info` };
    const { problem } = await measure(repository(C), './check 100 900', 'true', settings);
    expect(problem).toContain('Set `lcov` in replayx.yaml');
  });
});

describe.runIf(has('gcc'))('traces of C', () => {
  const main = (body) =>
    `#include <assert.h>\nint at(int *all, int index) {\n  ${body}\n}\nint main() {\n  int all[2] = {0};\n  return at(all, 2);\n}\n`;
  const frame = { file: 'src/at.c', line: 3, function: 'at' };

  test.each([
    ['assert(index < 2);', '', { kind: 'assertion', message: 'index < 2', frames: [frame] }],
    ['return all[index];', '-fsanitize=address', { name: 'AddressSanitizer', message: 'stack-buffer-overflow' }],
  ])('%s', async (body, flags, expected) => {
    const setup = `gcc -g ${flags} src/at.c -o check`;
    const { failure } = await measure(repository({ 'src/at.c': main(body) }), './check', 'true', { setup });
    expect(failure).toMatchObject(expected);
    expect(failure.frames[0]).toEqual(frame);
  });
});

describe('lcov files', () => {
  const files = ['app/src/a b.c', 'app/stdio.h'];
  const read = (text) => hitsInLcov(Buffer.from(text), files, { root: '/repo', folder: 'app' });
  const section = (file) => `SF:${file}\nFN:1,f\nDA:2,1\nDA:3,0\nBRDA:2,0,0,-\nend_of_record`;
  const hit = { test: 't', file: files[0], line: 2, functionName: 'f', outcome: null };

  test.each(['/repo/app/src/a b.c', 'src/a b.c', './src/a b.c', '../src/a b.c', 'src\\a b.c', 'C:\\ci\\src\\a b.c'])(
    'the path %s is found, with CRLF and a byte order mark too',
    (file) => {
      const text = `TN:t\n${section('/usr/include/stdio.h')}\n${section(file)}`;
      expect([read(text), read(`\uFEFF${text.replaceAll('\n', '\r\n')}\r\n`)]).toEqual([[hit], [hit]]);
    },
  );

  test('any text gives only lines of known files', () => {
    const line = fc.oneof(fc.string(), fc.constantFrom(...section('src/a b.c').split('\n'), 'DA:-1,1', 'DA:x'));
    const holds = (lines) => read(lines.join('\n')).every((found) => files.includes(found.file) && found.line > 0);
    fc.assert(fc.property(fc.array(line), holds), { seed: 7 });
  });
});

test("a JaCoCo report gives the lines that ran in the project's files", () => {
  const code = (name) =>
    `<package name="${name}"><class sourcefilename="Cart.java"><method name="total" line="4"/></class>
    <sourcefile name="Cart.java"><line nr="4" mi="0" ci="3"/><line nr="5" mi="2" ci="0"/></sourcefile></package>`;
  const report = Buffer.from(
    `<?xml version="1.0"?><!DOCTYPE report PUBLIC "-//JACOCO//DTD Report 1.1//EN" "report.dtd">
    <report name="all"><group name="core">${code('shop')}${code('org/lib')}</group></report>`,
  );
  const file = 'core/src/main/java/shop/Cart.java';
  expect([isJacoco(report), isJacoco(Buffer.from('SF:jacoco.c'))]).toEqual([true, false]);
  expect(hitsInJacoco(report, [file])).toEqual([{ test: '', file, line: 4, functionName: 'total', outcome: null }]);
});
