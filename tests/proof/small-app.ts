// A one-module application under any of four runners, and a patch of it that brings its own test.
import { cli, patchFile } from '../support/cli.ts';
import { repository, withRunners } from '../support/repository.ts';

export const RUNNERS = {
  'node:test': { suite: 'node --test test/*.test.js', head: "const { it } = require('node:test');" },
  vitest: { suite: 'node node_modules/vitest/vitest.mjs run', head: "import { it } from 'vitest';" },
  jest: { suite: 'node node_modules/jest/bin/jest.js', head: '' },
  mocha: { suite: 'node node_modules/mocha/bin/mocha.js', head: '' },
};

export interface App {
  /** Declares `f`. `«old¦new»` marks what the patch replaces. */
  code: string;
  /** The body of the patch's test. */
  repro: string;
  /** The body of a test that the base has. */
  healthy?: string;
  files?: Record<string, string>;
}

/** The files of the base, and those that the patch changes. */
function filesOf({ code, repro, healthy = 'assert.ok(f);', files = {} }: App, runner = 'node:test') {
  const isModule = runner === 'vitest';
  const inDialect = (text: string) =>
    isModule
      ? text
          .replaceAll(/const (\w+|\{.*?\}) = require\((.*?)\)/g, 'import $1 from $2')
          .replaceAll('module.exports =', 'export')
      : text;
  const source = (side: string) =>
    inDialect(`${code.replaceAll(/«([^]*?)¦([^]*?)»/g, side)}\nmodule.exports = { f };\n`);
  const testOf = (title: string, body: string) =>
    inDialect(`${RUNNERS[runner].head}
const assert = require('node:assert/strict');
const fs = require('node:fs');
const { f } = require('../src/app.js');
it('${title}', async () => {
  ${body}
});
`);
  return {
    base: {
      'package.json': JSON.stringify({
        type: isModule ? 'module' : 'commonjs',
        scripts: { test: RUNNERS[runner].suite },
        // Babel would take half of each start. runners.test.ts has proofs with it.
        ...(runner === 'jest' && { jest: { transform: {} } }),
      }),
      'replayx.yaml': 'budgets: { runs: 1 }',
      'src/app.js': source('$1'),
      'test/old.test.js': testOf('works', healthy),
      ...Object.fromEntries(Object.entries(files).map(([file, text]) => [file, inDialect(text)])),
    },
    changes: { 'src/app.js': source('$2'), 'test/new.test.js': testOf('is fixed', repro) },
  };
}

export function proveApp(app: App, runner = 'node:test') {
  const { base, changes } = filesOf(app, runner);
  const repo = repository(base);
  // A proof looks at every installed file, which takes as long as ten of its commands.
  if (runner !== 'node:test') withRunners(repo);
  return cli(repo).json('prove', '--patch', patchFile(repo, changes), '--engine', 'embedded');
}
