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
import { commitAccepted, isAncestor } from './commit.ts';
import { remoteOf } from './context.ts';
import type { Context } from './context.ts';
import { deliveredBy, pushes, pushOf } from './delivered.ts';
import { currentLink } from './issue-link.ts';
import { plainLine } from './markdown.ts';
import { acceptedIn, runFolder } from './accepted.ts';
import type { Accepted } from './accepted.ts';
import { demand, diagnosisOf, pullToMerge } from './offers.ts';
import { commitAfter, describePull } from './pull-request.ts';
import { checkMergeable, checkPushable } from './pull-state.ts';
import type { Remote } from './remote.ts';
import { restack } from './stack/restack.ts';
import { trackedTargetOf } from './stack/tracked.ts';
import { storeStatement } from './statements.ts';
import { branchOf, openSubject } from './subject.ts';
import type { Subject } from './subject.ts';
import { issueBody, markOf, pullRequestBody, titleOf } from './texts.ts';

/** An action, or the base on which the patch must first be judged again. */
type Plan = Action | { kind: 'moved'; tip: string; origin: Origin };

export async function propose(context: Context, by: string, runId: string, asked: Propose): Promise<Proposed> {
  const subject = await openSubject(context, runId);
  if (asked.kind === 'restack') return restack(subject, by);
  const asking = async (action: Action) => ({ approval: await ask(context, by, { runId, repo: subject.dir, action }) });
  const isPlain = asked.kind === 'pull-request' && !(asked.baseBranch ?? asked.onto ?? asked.replaces);
  const kind = isPlain && !subject.remote ? 'branch' : asked.kind;
  // These two do not go to the run's own branch, which is what the offers are about.
  if (kind !== 'statement' && !asked.replaces) await demand(subject, kind);
  if (kind === 'issue') return asking(await planIssue(subject));

  const accepted = subject.accepted ?? acceptedIn(subject.bundle);
  if (kind === 'branch') return asking(await planBranch(accepted));
  const remote = subject.remote ?? (await remoteOf(context, subject.dir));
  if (kind === 'statement') return asking({ kind, ...remote.target, ...(await storeStatement(accepted)) });
  const plan = await (kind === 'merge' ? planMerge : planPullRequest)(subject, remote, accepted, asked);
  return plan.kind === 'moved' ? proveAgain(context, remote, by, accepted, plan.tip, plan.origin) : asking(plan);
}

async function planBranch(accepted: Accepted): Promise<Action> {
  const { runId, base } = accepted.bundle.request;
  const { root } = (await openCloneFor(accepted.bundle)).project;
  const commit = await commitAccepted(root, accepted, [base]);
  const texts = { title: titleOf(accepted), body: pullRequestBody(accepted, null) };
  const change = { commit, tree: accepted.proof.tree, baseCommit: base, verdict: accepted.verdict };
  return { kind: 'branch', branch: BRANCH_PREFIX + runId, ...change, ...texts };
}

