// The one comment that an issue gets. It is edited in place, and says what its latest run has come to.
import { randomBytes } from 'node:crypto';
import fs from 'node:fs';
import { runState } from '../bundle/runs.ts';
import { pullWords } from '../contracts/action-words.ts';
import type { Summary } from '../contracts/artifacts.ts';
import { isAccepted } from '../contracts/common.ts';
import { sha256 } from '../contracts/digest.ts';
import type { Request } from '../contracts/request.ts';
import { shortOfProven } from '../contracts/verdict-words.ts';
import { withFindings } from '../run/findings.ts';
import { remoteOf } from './context.ts';
import type { Context } from './context.ts';
import { deliveryOf } from './delivered.ts';
import { bullets, prose } from './markdown.ts';
import { runFolder } from './accepted.ts';
import { markOf, proofLine } from './texts.ts';

export const REPLY_PREFIX = '/replayx';
/** An issue is watched this long after its last run began. */
const WATCHED_MILLISECONDS = 30 * 24 * 3_600_000;

/** An issue and its latest run. */
export interface Thread {
  name: string;
  number: number;
  by: string;
  since: string;
  request: Request;
  /** Null until the run has finished. */
  summary: Summary | null;
}

export function threads({ ledger, home }: Context): Thread[] {
  const recent = ledger
    .lines('joined')
    .filter(
      ({ at, runId }) => Date.now() - Date.parse(at) < WATCHED_MILLISECONDS && fs.existsSync(runFolder(home, runId)),
    );
  return [...new Map(recent.map((line) => [line.thread, line])).values()].flatMap(({ thread, runId, by, at }) => {
    const run = runState(runFolder(home, runId));
    if (run.state === 'unreadable' || !run.request.origin?.issue) return [];
    const summary = run.state === 'finished' ? withFindings(run.request, run.summary) : null;
    return { name: thread, number: run.request.origin.issue.number, by, since: at, request: run.request, summary };
  });
}

export const needsAnswer = ({ summary }: Thread): boolean =>
  summary?.outcome === 'needs_repro' || summary?.outcome === 'not_reproduced';

/** Posts or edits the comment. It asks the forge nothing when the text is as it was. */
export async function showStatus(context: Context, thread: Thread): Promise<void> {
  const { ledger, audit } = context;
  const { name, number, by, request } = thread;
  const last = () => ledger.lines('commented').findLast((line) => line.thread === name);
  const text = statusText(context, thread);
  const shown = sha256(text);
  if (last()?.shown === shown) return;
  const { api, target } = await remoteOf(context, request.repo);
  if (target.repository !== request.origin?.issue?.repository) return;
  await ledger.exclusively(async () => {
    if (last()?.shown === shown) return;
    // Nobody else can have posted this mark first, so the earliest comment with it is ours.
    const mark = last()?.mark ?? markOf(randomBytes(8).toString('hex'));
    if (!last()) {
      audit.record(by, 'issue.comment', { runId: request.runId, detail: name });
      ledger.append({ type: 'commented', thread: name, mark, shown: null });
    }
    const body = `${mark}\n${text}`;
    const comments = await api.issues.comments(number);
    const own = comments.find((comment) => comment.body.startsWith(mark));
    if (own?.body !== body) await api.issues.saveComment(number, body, own?.id);
    ledger.append({ type: 'commented', thread: name, mark, shown });
  });
}

function statusText(context: Context, thread: Thread): string {
  const { summary, request } = thread;
  const run = `ReplayX run ${request.runId}`;
  if (!summary) return `**Working on it**, in ${run}.`;
  const { outcome, cause, stop, suspects } = summary;
  if (needsAnswer(thread)) {
    const ask = `Which test or steps show it, and with what error? Someone with write access can reply with \`${REPLY_PREFIX}\` and the answer.`;
    return `**It needs an answer.** ${run} could not make the bug show.\n\n${ask}`;
  }
  const { pull } = deliveryOf(context, request.runId);
  const parts = isAccepted(outcome)
    ? [
        `**There is a fix.** ${run}: ${proofLine(summary)}.`,
        prose(shortOfProven(summary).join(' ')),
        cause && prose(cause),
        pull ? `Pull request #${pull.number}. ${prose(pullWords(pull))}` : 'It waits for an operator to deliver it.',
      ]
    : [
        `**There is no accepted fix.** ${run} ended \`${outcome}\`.`,
        cause && prose(cause),
        bullets(suspects.slice(0, 3).map(({ file, line }) => `Suspect: ${file}:${line}`)),
        // A failure's cause is about the server, and may name its files.
        outcome !== 'failed' && stop && prose(stop.cause),
      ];
  return parts.filter(Boolean).join('\n\n');
}
