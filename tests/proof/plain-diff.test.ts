import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readPatch } from '../../orchestrator/intake/submission.ts';
import { applyPatch } from '../../orchestrator/run/apply-patch.ts';
import { sectionsOf } from '../../orchestrator/run/plain-diff/sections.ts';
import { unifiedDiff } from '../../orchestrator/text/hunks.ts';
import { openProject } from '../../orchestrator/workspace/project.ts';
import { Store } from '../../orchestrator/workspace/store.ts';
import { repository, scratch, write } from '../support/repository.ts';

const FILES = {
  'index.js': 'root\n',
  'src/index.js': 'one\ntwo\nthree\n',
  'src/tax.js': 'low\n-- rate\n',
  'src/my café.js': 'tea\n',
  'src/windows.js': 'one\r\ntwo\r\n',
  'web/src/tax.js': 'low\n-- rate\n',
  'web/index.js': 'web\n',
};

/** Runs a script in a copy of the checkout named `new`, beside one named `old`, and applies what it prints. */
async function shop() {
  const repo = repository(FILES);
  const project = await openProject(repo);
  const store = new Store(project, scratch());
  return async (script, saved = (diff) => diff) => {
    const dir = scratch();
    for (const name of ['old', 'new']) fs.cpSync(repo, path.join(dir, name), { recursive: true });
    const { stdout } = spawnSync('bash', ['-c', script], { cwd: path.join(dir, 'new'), encoding: 'utf8' });
    write(dir, { 'fix.patch': saved(stdout) });
    const tree = await applyPatch({ store, project }, project.head, await readPatch(path.join(dir, 'fix.patch')));
    const changed = (await store.changes(project.head, tree)).map(({ file }) => file);
    const texts = await store.texts(tree, changed);
    return Object.fromEntries(changed.map((file) => [file, texts.get(file) ?? null]));
  };
}

const EDIT = 'sed -i.orig s/two/2/ src/index.js';
const EDITED = { 'src/index.js': 'one\n2\nthree\n' };
const fromPowerShell = (diff) => Buffer.from(`\uFEFF${diff.replace(/\r?\n/g, '\r\n')}`, 'utf16le');

test('a diff of one file gives the same tree however its paths are written', async () => {
  const applied = await shop();
  for (const command of [
    'diff -u src/index.js.orig src/index.js',
    'diff -U0 ./src/index.js.orig ./src/index.js',
    'diff -u --color=always $PWD/src/index.js.orig $PWD/src/index.js',
    'diff -u ../old/src/index.js src/index.js',
    'cd src; diff -u index.js.orig index.js',
    "diff -u src/index.js{.orig,}; echo '  '",
    'cp src/index.js ../fixed.js; git checkout -q .; diff -u src/index.js ../fixed.js',
    'diff -u src/index.js.orig - <src/index.js',
    'cd ..; diff -ru -x .git old new',
    'git diff --no-index src/index.js.orig src/index.js',
    'git -c user.name=A -c user.email=a@example.invalid commit -qam Fix; git format-patch -1 --no-prefix --stdout',
    "echo 'Index: src/index.js'; diff -u -L 'src/index.js\t(revision 4)' -L 'src/index.js\t(working copy)' src/index.js{.orig,}",
    "echo 'diff -r 1f0dee641bb7 src/index.js'; diff -u -L 'a/src/index.js\tSat Jan 02 10:00:00 2027 +0000' -L b/src/index.js src/index.js{.orig,}",
    "diff -u src/index.js{.orig,} | expand | tr / '\\\\'",
  ])
    expect(await applied(`${EDIT}; ${command}`), command).toEqual(EDITED);
  expect(await applied(`${EDIT}; diff -u src/index.js{.orig,}`, fromPowerShell)).toEqual(EDITED);
  expect(await applied('sed -i.orig s/two/2/ src/windows.js; diff -u src/windows.js{.orig,}', fromPowerShell)).toEqual({
    'src/windows.js': 'one\r\n2\r\n',
  });
  expect(await applied('cd src; sed -i s/tea/2/ my*; git diff --relative')).toEqual({ 'src/my café.js': '2\n' });
  expect(await applied('sed -i.orig "1a half" src/index.js; diff -U0 src/index.js{.orig,}')).toEqual({
    'src/index.js': 'one\nhalf\ntwo\nthree\n',
  });
});

