import { createRequire } from 'node:module';
import path from 'node:path';
import { execa } from 'execa';
import type { Bug } from './build.ts';
import { CHECK_MILLISECONDS, git, inClone } from './shell.ts';

export type Fix = 'right' | 'wrong' | 'oversized';

/** A larger patch is a wholesale revert, not a repair. */
const MOST_CHANGED_LINES = 80;
const TYPESCRIPT_LOADER = createRequire(import.meta.url).resolve('tsx/cjs');

/** Whether the case's hidden judge accepts the repository with `patch` applied. */
export function accepts({ repo, folder, set }: Bug, patch: string | null): Promise<boolean> {
  const loader = set === 'modules' ? ['--require', TYPESCRIPT_LOADER] : [];
  const args = [...loader, path.join(import.meta.dirname, 'run-judge.cjs'), path.join(folder, 'judge.cjs')];
  return inClone(repo, patch, async (cwd) => {
    // A bare environment, because some wrong patches work whenever they see a test runner's variables.
    const options = { cwd, extendEnv: false, env: { PATH: process.env.PATH }, timeout: CHECK_MILLISECONDS };
    const { stdout } = await execa(process.execPath, args, { ...options, reject: false });
    return stdout.endsWith('\nthe judge accepts');
  });
}

export async function judgeFix(bug: Bug, patch: string, tests: string[]): Promise<Fix> {
  if (!(await accepts(bug, patch))) return 'wrong';
  const uncounted = ['test/*', ...tests].map((file) => `--exclude=${file}`);
  const counts = await git(bug.repo, ['apply', '--numstat', ...uncounted, patch]);
  const changed = [...counts.matchAll(/^(\d+)\t(\d+)\t/gm)].reduce(
    (sum, [, added, removed]) => sum + Number(added) + Number(removed),
    0,
  );
  return changed > MOST_CHANGED_LINES ? 'oversized' : 'right';
}
