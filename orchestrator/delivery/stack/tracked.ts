// What the checkout's own record of its stacks says about where a pull request belongs.
import { OperatorError } from '../../contracts/errors.ts';
import { git } from '../../workspace/git.ts';
import { isAncestor, localBranch } from '../commit.ts';
import type { Remote } from '../remote.ts';
import { readTracked, usesGitSpice } from './git-spice.ts';
import type { TrackedBranch } from './git-spice.ts';

/** The branch on the forge for a fix that was made on a tracked branch's commit, and otherwise null. */
export async function trackedTargetOf(remote: Remote, base: string): Promise<string | null> {
  const { dir: cwd } = remote;
  if (!(await usesGitSpice(cwd))) return null;
  const trunk = await remote.tipOf((await remote.about()).defaultBranch);
  await remote.fetch(trunk);
  if (await isAncestor(cwd, base, trunk)) return null;

  const tracked = await readTracked(cwd);
  const format = '--format=%(refname:lstrip=2)';
  const holders = (await git(['for-each-ref', format, '--contains', base, 'refs/heads'], { cwd })).split('\n');
  const [owner, ...others] = [...tracked.values()].filter(
    ({ name, down }) => holders.includes(name) && !holders.includes(down?.name ?? ''),
  );
  if (owner && others[0])
    throw new OperatorError(`The run's base is on both ${owner.name} and ${others[0].name}.`, 'Name one with --base.');
  return owner ? publishedAtOrBelow(remote, tracked, owner.name) : null;
}

/** The branch on the forge that one of ReplayX's own stands on, if the operator tracks it, and otherwise null. */
export async function trackedBaseOf(remote: Remote, branch: string): Promise<string | null> {
  if (!(await localBranch(remote.dir, branch)) || !(await usesGitSpice(remote.dir))) return null;
  const tracked = await readTracked(remote.dir);
  const down = tracked.get(branch)?.down;
  return down ? publishedAtOrBelow(remote, tracked, down.name) : null;
}

/** The nearest branch whose pull request has not merged, or else the trunk. Its name on the forge may be another. */
async function publishedAtOrBelow(remote: Remote, tracked: Map<string, TrackedBranch>, name: string): Promise<string> {
  const { down, change } = tracked.get(name) ?? {};
  if (!down) return name;
  const number = /^#(\d{1,15})$/.exec(change?.id ?? '')?.[1];
  const pull = number ? await remote.api.pulls.read(Number(number)) : await remote.api.pulls.find(name);
  if (change?.url && change.url.toLowerCase() !== pull?.url.toLowerCase()) {
    throw new OperatorError(
      `git-spice has ${name} as ${change.url}, which is not in ${remote.target.repository}.`,
      'Give both the same repository, or name the base with --base.',
    );
  }
  // Without a number, only an open one is surely this branch's, and not that of an earlier one of its name.
  if (pull && (pull.state === 'open' || (number && pull.state === 'closed'))) return pull.branch;
  return publishedAtOrBelow(remote, new Map([...tracked].filter(([each]) => each !== name)), down.name);
}
