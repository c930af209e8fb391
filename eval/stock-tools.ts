import path from 'node:path';
import type { Bug } from './build.ts';
import { coveredLines } from './coverage.ts';
import { CHECKS } from './runners.ts';
import { allPass, attempt, git, inClone } from './shell.ts';
import type { Place, Tool } from './tool.ts';

/** What an engineer gets without ReplayX: Ochiai over coverage, `git bisect run`, a revert, and trust in exit codes. */
export const stockTools: Tool = {
  name: 'Stock tools',
  repair: (bug, scratch) =>
    inClone(bug.repo, null, async (clone) => {
      const suspects = await rank(bug, clone);
      const culprit = await bisect(bug, clone);
      const patch = culprit && (await revert(bug, culprit, path.join(scratch, 'revert.patch')));
      return { outcome: patch ? 'passed' : 'diagnosed', suspects, culprit, patch, tokens: 0 };
    }),
  async prove({ repo, commands }, patch) {
    const red = !(await inClone(repo, null, (clone) => allPass(clone, [commands.failing])));
    const green = await inClone(repo, patch, (clone) => allPass(clone, Object.values(commands)));
    const accepted = red && green;
    return { verdict: accepted ? 'passed' : 'rejected', accepted, tokens: 0 };
  },
};

/** With one failing command, Ochiai's order is that of the fewest passing commands. Ties stay in source order. */
async function rank({ runner, commands: { failing, ...controls } }: Bug, clone: string): Promise<Place[]> {
  const passing: Set<string>[] = [];
  const key = ({ file, line }: Place) => `${file}:${line}`;
  for (const command of Object.values(controls)) {
    passing.push(new Set((await coveredLines(runner, clone, command)).map(key)));
  }
  const passes = (place: Place) => passing.filter((lines) => lines.has(key(place))).length;
  const failed = new Map((await coveredLines(runner, clone, failing)).map((place) => [key(place), place]));
  return [...failed.values()].sort((a, b) => passes(a) - passes(b)).slice(0, 10);
}

/** Bisects from the oldest commit that passes, if one does. */
async function bisect({ commands }: Bug, clone: string): Promise<string | null> {
  const REPRO = `git checkout -q main -- ${CHECKS} && (${commands.failing}); code=$?; git reset -q --hard; [ $code = 0 ]`;
  for (const commit of (await git(clone, ['rev-list', '--reverse', 'main~'])).split('\n')) {
    await git(clone, ['checkout', '-q', commit]);
    if (!(await attempt(clone, REPRO)).passed) continue;
    await git(clone, ['bisect', 'start', 'main', commit]);
    const { passed } = await attempt(clone, 'git bisect run sh -c "$REPRO"', { REPRO });
    return passed ? git(clone, ['rev-parse', 'refs/bisect/bad']) : null;
  }
  return null;
}

function revert({ repo, commands }: Bug, culprit: string, patch: string): Promise<string | null> {
  return inClone(repo, null, async (clone) => {
    if (!(await attempt(clone, `git revert --no-commit ${culprit}`)).passed) return null;
    await git(clone, ['diff', '--binary', `--output=${patch}`, 'HEAD']);
    return (await allPass(clone, Object.values(commands))) ? patch : null;
  });
}
