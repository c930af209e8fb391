import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { baselineOf } from '../../orchestrator/checks/baseline.ts';
import { sourcesOf } from '../../orchestrator/checks/subject.ts';
import { testTrials } from '../../orchestrator/search/trials/test-trials.ts';
import { traceRepro } from '../../orchestrator/checks/trace.ts';
import { reproTrials } from '../../orchestrator/search/trials/trials.ts';
import { hasSandbox } from '../support/programs.ts';
import { repository, withRunners } from '../support/repository.ts';
import { openWorkspace, reproduce } from '../support/subject.ts';

const VITEST = 'node node_modules/vitest/vitest.mjs run';
const JEST = 'node node_modules/jest/bin/jest.js';
const MOCHA = 'node node_modules/mocha/bin/mocha.js --require ./test/support/rate.js';
/** Every project doubles a number with this, and each trial puts something else in its place. */
const BODY = 'return n * 2;';

/** Both kinds of trials for `command`, and what becomes of other bodies in `file`. */
async function open(files, command, tests = []) {
  const repo = withRunners(repository({ 'package.json': '{}', ...files }));
  const workspace = await openWorkspace(repo);
  onTestFinished(() => workspace.close());
  const subject = { ...(await reproduce(workspace, command)), baselineSeconds: 10 };
  subject.repro.tests = tests;
  const { tree } = subject;
  const baseline = baselineOf('suite', (await traceRepro(subject)).execution.receipt);
  async function endings(trials, file, bodies) {
    const start = fs.readFileSync(path.join(repo, file), 'utf8').indexOf(BODY);
    const edits = bodies.map((text) => [{ file, start, end: start + BODY.length, text }]);
    const guarded = await sourcesOf(workspace, tree, [file]);
    return trials.run({ label: 'edits', tree, trials: edits, guarded, experiment: true });
  }
  const statuses = async (...values) => (await endings(...values)).map(({ status }) => status);
  return { ofRepro: () => reproTrials(subject), ofTests: () => testTrials(subject, baseline), endings, statuses };
}

const SUITES = {
  vitest: {
    command: VITEST,
    file: 'src/double.ts',
    broken: 'test/double.test.ts > double > is broken',
    files: {
      'vitest.config.mjs': `export default { resolve: { alias: { '@': import.meta.dirname + '/src' } },
        test: { setupFiles: ['test/rate.ts'], clearMocks: true } };`,
      'src/double.ts': `import { Kind } from './kind.js';\nexport function double(n: number, kind = Kind.Plain): number { ${BODY} }`,
      'src/kind.ts': 'export enum Kind { Plain }',
      'test/rate.ts': 'globalThis.rate = 2;',
      'test/double.test.ts': `import { beforeEach, describe, expect, test, vi } from 'vitest';
        import { double } from '@/double';
        const spy = vi.fn(double);
        describe('double', () => {
          beforeEach(() => { vi.useFakeTimers(); return () => vi.useRealTimers(); });
          test('is broken', () => expect(double(0)).toBe(1));
          test.each([[1], [3]])('of %i', (n) => {
            setTimeout(spy, 60_000, n);
            vi.runAllTimers();
            expect(spy.mock.results).toEqual([{ type: 'return', value: n * rate }]);
          });
          test('announces', async () => { expect.assertions(1); if (double(5) === 10) await expect(Promise.resolve(1)).resolves.toBe(1); });
          test.skip('is skipped', () => expect(1).toBe(2));
        });`,
    },
  },
  jest: {
    command: JEST,
    file: 'src/double.js',
    broken: 'test/double.test.js > double > is broken',
    files: {
      'jest.config.js': "module.exports = { setupFilesAfterEnv: ['./test/rate.js'], clearMocks: true };",
      'src/double.js': `exports.double = (n) => { ${BODY} };`,
      'test/rate.js': 'globalThis.rate = 2;',
      'test/double.test.js': `const { double } = require('../src/double');
        const spy = jest.fn(double);
        describe('double', () => {
          afterEach(() => { jest.useRealTimers(); });
          test('is broken', () => expect(double(0)).toBe(1));
          test.each([{ n: 1 }, { n: 3 }])('of $n', ({ n }) => {
            jest.useFakeTimers();
            setTimeout(spy, 60_000, n);
            jest.runAllTimers();
            expect(spy.mock.results).toEqual([{ type: 'return', value: n * rate }]);
          });
          test('announces', (done) => { expect.assertions(1); if (double(5) === 10) expect(1).toBe(1); setTimeout(done, 5); });
          xit('is skipped', () => expect(1).toBe(2));
        });`,
    },
  },
  mocha: {
    command: MOCHA,
    file: 'src/double.js',
    broken: 'test/double.test.js > double > is broken',
    files: {
      'src/double.js': `exports.double = (n) => { ${BODY} };`,
      'test/support/rate.js': 'globalThis.rate = 2;',
      'test/double.test.js': `const assert = require('node:assert');
        const { double } = require('../src/double');
        describe('double', function () {
          this.timeout(60_000);
          before(function () { this.inputs = [1, 3, 5]; });
          it('is broken', () => assert.equal(double(0), 1));
          describe('of numbers', () => it('is even', function (done) {
            for (const n of this.inputs) assert.equal(double(n), n * rate);
            setTimeout(done, 5);
          }));
          it('skips itself', function () { this.skip(); });
        });`,
    },
  },
};

