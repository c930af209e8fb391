// Works out exactly what an action would do, and asks for its approval. Nothing is written to the forge here.
import { runState } from '../bundle/runs.ts';
import { BRANCH_PREFIX } from '../contracts/delivery.ts';
import type { Action, Origin, Propose, Proposed } from '../contracts/delivery.ts';
import { sha256 } from '../contracts/digest.ts';
import { OperatorError } from '../contracts/errors.ts';
import { SEAL_FILE } from '../contracts/seal.ts';
import { openCloneFor } from '../intake/rerun.ts';
import { proveAgain } from './again.ts';
import { ask } from './approvals.ts';
import { checksOf } from './checks.ts';
import { commitAccepted, isAncestor } from './commit.ts';
import { remoteOf } from './context.ts';
import type { Context } from './context.ts';
import { deliveredBy, pushes } from './delivered.ts';
import { checkHead, checkMergeable } from './effects/merge.ts';
import { deliveredAt } from './follow.ts';
import { currentLink } from './issue-link.ts';
import { plainLine } from './markdown.ts';
import { checkRequirement, openAccepted, openTrusted, runFolder, withRequirement } from './accepted.ts';
import type { Accepted } from './accepted.ts';
import { findRemote } from './remote.ts';
import type { Remote } from './remote.ts';
import { storeStatement } from './statements.ts';
import { issueBody, markOf, pullRequestBody, titleOf } from './texts.ts';

/** An action, or the base on which the patch must first be judged again. */
type Plan = Action | { kind: 'moved'; tip: string; origin: Origin };

export async function propose(context: Context, by: string, runId: string, asked: Propose): Promise<Proposed> {
  const dir = runFolder(context.home, runId);
  const asking = async (repo: string, action: Action) => ({
    approval: await ask(context, by, { runId, repo, action }),
  });
  if (asked.kind === 'issue') return asking(...(await planIssue(context, dir)));

  const stored = openAccepted(context.home, dir);
  const { project } = await openCloneFor(stored.bundle);
  const accepted = await withRequirement(stored, project.dir);
  const isPlain = asked.kind === 'pull-request' && !(asked.baseBranch ?? asked.onto ?? asked.replaces);
  const remote = isPlain ? await findRemote(context.forge, project.dir) : await remoteOf(context, project.dir);
  if (!remote) return asking(project.dir, await planBranch(project.root, accepted));
  if (asked.kind === 'statement') {
    return asking(project.dir, { kind: 'statement', ...remote.target, ...(await storeStatement(accepted)) });
  }
  const plan = await (asked.kind === 'merge'
    ? planMerge(context, remote, accepted, asked)
    : planPullRequest(context, remote, accepted, asked));
  return plan.kind === 'moved'
    ? proveAgain(context, remote, by, accepted, plan.tip, plan.origin)
    : asking(project.dir, plan);
}

async function planBranch(root: string, accepted: Accepted): Promise<Action> {
  const { runId, base } = accepted.bundle.request;
  const commit = await commitAccepted(root, accepted, [base]);
  const texts = { title: titleOf(accepted), body: pullRequestBody(accepted, null) };
  const change = { commit, tree: accepted.proof.tree, baseCommit: base, verdict: accepted.verdict };
  return { kind: 'branch', branch: BRANCH_PREFIX + runId, ...change, ...texts };
}

async function planPullRequest(
  { home, ledger }: Context,
  remote: Remote,
  accepted: Accepted,
  asked: Propose,
): Promise<Plan> {
  const { runId, base, origin } = accepted.bundle.request;
  const replaced = asked.replaces ? deliveredBy(ledger, asked.replaces).action : undefined;
  const own = pushes(ledger).findLast((each) => each.runId === runId)?.action;
  const branch = replaced?.branch ?? own?.branch ?? origin?.branch ?? BRANCH_PREFIX + runId;
  const [pull, head, about] = await Promise.all([
    remote.api.pulls.find(branch),
    remote.read(`refs/heads/${branch}`),
    remote.about(),
  ]);
  if (pull?.state === 'merged') throw new OperatorError(`${pull.url} is merged.`, 'There is nothing left to deliver.');
  if (pull?.state === 'closed') throw new OperatorError(`${pull.url} is closed.`, 'Reopen it, and deliver again.');

  const chosen = asked.onto ? deliveredBy(ledger, asked.onto).action.branch : asked.baseBranch;
  const baseBranch = chosen ?? pull?.baseBranch ?? origin?.baseBranch ?? about.defaultBranch;
  if (baseBranch === branch) throw new OperatorError('A fix cannot be stacked on its own branch.', 'Name another.');
  if (pull && pull.baseBranch !== baseBranch) {
    throw new OperatorError(
      `${pull.url} merges into ${pull.baseBranch}.`,
      `Change its base on ${remote.forge.name}, and deliver again.`,
    );
  }
  const started = origin?.issue ?? replaced?.issue ?? own?.issue ?? undefined;
  const tip = await tipOf(remote, baseBranch);
  if (tip !== base) return { kind: 'moved', tip, origin: { issue: started, branch, baseBranch } };

  const earlier = pushes(ledger).findLast(({ action }) => action.branch === branch && action.commit === head);
  if (head && !earlier) {
    throw new OperatorError(
      `Someone else has pushed to ${branch}, and a delivery would undo their work.`,
      'Go on by hand. `replayx prove --ref` judges the branch as it is.',
    );
  }
  const isSame = earlier?.action.tree === accepted.proof.tree && earlier.action.baseCommit === base;
  if (isSame && earlier.state === 'done' && earlier.runId !== runId && !provesMore(home, accepted, earlier.runId)) {
    throw new OperatorError(`Run ${earlier.runId} has delivered this very tree.`, 'Go on with that run.');
  }
  const source = await currentLink(remote, started);
  const texts = { title: titleOf(accepted), body: pullRequestBody(accepted, source.issue) };
  const { commit, previous } = earlier?.runId === runId ? earlier.action : await commitAfter(remote, accepted, head);
  const change = { branch, commit, tree: accepted.proof.tree, baseCommit: base, verdict: accepted.verdict };
  return { kind: 'pull-request', ...remote.target, ...change, ...texts, baseBranch, previous, ...source };
}

