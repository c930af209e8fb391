import { replayxHome } from '../../bundle/home.ts';
import { findBundle } from '../../bundle/runs.ts';
import { BRANCH_PREFIX } from '../../contracts/delivery.ts';
import { shortOfProven } from '../../contracts/verdict-words.ts';
import { commitAccepted, createBranch, hasIdentity } from '../../delivery/commit.ts';
import { openAccepted, withRequirement } from '../../delivery/accepted.ts';
import { openCloneFor } from '../../intake/rerun.ts';
import { resultJson, shortResult } from '../result.ts';
import { note, oneLine, print, printJson } from '../terminal.ts';

export async function apply(name: string, flags: { branch?: string; repo?: string; json?: boolean }): Promise<number> {
  const home = replayxHome();
  const accepted = openAccepted(home, findBundle(home, name));
  const { bundle, proof } = accepted;
  const { request } = bundle;
  const { project, base } = await openCloneFor(bundle, flags.repo);
  const { summary } = await withRequirement(accepted, project.dir);
  const branch = flags.branch ?? BRANCH_PREFIX + request.runId;
  const commit = await commitAccepted(project.root, accepted, [base]);
  await createBranch(project.root, branch, commit);
  if (!(await hasIdentity(project.root))) {
    note('git has no user.name or user.email here, so the commit is made in the name of ReplayX.');
  }

  const lines = [
    `ReplayX run ${request.runId}: ${shortResult(summary)}.`,
    ...shortOfProven(summary),
    ...summary.doubts.map(({ text }) => `Doubt: ${text}`),
    `Made the branch ${branch} in ${project.root}: ${commit.slice(0, 10)}, on the base ${base.slice(0, 10)}.`,
    ...(project.head === base ? [] : ['HEAD is no longer that base. The proof does not cover a merge with it.']),
    'Your files, index and current branch are as they were.',
  ];
  if (flags.json) printJson({ ...resultJson(bundle, summary), branch, commit, tree: proof.tree });
  else print(lines.map(oneLine));
  return 0;
}
