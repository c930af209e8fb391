import type { Commit } from '../../contracts/common.ts';
import { plainText } from '../../text/plain.ts';
import { redact } from '../../text/redact.ts';
import type { Store } from '../../workspace/store.ts';

export const FIRST_PARENTS = ['--first-parent', '--max-count=20000'];

export interface LoggedCommit {
  commit: Commit;
  tree: string;
  parents: string[];
  /** Filled when `--name-only` is among the arguments. */
  files: string[];
}

/** `git log` with these arguments, newest first. */
export async function readLog(store: Store, args: string[]): Promise<LoggedCommit[]> {
  const output = await store.git(['log', '-z', '--format=%x01%H%x02%T%x02%P%x02%cI%x02%s', ...args]);
  return output
    .split('\u0001')
    .slice(1)
    .map((entry) => {
      const [header = '', ...files] = entry.split('\0');
      const [id = '', tree = '', parents = '', date = '', subject = ''] = header.split('\u0002');
      return {
        commit: { id, date, subject: redact(plainText(subject)).slice(0, 200) },
        tree,
        parents: parents.split(' ').filter(Boolean),
        files: files.map((file) => file.replace(/^\n/, '')).filter(Boolean),
      };
    });
}

export async function readCommit(store: Store, revision: string, flags: string[] = []): Promise<LoggedCommit> {
  const [found] = await readLog(store, ['-1', ...flags, revision, '--']);
  if (!found) throw new Error(`git has no commit ${revision}.`);
  return found;
}

/** The commit that wrote each line of `file`, by `git blame` with these arguments. */
export async function blame(store: Store, args: string[], file: string): Promise<{ commit: string; line: number }[]> {
  const output = await store.git(['blame', '--porcelain', ...args, '--', file]);
  const rows = output.matchAll(/(?<=^|\n)([\da-f]{40,64}) \d+ (\d+)/g);
  return Array.from(rows, ([, commit = '', line]) => ({ commit, line: Number(line) }));
}

export const shortId = (commit: Commit): string => commit.id.slice(0, 8);
