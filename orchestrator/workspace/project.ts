import fs from 'node:fs';
import path from 'node:path';
import { OperatorError } from '../contracts/errors.ts';
import { git, tryGit } from './git.ts';

/** The operator's checkout. It is only ever read. */
export interface Project {
  /** Absolute path of the repository's top folder. */
  root: string;
  /** Where commands run, from the root; empty at the root. */
  folder: string;
  /** `root` and `folder` joined. */
  dir: string;
  /** The commit that is taken as the base. */
  head: string;
  /** The commit that the checkout stands at, which its ignored files go with. */
  checkedOut: string;
  /** The `.git` folder, which worktrees share. */
  gitDir: string;
  objects: string;
  shallowFile: string;
}

export async function openProject(given: string): Promise<Project> {
  if (!fs.statSync(given, { throwIfNoEntry: false })?.isDirectory()) {
    throw new OperatorError(`repo: ${path.resolve(given)} is not a folder.`, "Pass the project's folder with --repo.");
  }
  const dir = fs.realpathSync(given);
  const { stdout, stderr } = await tryGit(
    [
      'rev-parse',
      '--path-format=absolute',
      '--show-toplevel',
      '--git-common-dir',
      '--git-path',
      'objects',
      '--git-path',
      'shallow',
      '--verify',
      '--quiet',
      'HEAD^{commit}',
    ],
    { cwd: dir },
  );
  const [root, gitDir, objects, shallowFile, head] = stdout.toString().split('\n');
  if (!root || !gitDir || !objects || !shallowFile) {
    throw new OperatorError(
      `repo: ${dir} is not in a git repository that can be read (${stderr.split('\n')[0]}).`,
      'Pass a git checkout with --repo, or run `git init` there and commit.',
    );
  }
  if (!head) throw new OperatorError(`repo: ${root} has no commits.`, 'Commit the project first: the base is HEAD.');
  return { root, folder: path.relative(root, dir), dir, head, checkedOut: head, gitDir, objects, shallowFile };
}

/** What a project is known by in every clone: its first commit, and its folder when that is not the root. */
export async function identityOf({ dir, folder }: Project, commit: string): Promise<string> {
  const first = await git(['rev-list', '--max-parents=0', '--first-parent', commit], { cwd: dir });
  return folder ? `${first}:${folder}` : first;
}

export const isIgnored = async ({ root }: Project, file: string): Promise<boolean> =>
  (await tryGit(['check-ignore', '-q', '--', file], { cwd: root, env: { GIT_LITERAL_PATHSPECS: '0' } })).ok;

/** A path from the repository's root, as commands see it. */
export const fromProject = ({ folder }: Project, file: string): string => path.relative(folder, file);
