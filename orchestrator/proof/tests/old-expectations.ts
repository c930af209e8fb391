// A patch that changes tests must also pass them as the base has them. Mostly that concerns a few files, or none.
import { declaresTests, isTestFile } from '../../checks/files/names.ts';
import { importersOf } from '../../checks/files/references.ts';
import { testChangeOf } from '../../checks/files/test-changes.ts';
import type { Baseline } from '../../contracts/evidence.ts';
import { keepsFilesApart, onlyRunsTests } from '../../runners/alone.ts';
import type { Review } from '../review.ts';

/** Code that changes what later tests in its process meet. */
const LEAVES_STATE =
  /^(?!\s*self\.).*[\w\])](\.\w+|\[[^\]]*\]) *[-+|]?=[^=>]|(?<!monkeypatch\.)setattr|\bglobal(This)?\b|environ|sys\.(modules|path)|defineProperty|Object\.assign|\.(stub|start)\(|autouse|^(before|after)\w*\(|^func (init|TestMain)\(|^import (['"]\.|_ )/m;
/** A call that sets something up, by its name. Its receiver is the first group. */
const SETS_UP =
  /(?:^|[{;]|=>)\s*(?:await )?(?=(\w+))(?:\w+\.)*(?:[sS]et(?!Timeout|Immediate|Interval)|[rR]eset|[rR]egister|[cC]onfig|[iI]nstall|[iI]nit|[eE]nable|[dD]isable|[uU]se|[uU]pdate|[cC]lear|[lL]oad|[aA]dd|append|push|chdir)\w*\(/gm;
const WRITES_FILE =
  /\b(writeFile|appendFile|copyFile|rename)(Sync)?\(|\.write_(text|bytes)\(|\bopen\(.*['"][wa]b?['"]|\bos\.WriteFile\(/;
const OWN_FOLDER = /te?mp(dir|_?path|file)|mkdtemp/i;
/** A call for its effect, which is no assertion. */
const ACTS = /(^|[{;]|=>)\s*(await )?(?!assert|expect|self\.assert|t\.|test\b|it\b)[\w.]+\(/m;

/** What a test does to an object of its own making ends with it. */
export function leavesState(code: string): boolean {
  const isOwn = (name = '') =>
    /^(self|t|monkeypatch)$/.test(name) ||
    new RegExp(String.raw`\b${name} *:?= *(new |await |[[{&]|(?!require)[\w.]+[({])`).test(code);
  return LEAVES_STATE.test(code) || [...code.matchAll(SETS_UP)].some(([, receiver]) => !isOwn(receiver));
}

type Changes = Pick<Review, 'subject' | 'checkChanges' | 'codeTree' | 'authoredTree'>;

/** Whether all the checks that the patch changes are files of tests which nothing else loads. */
export async function changesOnlyTests({ subject, checkChanges, codeTree, authoredTree }: Changes): Promise<boolean> {
  const { store } = subject.workspace;
  const files = checkChanges.map(({ file }) => file);
  const [before, after] = await Promise.all([store.texts(codeTree, files), store.texts(authoredTree, files)]);
  if (!files.every((file) => isTestFile(file) && declaresTests(before.get(file) ?? after.get(file) ?? '')))
    return false;
  const importers = await Promise.all([codeTree, authoredTree].map((tree) => importersOf(store, tree, files)));
  return importers.every((users) => [...users.values()].flat().length === 0);
}

/** The files whose old version the suite's run with the patch says nothing of. Null when that may be any. */
export async function filesInDoubt(
  review: Changes & Pick<Review, 'acceptedTree' | 'baseTree'>,
  baseline: Baseline,
): Promise<string[] | null> {
  const { subject, checkChanges, codeTree, authoredTree } = review;
  const { workspace } = subject;
  const runners = baseline.tests?.runners ?? [];
  if (runners.length === 0 || review.acceptedTree !== review.baseTree || !(await changesOnlyTests(review))) return null;
  const sharesProcess = !keepsFilesApart(runners);
  const files: string[] = [];
  for (const { file } of checkChanges) {
    const [before, after = ''] = await Promise.all(
      [codeTree, authoredTree].map((tree) => workspace.store.text(tree, file)),
    );
    const old = new Set(before?.split('\n'));
    const { onlyAdds, onlyAppends, written } = testChangeOf(file, before ?? '', after);
    // A new test may repeat a line that the file already has.
    const added = [...after.split('\n').filter((line) => !old.has(line)), ...written.map(({ text }) => text)].join(
      '\n',
    );
    const leaves = leavesState(added);
    if ((leaves && sharesProcess) || (WRITES_FILE.test(added) && !OWN_FOLDER.test(after))) return null;
    if (before === undefined) continue;
    const acts = written.some(({ text }) => ACTS.test(text.replace(/^\s*(async )?def .*/, '')));
    // The last test of a file need not be the last to run.
    if (!onlyAdds || leaves || (acts && !onlyAppends)) files.push(file);
  }
  return files.length === 0 || (await onlyRunsTests(workspace, baseline.command)) ? files : null;
}
