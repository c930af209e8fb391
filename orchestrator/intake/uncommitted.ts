import fs from 'node:fs';
import path from 'node:path';
import { OperatorError } from '../contracts/errors.ts';
import { NEVER_STORED } from '../checks/carried-files.ts';
import { isTestFile } from '../checks/files/names.ts';
import { listed } from '../text/display.ts';
import { fileSecrets, isCode } from '../text/file-secrets.ts';
import { entriesOf, git } from '../workspace/git.ts';
import type { Project } from '../workspace/project.ts';
import { makeScratch, removeScratch } from '../workspace/scratch.ts';
import { Store } from '../workspace/store.ts';
import { MOST_PATCH_MEGABYTES } from './submission.ts';

interface UncommittedWork {
  /** Against HEAD. Empty when nothing has changed. */
  patch: Buffer;
  files: string[];
  /** Changed submodules, and untracked repositories, dependencies and secrets. */
  leftOut: string[];
}

const MOST_NAMES = 20;

/** The uncommitted work as a change to judge, with what to tell whoever asked. `next` is the step to take when there is none. */
export async function uncommittedChange(
  project: Project,
  next: string,
): Promise<UncommittedWork & { notices: string[] }> {
  const work = await readUncommitted(project);
  const omitted = work.leftOut.length > 0 ? [`Left out of the change: ${listed(work.leftOut, MOST_NAMES)}.`] : [];
  if (work.files.length === 0)
    throw new OperatorError(['The checkout has no uncommitted change to prove.', ...omitted].join(' '), next);
  return { ...work, notices: [`The change: ${listed(work.files, MOST_NAMES)}.`, ...omitted] };
}

/** The files of the checkout as they are now, staged or not, and tracked or not. Git writes only to a private store. */
export async function readUncommitted(project: Project): Promise<UncommittedWork> {
  const { removed, written, leftOut } = await listChanges(project);
  refuseLarge(project, written);
  const scratch = makeScratch();
  try {
    const store = new Store(project, path.join(scratch, 'store'));
    const env = { GIT_INDEX_FILE: path.join(scratch, 'index'), GIT_WORK_TREE: project.root };
    const inCheckout = { cwd: project.root, env };
    const flags = await readingFlags(project);
    const update = (how: string[], files: string[]) =>
      store.git([...flags, 'update-index', ...how, '-z', '--stdin'], { ...inCheckout, input: files.join('\0') });
    await store.git(['read-tree', project.head], inCheckout);
    await update(['--force-remove'], removed);
    await update(['--add', '--replace'], written);
    const tree = await store.git(['write-tree'], inCheckout);
    const files = await store.changedFiles(project.head, tree);
    return { patch: await store.diff(project.head, tree), files, leftOut };
  } finally {
    removeScratch(scratch);
  }
}

async function listChanges({ root }: Project): Promise<Record<'removed' | 'written' | 'leftOut', string[]>> {
  const changes = { removed: [] as string[], written: [] as string[], leftOut: [] as string[] };
  const status = await git(['status', '--porcelain', '-z', '--no-renames', '--untracked-files=all'], { cwd: root });
  for (const entry of entriesOf(status)) {
    const [code, file] = [entry.slice(0, 2), entry.slice(3)];
    const isRemoved = code === 'D ' || (code.endsWith('D') && code !== 'UD');
    if (isRemoved) changes.removed.push(file);
    else if ((code === '??' && isSecretFile(root, file)) || statOf(root, file).isDirectory())
      changes.leftOut.push(file);
    else changes.written.push(file);
  }
  return changes;
}

/** Settings with a password, or a key store. Code, documents and a test's data are the change itself. */
function isSecretFile(root: string, file: string): boolean {
  if (NEVER_STORED.test(file)) return true;
  const stat = statOf(root, file);
  if (isCode(file) || isTestFile(file) || /\.(md|rst)$|(^|\/)(_*fixtures_*|testdata)\//.test(file)) return false;
  if (!stat.isFile() || stat.size > MOST_PATCH_MEGABYTES * 2 ** 20) return false;
  const { spans, values } = fileSecrets(file, fs.readFileSync(path.join(root, file)));
  return spans === 'all' || values.length > 0;
}

/** The checkout's own rules for line ends and modes, without which unchanged lines would count as changed. */
async function readingFlags({ root }: Project): Promise<string[]> {
  const settings = entriesOf(await git(['config', '--list', '-z'], { cwd: root }));
  const kept = settings.filter((setting) => /^core\.(autocrlf|filemode|symlinks)\n/.test(setting));
  return ['core.bare\nfalse', ...kept].flatMap((setting) => ['-c', setting.replace('\n', '=')]);
}

function refuseLarge({ root }: Project, files: string[]): void {
  const sizes = files.map((file) => ({ file, size: statOf(root, file).size })).sort((a, b) => b.size - a.size);
  if (sizes.reduce((sum, { size }) => sum + size, 0) <= MOST_PATCH_MEGABYTES * 2 ** 20) return;
  throw new OperatorError(
    `The changed and untracked files hold over ${MOST_PATCH_MEGABYTES} MB. The largest is ${sizes[0]?.file}.`,
    'Add what is no part of the change to .gitignore.',
  );
}

const statOf = (root: string, file: string): fs.Stats => fs.lstatSync(path.join(root, file));
