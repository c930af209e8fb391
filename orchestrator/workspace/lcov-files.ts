import fs from 'node:fs';
import path from 'node:path';
import type { Copy } from './copy.ts';
import { entriesOf } from './git.ts';
import type { Store } from './store.ts';

const NAMES = ['*.info', '*.lcov', '*lcov.dat', '*lcov.txt', '*coverage.dat', '*jacoco.xml', '*jacoco*Report.xml'];
export const MOST_LCOV_MEGABYTES = 64;

/** Call before a command. The answer reads the lcov and JaCoCo files written since, or gives null when they are too large. */
export async function watchLcovFiles(store: Store, copy: Copy): Promise<() => Promise<Buffer[] | null>> {
  const list = async () => filesIn(store, copy, ['--cached', '--others', '--', ...NAMES]);
  const before = new Map((await list()).map(({ file, stats }) => [file, stats.ctimeMs]));
  return async () => {
    const written = (await list()).filter(({ file, stats }) => before.get(file) !== stats.ctimeMs);
    const bytes = written.reduce((sum, { stats }) => sum + stats.size, 0);
    return bytes > MOST_LCOV_MEGABYTES * 2 ** 20 ? null : written.map(({ file }) => fs.readFileSync(file));
  };
}

/** The regular files of a copy that `git ls-files` lists with these arguments. */
export async function filesIn(store: Store, copy: Copy, args: string[]): Promise<{ file: string; stats: fs.Stats }[]> {
  const env = { ...(await copy.asWorkTree()).env, GIT_LITERAL_PATHSPECS: '0' };
  return entriesOf(await store.git(['ls-files', '-z', ...args], { cwd: copy.dir, env })).flatMap((name) => {
    const file = path.join(copy.dir, name);
    const stats = fs.lstatSync(file, { throwIfNoEntry: false });
    return stats?.isFile() ? { file, stats } : [];
  });
}
