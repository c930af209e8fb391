import { BRANCH_PREFIX } from '../contracts/delivery.ts';
import { ask } from './approvals.ts';
import { forkOf, isRed, readFailure, readWorkflowRun, startRepair } from './ci-failure.ts';
import type { CiFailure } from './ci-failure.ts';
import type { Context } from './context.ts';
import type { Remote } from './github/remote.ts';
import { WorkflowRun } from './github/shapes.ts';

export const WEBHOOK_ACTOR = 'webhook:github';

const MACHINE_TROUBLE =
  /\b(?:ECONNRESET|ETIMEDOUT|EAI_AGAIN|socket hang up|Could not resolve host|TLS handshake timeout|No space left on device|runner has received a shutdown signal|lost communication with the server)\b/;

/** Decides on a CI run that a webhook named. Only its id is taken from there: the rest is read again. */
export async function takeRedCi(context: Context, remote: Remote, id: number): Promise<void> {
  const run = await readWorkflowRun(remote, id);
  const fork = forkOf(remote, run);
  // A delivered branch's CI is followed on its own run.
  if (!isRed(run) || (!fork && run.head_branch.startsWith(BRANCH_PREFIX))) return;
  const named = {
    ...remote.target,
    workflowRun: id,
    attempt: run.run_attempt,
    workflow: run.name,
    commit: run.head_sha,
  };
  const about = { runId: null, repo: remote.dir };
  if (fork) {
    await ask(context, WEBHOOK_ACTOR, { ...about, action: { kind: 'run-fork', ...named, fork } });
    return;
  }

  const failure = await readFailure(remote, run);
  const wasOffered = context.ledger
    .approvals()
    .some(({ action }) => action.kind === 'retry-ci' && action.workflowRun === id);
  const reason = wasOffered ? null : await flakySign(remote, failure);
  if (reason) await ask(context, WEBHOOK_ACTOR, { ...about, action: { kind: 'retry-ci', ...named, reason } });
  else await startRepair(context, remote, failure, WEBHOOK_ACTOR);
}

/** A run that has failed twice is taken at its word. */
async function flakySign({ api }: Remote, { run, logs }: CiFailure): Promise<string | null> {
  if (run.run_attempt > 1) return null;
  const others = await api.all('/actions/runs', WorkflowRun, { head_sha: run.head_sha, status: 'success' });
  const twin = others.find(({ workflow_id }) => workflow_id === run.workflow_id);
  if (twin) return `the same workflow passed on this commit, in run ${twin.id}`;
  const trouble = MACHINE_TROUBLE.exec(logs)?.[0];
  return trouble ? `its log says "${trouble}"` : null;
}