/** A tree that was delivered as passed may be delivered again once it is proven. */
function provesMore(home: string, { verdict }: Accepted, earlierId: string | null): boolean {
  const earlier = earlierId === null ? null : runState(runFolder(home, earlierId));
  return verdict === 'proven' && !(earlier?.state === 'finished' && earlier.summary.outcome === 'proven');
}

/** A later fix follows the delivered head, so that no push is forced. It takes in the new base as a merge would. */
async function commitAfter(remote: Remote, accepted: Accepted, previous: string | null) {
  const { project, base } = await openCloneFor(accepted.bundle);
  if (previous) await remote.fetch(previous);
  const parents = previous ? [previous, ...((await isAncestor(project.root, base, previous)) ? [] : [base])] : [base];
  return { previous, commit: await commitAccepted(project.root, accepted, parents) };
}

async function planMerge(context: Context, remote: Remote, accepted: Accepted, asked: Propose): Promise<Plan> {
  const { runId, origin } = accepted.bundle.request;
  checkRequirement(accepted);
  const delivered = deliveredBy(context.ledger, runId);
  const { branch, commit, tree, title } = delivered.action;
  const listed = await remote.api.pulls.find(branch);
  if (!listed)
    throw new OperatorError(`${remote.target.repository} has no pull request for ${branch}.`, 'Deliver it again.');
  const pull = await remote.api.pulls.read(listed.number);
  checkHead(pull, commit);
  const baseBranch = pull.baseBranch;
  if (baseBranch.startsWith(BRANCH_PREFIX)) {
    throw new OperatorError(
      `It is stacked on ${baseBranch}.`,
      `Merge that first, and change the base of this one on ${remote.forge.name}.`,
    );
  }
  const started = origin?.issue ?? delivered.action.issue ?? undefined;
  const tip = await tipOf(remote, baseBranch);
  await Promise.all([remote.fetch(tip), remote.fetch(commit)]);
  // Only then does every way of merging give the head's own tree.
  if (!(await isAncestor(remote.dir, tip, commit)))
    return { kind: 'moved', tip, origin: { issue: started, branch, baseBranch } };

  const checks = await checksOf(remote, commit, deliveredAt(context, delivered));
  checkMergeable(remote, pull, checks);
  const { mergeMethods: allowed } = await remote.about();
  const method = allowed.find((each) => each === (asked.method ?? each));
  if (!method)
    throw new OperatorError(`method: the repository does not allow ${asked.method}.`, `Use ${allowed.join(' or ')}.`);
  return {
    kind: 'merge',
    ...remote.target,
    branch,
    commit,
    tree,
    baseCommit: tip,
    verdict: accepted.verdict,
    number: pull.number,
    title,
    baseBranch,
    method,
    checks: checks.state === 'passed' ? 'passed' : 'none',
    // A borrowed repro proves a failure that the issue only resembles, so the issue stays open.
    ...(await currentLink(remote, accepted.summary.knownFailure ? undefined : started)),
  };
}

async function planIssue(context: Context, dir: string): Promise<[string, Action]> {
  const bundle = openTrusted(context.home, dir);
  const { runId, repo, incident, origin } = bundle.request;
  const summary = bundle.dataOf('postmortem')?.summary;
  if (summary?.outcome !== 'diagnosed') {
    throw new OperatorError(`Run ${runId} ended ${summary?.outcome}.`, 'Only a diagnosed run is filed as an issue.');
  }
  if (origin?.issue)
    throw new OperatorError(`Run ${runId} came from issue #${origin.issue.number}.`, 'Its result is there.');
  const { target } = await remoteOf(context, repo);
  // Nobody can know this mark before the issue exists.
  const body = issueBody(bundle, summary, markOf(sha256(bundle.readFile(SEAL_FILE)).slice(0, 16)));
  return [repo, { kind: 'issue', ...target, title: plainLine(incident.title, 200), body }];
}

async function tipOf(remote: Remote, branch: string): Promise<string> {
  const tip = await remote.read(`refs/heads/${branch}`);
  if (tip) return tip;
  throw new OperatorError(
    `${remote.target.repository} has no branch ${branch}.`,
    'Push it, or name another with --base.',
  );
}