async function planPullRequest(subject: Subject, remote: Remote, accepted: Accepted, asked: Propose): Promise<Plan> {
  const { home, ledger } = subject.context;
  const { runId, base, origin } = accepted.bundle.request;
  const replaced = asked.replaces ? deliveredBy(ledger, asked.replaces).action : undefined;
  const own = pushes(ledger).findLast((each) => each.runId === runId)?.action;
  const branch = replaced?.branch ?? branchOf(subject);
  const [pull, head, about] = await Promise.all([
    remote.api.pulls.find(branch),
    remote.read(`refs/heads/${branch}`),
    remote.about(),
  ]);
  checkPushable(ledger, branch, pull, head);

  const chosen = asked.onto ? deliveredBy(ledger, asked.onto).action.branch : asked.baseBranch;
  const known = chosen ?? pull?.baseBranch ?? origin?.baseBranch;
  const baseBranch = known ?? (await trackedTargetOf(remote, base)) ?? about.defaultBranch;
  if (baseBranch === branch) throw new OperatorError('A fix cannot be stacked on its own branch.', 'Name another.');
  if (pull && pull.baseBranch !== baseBranch) {
    throw new OperatorError(
      `${pull.url} merges into ${pull.baseBranch}.`,
      `Change its base on ${remote.forge.name}, and deliver again.`,
    );
  }
  const started = origin?.issue ?? replaced?.issue ?? own?.issue ?? undefined;
  const tip = await remote.tipOf(baseBranch);
  if (tip !== base) return { kind: 'moved', tip, origin: { issue: started, branch, baseBranch } };

  const earlier = pushOf(ledger, branch, head);
  const isSame = earlier?.action.tree === accepted.proof.tree && earlier.action.baseCommit === base;
  if (isSame && earlier.state === 'done' && earlier.runId !== runId && !provesMore(home, accepted, earlier.runId)) {
    throw new OperatorError(`Run ${earlier.runId} has delivered this very tree.`, 'Go on with that run.');
  }
  const { sign, described } = await describePull(remote, accepted, { branch, baseBranch, issue: started });
  // A signature may differ each time, and asking for the same again must give the same approval.
  const waiting = ledger.approvals().findLast((each) => each.runId === runId && each.state === 'pending')?.action;
  const isWaiting =
    waiting?.kind === 'pull-request' && waiting.previous === head && waiting.mustBeSigned === described.mustBeSigned;
  const made = earlier?.runId === runId ? earlier.action : isWaiting && waiting;
  const { commit, previous } = made || (await commitAfter(remote, accepted, head, sign));
  return { ...described, commit, previous };
}

/** A tree that was delivered as passed may be delivered again once it is proven. */
function provesMore(home: string, { verdict }: Accepted, earlierId: string | null): boolean {
  const earlier = earlierId === null ? null : runState(runFolder(home, earlierId));
  return verdict === 'proven' && !(earlier?.state === 'finished' && earlier.summary.outcome === 'proven');
}

async function planMerge(subject: Subject, remote: Remote, accepted: Accepted, asked: Propose): Promise<Plan> {
  const { runId, origin } = accepted.bundle.request;
  const delivered = deliveredBy(subject.context.ledger, runId);
  const { branch, commit, tree, title } = delivered.action;
  const pull = pullToMerge(subject);
  const baseBranch = pull.base?.branch ?? delivered.action.baseBranch;
  const started = origin?.issue ?? delivered.action.issue ?? undefined;
  const tip = await remote.tipOf(baseBranch);
  await Promise.all([remote.fetch(tip), remote.fetch(commit)]);
  // Only then does every way of merging give the head's own tree.
  if (!(await isAncestor(remote.dir, tip, commit)))
    return { kind: 'moved', tip, origin: { issue: started, branch, baseBranch } };

  checkMergeable(pull);
  const [about, rules] = await Promise.all([remote.about(), remote.api.branches.rules(baseBranch)]);
  // A queue merges in its own way, whatever the repository allows to a person.
  const allowed = rules.mergeMethods.filter((each) => rules.hasQueue || about.mergeMethods.includes(each));
  const method = allowed.find((each) => each === (asked.method ?? each));
  if (!method) {
    const next = allowed.length > 0 ? `Use ${allowed.join(' or ')}.` : 'Change its rules.';
    throw new OperatorError(`method: ${baseBranch} does not allow ${asked.method ?? 'any'}.`, next);
  }
  const queued = rules.hasQueue && (await remote.api.queue.read(pull.number));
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
    checks: pull.checks.state === 'passed' || pull.checks.state === 'unseen' ? pull.checks.state : 'none',
    ...(queued && { queue: { lastRemoval: queued.lastRemoval?.id ?? null } }),
    // A borrowed repro proves a failure that the issue only resembles, so the issue stays open.
    ...(await currentLink(remote, accepted.summary.knownFailure ? undefined : started, accepted.bundle.request)),
  };
}

async function planIssue({ context, bundle, dir }: Subject): Promise<Action> {
  const { target } = await remoteOf(context, dir);
  // Nobody can know this mark before the issue exists.
  const body = issueBody(bundle, diagnosisOf(bundle), markOf(sha256(bundle.readFile(SEAL_FILE)).slice(0, 16)));
  return { kind: 'issue', ...target, title: plainLine(bundle.request.incident.title, 200), body };
}
