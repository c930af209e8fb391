import { BRANCH_PREFIX } from '../contracts/delivery.ts';
import { ask } from './approvals.ts';
import { readFailure, startRepair } from './ci-failure.ts';
import type { CiFailure } from './ci-failure.ts';
import type { Context } from './context.ts';
import type { Remote } from './remote.ts';

const MACHINE_TROUBLE =
  /\b(?:ECONNRESET|ETIMEDOUT|EAI_AGAIN|socket hang up|Could not resolve host|TLS handshake timeout|No space left on device|runner has received a shutdown signal|lost communication with the server)\b/;

/** Decides on a CI run that a webhook named. Only its id is taken from there: the rest is read again. */
export async function takeRedCi(context: Context, remote: Remote, id: number): Promise<void> {
  const run = await remote.api.ci.readRun(id);
  const [{ fork }, by] = [run, `webhook:${remote.forge.id}`];
  // A delivered branch's CI is followed on its own run, and a merge queue drops what fails in it.
  if (!run.isRed || run.isOfQueue || (!fork && run.branch.startsWith(BRANCH_PREFIX))) return;
  const named = {
    ...remote.target,
    workflowRun: id,
    attempt: run.attempt,
    workflow: run.workflow.name,
    commit: run.commit,
  };
  const about = { runId: null, repo: remote.dir };
  if (fork) {
    await ask(context, by, { ...about, action: { kind: 'run-fork', ...named, fork } });
    return;
  }

  const failure = await readFailure(remote, run);
  const wasOffered = context.ledger
    .approvals()
    .some(({ action }) => action.kind === 'retry-ci' && action.workflowRun === id);
  const reason = wasOffered ? null : await flakySign(remote, failure);
  if (reason) await ask(context, by, { ...about, action: { kind: 'retry-ci', ...named, reason } });
  else await startRepair(context, remote, failure, by);
}

/** A run that has failed twice is taken at its word. */
async function flakySign({ api }: Remote, { run, logs }: CiFailure): Promise<string | null> {
  if (run.attempt > 1) return null;
  const passed = await api.ci.findPassedRun(run);
  if (passed) return `the same workflow passed on this commit, in run ${passed}`;
  const trouble = MACHINE_TROUBLE.exec(logs)?.[0];
  return trouble ? `its log says "${trouble}"` : null;
}
