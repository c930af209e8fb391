import { openApprovals, resume } from './approvals.ts';
import { remoteOf } from './context.ts';
import type { Context } from './context.ts';
import { lastObserved, latestDeliveries } from './delivered.ts';
import { follow } from './follow.ts';
import { takeLabelled, takeReplies, voidEdited } from './issues.ts';
import { voidOutdated } from './outdated.ts';
import { takeRedCi } from './red-ci.ts';
import { findRemote } from './remote.ts';
import { keepUp } from './stack/keep-up.ts';
import { stacksBehind } from './stack/members.ts';
import { needsAnswer, showStatus, threads } from './status-comment.ts';

/** Red CI that could not be taken up for this long is old news. */
const NOTICE_MILLISECONDS = 24 * 3_600_000;
/** A closed pull request is watched this long, in case it is reopened. */
const CLOSED_MILLISECONDS = 30 * 24 * 3_600_000;

/** One piece of a server's round. Each may fail alone, and is tried again in the next. */
type Chore = () => Promise<unknown>;

/** What a server keeps between rounds, only to ask the forge less. */
export interface Memory {
  seenIssues: Set<string>;
  /** The pull requests that a webhook named. */
  touched: Set<number>;
}

/** All that there is to do for the projects in `dirs`. Each chore is worked out from the records as they then stand. */
export function* chores(context: Context, dirs: string[], memory: Memory): Generator<Chore> {
  const { ledger, forge } = context;
  yield () => resume(context);
  if (!forge) return;

  const handled = new Set(ledger.lines('handled').map(({ key }) => key));
  for (const { at, key, repo, workflowRun } of ledger.lines('noticed')) {
    if (handled.has(key) || !dirs.includes(repo) || Date.now() - Date.parse(at) > NOTICE_MILLISECONDS) continue;
    yield async () => {
      await takeRedCi(context, await remoteOf(context, repo), workflowRun);
      ledger.append({ type: 'handled', key });
    };
  }

  const { label } = forge;
  for (const dir of label ? dirs : []) {
    yield async () => {
      const remote = await findRemote(forge, dir);
      if (remote && label) await takeLabelled(context, remote, label, memory.seenIssues);
    };
  }
  yield () => voidEdited(context, `webhook:${forge.id}`);

  for (const [branch, delivered] of latestDeliveries(ledger)) {
    const { pull, at = '' } = lastObserved(ledger, branch) ?? {};
    const isTouched = pull !== undefined && memory.touched.delete(pull.number);
    const isWatched =
      pull?.state === 'closed' ? Date.now() - Date.parse(at) < CLOSED_MILLISECONDS : pull?.state !== 'merged';
    if (dirs.includes(delivered.repo) && (isTouched || isWatched)) yield () => follow(context, delivered, isTouched);
  }
  for (const approval of openApprovals(ledger).filter(({ repo }) => dirs.includes(repo)))
    yield () => voidOutdated(context, `webhook:${forge.id}`, approval);
  for (const stack of stacksBehind(ledger).filter(([lowest]) => dirs.includes(lowest.repo)))
    yield () => keepUp(context, `webhook:${forge.id}`, stack);

  const served = () => threads(context).filter(({ request }) => dirs.includes(request.repo));
  const asking = served().filter(needsAnswer);
  for (const dir of new Set(asking.map(({ request }) => request.repo))) {
    yield async () => takeReplies(context, await remoteOf(context, dir), asking, memory.seenIssues);
  }
  for (const thread of served()) yield () => showStatus(context, thread);
}