describe.skipIf(!hasSandbox())('trials', () => {
  test.each(Object.entries(SUITES))(
    'under %s share a process, and only the tests that count decide',
    async (_, suite) => {
      const { files, command, file, broken } = suite;
      const { ofRepro, ofTests, statuses } = await open(files, command, [broken]);
      const [repro, tests] = [await ofRepro(), await ofTests()];
      expect([repro.whyNotShared, tests.whyNotShared]).toEqual([undefined, undefined]);
      const bodies = [BODY, 'return 1;', 'return n * 2 || 1;', 'return n > 4 ? 0 : n * 2;', BODY];
      expect(await statuses(repro, file, bodies)).toEqual(['fail', 'pass', 'pass', 'fail', 'fail']);
      expect(await statuses(tests, file, bodies)).toEqual(['pass', 'fail', 'pass', 'fail', 'pass']);
    },
  );

  test.each([
    ['the tests mock or reload modules', {}, "jest.mock('../src/rate', () => 3);"],
    ['the real command does not load src/rate.js', { moduleNameMapper: { '/rate$': '<rootDir>/src/other.js' } }, ''],
  ])('are the real command when %s', async (whyNotShared, jest, head) => {
    const files = {
      'package.json': JSON.stringify({ jest }),
      'src/rate.js': 'module.exports = 2;',
      'src/other.js': 'module.exports = 3;',
      'src/double.js': `const rate = require('./rate');\nexports.double = (n) => { ${BODY} };`,
      'test/double.test.js': `${head}\ntest('triples', () => expect(require('../src/double').double(1)).toBe(3));`,
    };
    const { ofRepro, statuses } = await open(files, JEST);
    const trials = await ofRepro();
    expect(trials).toMatchObject({ isShared: false, whyNotShared });
    expect(await statuses(trials, 'src/double.js', ['return n * rate;'])).toEqual(['pass']);
  });

  test.each([
    ['is compiled', ''],
    ['awaits at its top level', 'await 0;'],
  ])('of an ES module that %s share a process', async (_, head) => {
    const files = {
      'double.mjs': `import { createRequire } from 'node:module';\nconst require = createRequire(import.meta.url);
        ${head}\nrequire('node:os');\nexport default (n) => { ${BODY} };`,
      'test/repro.mjs':
        "import assert from 'node:assert';\nimport double from '../double.mjs';\nassert.equal(double(1), 3);",
    };
    const { ofRepro, statuses } = await open(files, 'node test/repro.mjs');
    const trials = await ofRepro();
    expect(trials.whyNotShared).toBeUndefined();
    expect(await statuses(trials, 'double.mjs', ['return 3;', BODY])).toEqual(['pass', 'fail']);
  });

  test('do not fail for a stub that an earlier failure left', async () => {
    const files = {
      'double.js': `exports.double = (n) => { ${BODY} };`,
      'test/double.js': `const [assert, os] = [require('node:assert'), require('node:os')];
        it('doubles', () => {
          assert.equal(os.stubbed, undefined);
          os.stubbed = true;
          assert.equal(require('../double.js').double(2), 4);
          delete os.stubbed;
        });`,
    };
    const { ofTests, statuses } = await open(files, 'node node_modules/mocha/bin/mocha.js');
    const trials = await ofTests();
    expect(trials.whyNotShared).toBeUndefined();
    expect(await statuses(trials, 'double.js', ['return 1;', 'return n + n;'])).toEqual(['fail', 'pass']);
  });

  test('that are beyond the shared process get the real command', async () => {
    const files = {
      'double.mjs': `export let double = (n) => { ${BODY} };`,
      'test/repro.mjs':
        "import assert from 'node:assert';\nimport { double } from '../double.mjs';\nassert.equal(double(1), 3);",
    };
    const { ofRepro, statuses } = await open(files, 'node test/repro.mjs');
    const awaiting = (value) => `}; await 0; double = () => { return ${value};`;
    expect(await statuses(await ofRepro(), 'double.mjs', [awaiting(3), awaiting(4)])).toEqual(['pass', 'fail']);
  });

  test('skip the time that a check only waits, and end what would never end', async () => {
    const files = {
      'double.js': `exports.double = async (n) => {
        const sleep = (time) => new Promise((resolve) => setTimeout(resolve, time));
        for (let turn = 0; turn < n; turn++) { ${BODY} }
      };`,
      'test/repro.js': "require('../double.js').double(1).then((value) => require('node:assert').equal(value, 3));",
    };
    const { ofRepro, endings } = await open(files, 'node test/repro.js');
    // The process's uptime is the one clock that does not jump.
    const waits = `const [date, uptime] = [Date.now(), process.uptime()]; await sleep(1500);
      return Date.now() - date >= 1499 && Date.now() - date - 1000 * (process.uptime() - uptime) > 10 ? 3 : 0;`;
    const order = 'return Promise.race([sleep(1500).then(() => 0), sleep(100).then(() => sleep(100)).then(() => 3)]);';
    const endless = [
      'turn--;',
      'await sleep(3_600_000);',
      'const spin = () => Promise.resolve().then(spin); await spin();',
    ];
    expect(await endings(await ofRepro(), 'double.js', [waits, order, ...endless, 'return 3;'])).toMatchObject([
      { status: 'pass' },
      { status: 'pass' },
      { status: 'fail', message: 'Error: This loop does not end.' },
      { status: 'hang', message: 'The check did not end.' },
      { status: 'hang', message: 'The check did not end.' },
      { status: 'pass' },
    ]);
  });
});
