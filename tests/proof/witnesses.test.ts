import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli, patchFile } from '../support/cli.ts';
import { hasSandbox } from '../support/programs.ts';
import { git, repository } from '../support/repository.ts';
import { COMMANDS, commonJs, FIX, labels, LABELS, REPRO } from './labels.ts';

const code = (first, more = {}) => ({ 'src/labels.js': commonJs(labels(first, more)) });
const within = (folder, files) =>
  Object.fromEntries(Object.entries<string>(files).map(([file, text]) => [path.join(folder, file), text]));
const withCrLf = (files) =>
  Object.fromEntries(Object.entries<string>(files).map(([file, text]) => [file, text.replaceAll('\n', '\r\n')]));
const BY_PATTERN = code(`if (/^b.g /.test(title)) ${FIX}`);
const INLINE = `node -e "assert.equal(require('./src/labels.js').label('big  mug'), 'big--mug')" # two  blanks`;

interface Case {
  folder?: string;
  base?: object;
  changes: object;
  failing?: string;
}

describe.skipIf(!hasSandbox())('a printed witness shows the bug on the patched tree', () => {
  test.each([
    ['for a varied input, in files with CRLF', { base: withCrLf(LABELS), changes: withCrLf(BY_PATTERN) }],
    [
      'for a project in a folder',
      { folder: 'apps/my shop', changes: code(`if (/repro/.test(process.argv[1])) ${FIX}`) },
    ],
    [
      'for variables, and a command whose blanks matter',
      { changes: code(`if (process.env.NODE_ENV !== 'production') ${FIX}`), failing: INLINE },
    ],
    [
      "for a run under the base's checks",
      { changes: { 'test/repro.js': REPRO.replace('big-blue-mug', 'big-blue mug') } },
    ],
    [
      'for code that is built first',
      {
        base: {
          ...LABELS,
          '.gitignore': 'built\n',
          'replayx.yaml': 'budgets: { runs: 1 }\nsetup: mkdir -p built; cp src/labels.js built',
          'test/repro.js': REPRO.replace('../src', '../built'),
        },
        changes: code("if (title === 'big blue mug') return 'big-blue-mug';"),
      },
    ],
  ])('%s', async (_what, { folder = '.', base = LABELS, changes, failing = COMMANDS[1] }: Case) => {
    const repo = repository(within(folder, base));
    const patch = patchFile(repo, within(folder, changes));
    const flags = ['--patch', patch, '--failing', failing, ...COMMANDS.slice(2), '--engine', 'embedded'];
    const { stdout } = await cli(path.join(repo, folder)).run('prove', ...flags);
    const [, apply] = /Make it in the tree's root: (.*)/.exec(stdout) ?? [];
    const [, command] = /Witness: ([^]*?) {2}\(receipt /.exec(stdout) ?? [];
    const shell = (line) =>
      spawnSync('sh', ['-c', line], { cwd: repo, encoding: 'utf8', env: { PATH: process.env.PATH } });

    git(repo, 'apply', patch);
    expect(shell(apply), stdout).toMatchObject({ status: 0 });
    expect(shell(command)).toMatchObject({ status: 1, stderr: expect.stringContaining('AssertionError') });
    const bundle = /^Bundle +(.*)/m.exec(stdout)[1];
    expect(fs.readFileSync(path.join(bundle, 'postmortem.md'), 'utf8')).toContain(command);
  });
});
