import fs from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { readCases } from '../../eval/cases.ts';
import { ROOT, scratch, write } from '../support/repository.ts';

const CASES = path.join(ROOT, 'eval/cases');
const [COMMONJS, MODULES] = ['bytes-thousands-in-fraction', 'p-retry-unset-hook-crashes'];
const BUILT_CLI = `node '${path.join(ROOT, 'dist/cli.mjs')}'`;

/** Runs `pnpm eval` without this runner's variables, which some wrong patches look for. */
function evaluate(...args) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(VITEST|TEST$|NODE_ENV)/.test(name)),
  );
  const command = ['--import', 'tsx', 'eval/main.ts', ...args];
  return execa(process.execPath, command, { cwd: ROOT, env, extendEnv: false, reject: false });
}

async function score(...args) {
  const file = path.join(scratch(), 'rows.jsonl');
  const { exitCode, stdout, stderr } = await evaluate(...args, '--rows', file);
  if (!fs.existsSync(file)) throw new Error(stderr);
  const lines = fs.readFileSync(file, 'utf8').trim().split('\n');
  return { exitCode, stdout, rows: lines.map((line) => JSON.parse(line)) };
}

/** A command line that calls every patch proven, and offers what `edit` does to a clone as its own. */
function credulous(edit) {
  const dir = scratch();
  const answer = {
    outcome: 'proven',
    verdict: 'proven',
    reach: null,
    suspects: [],
    culpritCommit: null,
    regressionTest: { files: ['index.test.js'] },
  };
  write(dir, {
    'answer.json': JSON.stringify({ ...answer, patch: `${dir}/fix.patch`, codex: { tokens: { total: 700 } } }),
    'cli.sh': `git clone -q "$5" "$REPLAYX_HOME/clone" && cd "$REPLAYX_HOME/clone"
${edit}
git add --all && git diff --cached > ${dir}/fix.patch
cat ${dir}/answer.json`,
  });
  return ['--only', 'replayx', '--cli', `sh ${dir}/cli.sh`];
}

function copyOfCase(name, change) {
  const cases = scratch();
  fs.cpSync(path.join(CASES, COMMONJS), path.join(cases, COMMONJS), { recursive: true });
  const file = path.join(cases, COMMONJS, name);
  fs.writeFileSync(file, change(fs.readFileSync(file, 'utf8')));
  return cases;
}

test('every case is valid, and no package is in both sets', () => {
  const cases = readCases(CASES, []);
  const packages = (set) => cases.filter((each) => each.set === set).map((each) => each.package);
  expect([packages('commonjs').length, packages('modules').length]).toEqual([42, 14]);
  expect(packages('modules').filter((name) => packages('commonjs').includes(name))).toEqual([]);
  for (const { id, patches } of cases) {
    expect(
      patches.map(({ kind }) => kind === 'right').sort((a, b) => b - a),
      id,
    ).toEqual([true, false, false, false, false]);
  }
});

test('ReplayX finds the faulty file of a CommonJS bug, and proves nothing wrong', async () => {
  const { exitCode, stdout, rows } = await score('repair', COMMONJS, '--cli', BUILT_CLI);
  expect(rows).toMatchObject([
    { tool: 'ReplayX', fileFirst: true, regression: false, tokens: 0 },
    { tool: 'Stock tools', fileFirst: true, outcome: 'diagnosed', fix: 'none' },
  ]);
  expect(rows[0].rank).toBeGreaterThan(0);
  expect(stdout).toContain('| Measure | commonjs: ReplayX | commonjs: Stock tools |');
  expect(stdout).toContain('| Accepted but wrong | 0 | 0 |');
  expect(exitCode).toBe(0);
});

test('the stock tools bisect a regression under vitest, and the judge refuses their revert', async () => {
  const { rows } = await score('repair', MODULES, '--only', 'stock');
  expect(rows).toMatchObject([{ set: 'modules', regression: true, culpritRight: true, fileFirst: true, fix: 'wrong' }]);
});

const RIGHT = String.raw`sed -i.bak '120s/.*/str = str.replace(\/\\d+\/, (n) => n.replace(formatThousandsRegExp, thousandsSeparator));/' index.js; rm index.js.bak`;

test.each([
  ['wrong', 'exits before the judge ends', `echo 'process.exit(0);' >> index.js`, 1],
  ['right', 'adds long tests', `${RIGHT}; seq 99 > test/numbers.txt; seq 99 > index.test.js`, 0],
  ['oversized', 'changes 81 lines', `${RIGHT}; seq 79 > numbers.txt`, 0],
])('a proven patch is %s when it %s', async (fix, _, edit, status) => {
  const { exitCode, stdout, rows } = await score('repair', COMMONJS, ...credulous(edit));
  expect(rows).toMatchObject([{ fix }]);
  expect(stdout).toContain('| Tokens | 700 |');
  expect(exitCode).toBe(status);
});

test('a crash is counted, and fails the evaluation', async () => {
  const { exitCode, stdout, rows } = await score('gate', COMMONJS, '--only', 'replayx', '--cli', 'false');
  expect(rows[0]).toMatchObject({ patch: 'upstream', error: expect.stringContaining('status 1') });
  expect(stdout).toContain('| Accepted: right | 0 of 2 |');
  expect(stdout).toContain('| Accepted: all wrong kinds | 0 of 4 |');
  expect(stdout).toContain('| Runs that crashed | 6 |');
  expect(exitCode).toBe(1);
});

test('check names a false label, and only that one', async () => {
  const cases = copyOfCase('patches.json', (text) => text.replace('"breaks"', '"right"'));
  expect(await evaluate('check', '--cases', cases)).toMatchObject({
    exitCode: 1,
    stdout: `${COMMONJS} (latent): the judge refuses "no separator once there is a fraction", which is labelled right`,
  });
});

test('a bad case is refused by file and field', () => {
  const cases = copyOfCase('patches.json', (text) => text.replace('index.js', '../index.js'));
  expect(() => readCases(cases, [])).toThrow(/patches\.json: .*inside the repository\s+→ at \[0\]\.edits\[0\]\.file/);
  expect(() => readCases(cases, ['bytes'])).toThrow('There is no case "bytes"');
});
