// What a pull request is made of, whether it is delivered alone or with its stack.
import type { ActionOf, IssueLink } from '../contracts/delivery.ts';
import { openCloneFor } from '../intake/rerun.ts';
import type { Accepted } from './accepted.ts';
import { commitAccepted, isAncestor } from './commit.ts';
import { currentLink, isReportOf } from './issue-link.ts';
import type { Remote } from './remote.ts';
import { signingFor } from './signing.ts';
import { pullRequestBody, titleOf } from './texts.ts';

/** All of the action but its commit, and whether that is to be signed. `issue` is as it read when the run started. */
export async function describePull(
  remote: Remote,
  accepted: Accepted,
  { branch, baseBranch, issue }: { branch: string; baseBranch: string; issue: IssueLink | undefined },
): Promise<{ sign: boolean; described: Omit<ActionOf<'pull-request'>, 'commit' | 'previous'> }> {
  const { bundle, proof, verdict } = accepted;
  const source = await currentLink(remote, issue, bundle.request);
  const isOwn = source.issue !== null && isReportOf(remote, source.issue, bundle.request);
  const texts = { title: titleOf(accepted), body: pullRequestBody(accepted, source.issue, isOwn) };
  const { sign, isRequired } = await signingFor(remote, [baseBranch, branch]);
  const signature = isRequired && { mustBeSigned: true as const };
  const change = { branch, tree: proof.tree, baseCommit: bundle.request.base, verdict };
  return {
    sign,
    described: { kind: 'pull-request', ...remote.target, ...change, ...texts, baseBranch, ...signature, ...source },
  };
}

/** A later fix follows the delivered head, so that its push is not forced. It takes in the new base as a merge would. */
export async function commitAfter(
  remote: Remote,
  accepted: Accepted,
  previous: string | null,
  sign: boolean,
): Promise<{ previous: string | null; commit: string }> {
  const { project, base } = await openCloneFor(accepted.bundle);
  if (previous) await remote.fetch(previous);
  const parents = previous ? [previous, ...((await isAncestor(project.root, base, previous)) ? [] : [base])] : [base];
  return { previous, commit: await commitAccepted(project.root, accepted, parents, sign) };
}
