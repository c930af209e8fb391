import fs from 'node:fs';
import path from 'node:path';
import { OperatorError } from '../contracts/errors.ts';
import { entriesOf, git, tryGit } from '../workspace/git.ts';
import { isWithin } from '../util/paths.ts';
import type { Project } from '../workspace/project.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { isTestFile } from './files/names.ts';
import { namedPaths, referencedFiles } from './files/references.ts';

const MOST_BYTES = 20 * 2 ** 20;
const MOST_FILES = 500;
const SCRIPT = /(?<!config|\.local|secrets?)\.([cm]?[jt]sx?|py|sh|rb)$/;
const BUILT = /(^|\/)(dist|build|out)\//;
export const NEVER_STORED = /(^|\/)(node_modules|__pycache__|\.git|\.?venv|\.env[^/]*|\.npmrc|[^/]*\.(pem|key))(\/|$)/;

/** Whether a file of the checkout is never carried, whatever the commands name. */
export async function isPrivate({ root }: Project, file: string): Promise<boolean> {
  if (NEVER_STORED.test(file)) return true;
  const ignored = { cwd: root, input: `${file}\0`, env: { GIT_LITERAL_PATHSPECS: '0' } };
  return !SCRIPT.test(file) && (await tryGit(['check-ignore', '-z', '--stdin'], ignored)).ok;
}

/** The untracked files that the commands need: those they name, new tests, and what either of these loads. */
export async function findCarriedFiles(
  workspace: Workspace,
  base: string,
  commands: string[],
): Promise<Map<string, Buffer>> {
  const { project, store, settings } = workspace;
  const [listing, named, tracked, later] = await Promise.all([
    git(['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--exclude=node_modules'], {
      cwd: project.root,
    }),
    namedPaths(workspace, base, commands),
    store.entries(base),
    // What was committed after the base is no part of it.
    store.entries(project.checkedOut),
  ]);
  const canCarry = (file: string) => {
    const absolute = path.join(project.root, file);
    if (
      tracked.has(file) ||
      later.has(file) ||
      workspace.copiedFiles.has(file) ||
      NEVER_STORED.test(file) ||
      !isWithin(project.root, absolute)
    )
      return false;
    return fs.existsSync(absolute) && fs.lstatSync(absolute).isFile();
  };
  const untracked = new Set(entriesOf(listing).filter(canCarry));
  const isNewTest = (file: string) =>
    isWithin(project.dir, path.join(project.root, file)) && isTestFile(path.relative(project.folder, file));
  // An ignored script that a command names is carried too, unless it is built. Other ignored files may hold secrets.
  const isNamed = (file: string) =>
    untracked.has(file) || (SCRIPT.test(file) && !BUILT.test(file) && !settings.setup && canCarry(file));

  const needed = new Set([...named.filter(isNamed), ...[...untracked].filter(isNewTest)]);
  const carried = new Map<string, Buffer>();
  let bytes = 0;
  for (const file of needed) {
    bytes += fs.statSync(path.join(project.root, file)).size;
    if (bytes > MOST_BYTES || carried.size >= MOST_FILES) {
      throw new OperatorError(
        `The commands need more than ${MOST_FILES} untracked files or 20 MB of them (reached at ${file}).`,
        'Commit them, ignore those that no check needs, or list them under `copy` in replayx.yaml.',
      );
    }
    const content = fs.readFileSync(path.join(project.root, file));
    carried.set(file, content);
    for (const next of referencedFiles(file, content.toString(), untracked)) needed.add(next);
  }
  return carried;
}