test('a diff of folders adds, deletes and empties files', async () => {
  const applied = await shop();
  const edits = 'sed -i s/two/2/ src/index.js; rm src/my*; : >src/tax.js; mkdir src/a; echo b >src/a/b.js';
  for (const command of [
    'cd ..; TZ=America/Denver diff -ruN -x .git old new',
    'diff -ruN -x .git ../old .',
    'diff -ruN ../old/src src',
    'cd ..; mv old/src before; mv new/src after; diff -ruN before after',
  ])
    expect(await applied(`${edits}; ${command}`), command).toEqual({
      ...EDITED,
      'src/my café.js': null,
      'src/tax.js': '',
      'src/a/b.js': 'b\n',
    });
  for (const command of ['diff -u /dev/null src/b.js', 'diff -ruN ../old/src src', 'cd ..; diff -ruN -x .git old new'])
    expect(await applied(`echo b >src/b.js; ${command}`), command).toEqual({ 'src/b.js': 'b\n' });
  expect(await applied('git mv src/tax.js src/vat.js; git diff --no-prefix HEAD')).toEqual({
    'src/tax.js': null,
    'src/vat.js': FILES['src/tax.js'],
  });
});

test('a diff that may mean two files, or lacks a part of its change, is refused with the cause', async () => {
  const applied = await shop();
  const twin = 'sed -i.orig s/low/high/ src/tax.js';
  expect(Object.keys(await applied(`${twin}; diff -u src/tax.js{.orig,}`))).toEqual(['src/tax.js']);
  for (const [script, cause] of [
    [`${twin}; cd src; diff -u tax.js{.orig,}`, 'ambiguous which file tax.js is: it fits src/tax.js'],
    [`${EDIT}; echo b >src/b.js; diff -ru ../old/src src`, 'does not hold them: src/b.js.'],
    [`${EDIT}; printf '\\0' >src/b.png; diff -ruN ../old/src src`, 'does not hold them: src/b.png.'],
    [`${EDIT}; diff src/index.js{.orig,}`, 'not a unified diff'],
    [`${EDIT}; diff -u src/index.js{.orig,} | head -n 5`, 'cut off'],
    [`${EDIT}; diff -u src/index.js{.orig,} | sed s/index/other/`, 'HEAD has no such file'],
    ['cp index.js src; sed -i.orig s/root/2/ src/index.js; diff -u src/index.js{.orig,}', 'does not apply'],
    ['diff -u /dev/null src/tax.js', 'adds src/tax.js, which HEAD already has'],
    ['diff -u /dev/null ../old/index.js', 'does not show where'],
  ])
    await expect(applied(script), script).rejects.toThrow(cause);
});

test('lines that look like headers stay lines', () => {
  const line = fc.constantFrom('-- a/x', '++ b/x', '@@ -1 +1 @@', 'diff -u a b', '', 'x', '-- x  2027-01-02 10:00:00');
  const text = fc.array(line, { minLength: 1, maxLength: 3 }).map((lines) => `${lines.join('\n')}\n`);
  const isKept = (before, after) => {
    const [section, ...others] = sectionsOf(unifiedDiff('x.js', `old\n${before}`, `${after}new\n`));
    const lines = section.hunks.flatMap((hunk) => hunk.lines);
    const side = (other) => lines.flatMap((each) => (each.startsWith(other) ? [] : `${each.slice(1)}\n`)).join('');
    expect([section.names, others, side('+'), side('-')]).toEqual([
      ['x.js', 'x.js'],
      [],
      `old\n${before}`,
      `${after}new\n`,
    ]);
  };
  fc.assert(fc.property(text, text, isKept), { seed: 1 });
});

test('a line that is added at the top goes into the file that was copied, and makes no new one', async () => {
  const script = "cd src; sed -i.orig '1i zero' 'my café.js'; diff -U0 'my café.js.orig' 'my café.js'";
  expect(await (await shop())(script)).toEqual({ 'src/my café.js': 'zero\ntea\n' });
});
