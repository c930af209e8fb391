import { BRANCH_PREFIX } from '../contracts/delivery.ts';
import { git } from '../workspace/git.ts';

interface Branch {
  name: string;
  commit: string;
  /** Why it stays. Null when nothing would be lost with it. */
  kept: string | null;
}

// Every branch but ReplayX's own, here and on the remotes.
const OTHERS = [`--exclude=${BRANCH_PREFIX}*`, '--branches', `--exclude=*/${BRANCH_PREFIX}*`, '--remotes'];

/** ReplayX's local branches. One is merged when another branch has each of its commits, or a commit of the same tree. */
export async function listBranches(cwd: string): Promise<Branch[]> {
  const lines = async (...args: string[]) => (await git(args, { cwd })).split('\n').filter(Boolean);
  const treesOf = (...range: string[]) => lines('log', '--no-show-signature', '--format=%T', ...range, '--');
  const format = '--format=%(refname:lstrip=2) %(objectname) %(worktreepath)';
  const branches: Branch[] = [];
  for (const row of await lines('for-each-ref', format, `refs/heads/${BRANCH_PREFIX}`)) {
    const [name = '', commit = '', worktree] = row.split(' ');
    const [own, later] = await Promise.all([treesOf(commit, '--not', ...OTHERS), treesOf(...OTHERS, `^${commit}`)]);
    const merged = new Set(later);
    const isUnique = own.some((tree) => !merged.has(tree));
    branches.push({
      name,
      commit,
      kept: worktree ? 'it is checked out' : isUnique ? 'no other branch has its work' : null,
    });
  }
  return branches;
}

/** Fails if the branch has moved since it was listed. */
export async function removeBranch(cwd: string, { name, commit }: Branch): Promise<void> {
  await git(['update-ref', '-d', `refs/heads/${name}`, commit], { cwd });
}
