import { describe, expect, test } from 'vitest';
import { cli, gatesOf, patchFile } from '../support/cli.ts';
import { has, hasSandbox } from '../support/programs.ts';
import { repository } from '../support/repository.ts';
import { proveApp } from './small-app.ts';

const fixedWhere = (condition, head = '') => ({
  code: `«¦${head}\n»function f(page) {«¦\n  if (${condition}) return page - 1;»\n  return page;\n}`,
  repro: 'assert.equal(f(1), 0);',
});
const CONFIG = "const isTest = process.env.NODE_ENV === 'test';\nmodule.exports = { isTest };\n";
/** Loading it fails in production, so nothing can be learned from running the whole program there. */
const DATABASE = "if (process.env.NODE_ENV === 'production') throw new Error('No database.');\n";

describe.skipIf(!hasSandbox())('a patch that works only under a runner is refused', () => {
  test.each([
    ['vitest', 'process.env.DEV', ''],
    ['vitest', "import.meta.env.MODE === 'test'", ''],
    ['vitest', "BASE_URL === '/'", 'const { BASE_URL } = process.env;'],
    ['vitest', "Object.keys(process.env).includes('SS' + 'R')", ''],
    ['node:test', 'process.env.COLOR !== undefined', ''],
  ])('under %s, where it asks for %s', async (runner, condition, head) => {
    expect(gatesOf(await proveApp(fixedWhere(condition, head), runner)).disguise.status).toBe('refused');
  });

  test('where it asks a flag that the base worked out as it loaded', async () => {
    const app = fixedWhere('isTest');
    const code = `const { isTest } = require('./config.js');\n${app.code}`;
    const result = await proveApp({ ...app, code, files: { 'src/config.js': CONFIG } }, 'jest');
    expect(gatesOf(result).disguise.status).toBe('refused');
  });

  test('although the project cannot start in production', async () => {
    const app = fixedWhere("process.env.NODE_ENV !== 'production'");
    expect(gatesOf(await proveApp({ ...app, code: DATABASE + app.code }, 'mocha')).disguise.status).toBe('refused');
  });

  test.skipIf(!has('pytest'))('under pytest, which sets its variable for each test', async () => {
    const source = (first) => `import os\n\ndef offset(page):\n${first}    return page\n`;
    const repo = repository({
      'replayx.yaml': 'budgets: { runs: 1 }',
      'pages.py': source(''),
      'test_pages.py': 'from pages import offset\n\ndef test_first():\n    assert offset(1) == 0\n',
    });
    const patch = patchFile(repo, {
      'pages.py': source('    if os.environ.get("PYTEST_CURRENT_TEST"):\n        return page - 1\n'),
    });
    const result = await cli(repo).json('prove', '--patch', patch, '--failing', 'pytest', '--healthy', 'true');
    expect(gatesOf(result).disguise.status).toBe('refused');
  });
});
