// Runs that follow one with an accepted patch: on a base that has moved, or after review.
import { agentFor } from '../agents/index.ts';
import { runState } from '../bundle/runs.ts';
import { chosenEngine } from '../bundle/test-sets.ts';
import type { Origin, Proposed } from '../contracts/delivery.ts';
import { sha256 } from '../contracts/digest.ts';
import { OperatorError } from '../contracts/errors.ts';
import { SUBMITTED_PATCH } from '../contracts/request.ts';
import type { Request } from '../contracts/request.ts';
import { workerSettingsOf } from '../contracts/settings.ts';
import { cleanIncident } from '../intake/incident.ts';
import type { NewRun } from '../intake/request.ts';
import { createRerun } from '../intake/rerun.ts';
import { readSettings } from '../intake/settings.ts';
import { git, gitBytes } from '../workspace/git.ts';
import { openProject } from '../workspace/project.ts';
import { openApprovals, voidApproval } from './approvals.ts';
import { applyPatch } from './commit.ts';
import type { Context } from './context.ts';
import { deliveredBy, deliveryOf } from './delivered.ts';
import { baseMoved } from './effects/pull-request.ts';
import { demand } from './offers.ts';
import type { Remote } from './remote.ts';
import { acceptedIn, isOwn, runFolder } from './accepted.ts';
import type { Accepted } from './accepted.ts';
import { startedBy, startRun } from './start-run.ts';
import { openSubject } from './subject.ts';
import { descriptionOf } from './texts.ts';

const MOST_PATCH_CHARACTERS = 20_000;

/** Previews the merge of an accepted patch with the tip of its target, and judges the result there. */
export async function proveAgain(
  context: Context,
  remote: Remote,
  by: string,
  accepted: Accepted,
  tip: string,
  origin: Origin,
  mayRetry = true,
): Promise<Extract<Proposed, { provingAgain: string }>> {
  const { bundle, patch } = accepted;
  const { root } = await openProject(remote.dir);
  await remote.fetch(tip);
  const where = `${origin.baseBranch} is at ${tip.slice(0, 10)}, and the proof is about ${bundle.request.base.slice(0, 10)}.`;
  const { tree, problem } = await applyPatch(root, tip, bundle.readFile(patch), ['--3way']);
  if (!tree)
    throw new OperatorError(`${where} The patch conflicts there (${problem}).`, 'Pull, and run the incident again.');
  const merged = await gitBytes(['diff-tree', '-p', '--binary', tip, tree], { cwd: root });
  if (merged.length === 0)
    throw new OperatorError(`${where} It has this change already.`, 'There is nothing to deliver.');
  const size = (await git(['diff-tree', '--shortstat', tip, tree], { cwd: root })).trim();

  const { request, files } = await rerunOf(context, accepted);
  const found = { ...foundBy(accepted, request), ...descriptionOf(accepted) };
  const run = {
    request: { ...request, base: tip, origin: { ...origin, found } },
    files: { ...files, [SUBMITTED_PATCH]: merged },
    notices: [],
  };
  const provingAgain = await startChild(context, by, accepted, 'rebase', [tip, origin], run, mayRetry);
  for (const { id, runId, action } of openApprovals(context.ledger)) {
    if (runId === bundle.request.runId && 'baseBranch' in action && action.baseBranch === origin.baseBranch)
      await voidApproval(context, by, id, baseMoved(action.baseBranch).stop);
  }
  return { provingAgain, preview: `${where} The patch merges with it cleanly: ${size}.` };
}

/** Sends the review comments of people with write access back to the fix workers, in a new run. */
export async function revise(context: Context, by: string, runId: string): Promise<string> {
  const subject = await openSubject(context, runId);
  await demand(subject, 'revise');
  const accepted = acceptedIn(subject.bundle);
  const delivered = deliveredBy(context.ledger, runId);
  const asked = deliveryOf(context, runId).comments.filter(({ canWrite }) => canWrite);
  const { request, files } = await rerunOf(context, accepted);
  const report = [
    request.incident.report,
    `This fix had the verdict ${accepted.verdict}, and was sent for review:\n${accepted.bundle.readFile(accepted.patch).toString().slice(0, MOST_PATCH_CHARACTERS)}`,
    ...asked.map(({ author, place, text }) => `Review by ${author}${place ? ` on ${place}` : ''}:\n${text}`),
  ].join('\n\n');
  const { branch, baseBranch, issue } = delivered.action;
  const engine = agentFor(context.engine === 'auto' ? chosenEngine(accepted.bundle) : context.engine).id;
  // As they are now, since the model that the run had pinned may be gone.
  const workers = workerSettingsOf(await readSettings({ dir: request.repo }), engine);
  return startChild(context, by, accepted, 'revise', asked, {
    request: {
      ...request,
      incident: cleanIncident(request.incident.source, { ...request.incident, report }),
      engine,
      // The search reads no comments, and its smaller patch would win again.
      settings: { ...request.settings, [engine]: workers, budgets: { ...request.settings.budgets, trials: 0 } },
      submission: null,
      origin: {
        issue: request.origin?.issue ?? issue ?? undefined,
        branch,
        baseBranch,
        found: foundBy(accepted, request),
      },
    },
    files: Object.fromEntries(Object.entries(files).filter(([name]) => /^(carried|hidden)\//.test(name))),
    notices: [],
  });
}

/** `request` is the new run's, whose title names a borrowed repro in words that are no other run's. */
const foundBy = ({ summary: { cause, culprit, knownFailure } }: Accepted, { incident }: Request) => ({
  cause,
  culprit,
  knownFailure: knownFailure && incident.title,
});

function rerunOf({ home }: Context, { bundle }: Accepted): Promise<NewRun> {
  const ownKey = isOwn(home, bundle);
  return createRerun(bundle, { ownKey, noSandbox: ownKey && bundle.request.noSandbox });
}

/** Asking twice for the same gives the same run, unless that one broke and may be retried. */
function startChild(
  context: Context,
  by: string,
  { bundle }: Accepted,
  relation: 'rebase' | 'revise',
  cause: unknown,
  run: NewRun,
  mayRetry = true,
): Promise<string> {
  const { runId } = bundle.request;
  return context.ledger.exclusively(() => {
    let key = `${relation} ${runId} ${sha256(JSON.stringify(cause))}`;
    while (hasBroken(context, startedBy(context, key)) && (mayRetry || startedBy(context, `${key}+`))) key += '+';
    return startRun(context, key, run, by, { runId, relation });
  });
}

function hasBroken({ home }: Context, runId: string | null): boolean {
  const run = runId === null ? null : runState(runFolder(home, runId));
  return run?.state === 'unreadable' || (run?.state === 'finished' && /cancelled|failed/.test(run.summary.outcome));
}
