import { isDeepStrictEqual } from 'node:util';
import type { PullState, ReviewComment } from '../contracts/delivery.ts';
import { redact } from '../text/redact.ts';
import { memoize } from '../util/memoize.ts';
import { targetOf } from './context.ts';
import type { Context } from './context.ts';
import { lastSeen } from './delivered.ts';
import type { Delivered } from './delivered.ts';
import { checksOf } from './checks.ts';
import type { Remote } from './remote.ts';

const [MOST_COMMENTS, MOST_COMMENT_CHARACTERS] = [200, 4000];

/** Records what has become of a pull request. Unless `thorough`, one that looks unchanged costs a single request. */
export async function follow(context: Context, delivered: Delivered, thorough: boolean): Promise<void> {
  const { ledger } = context;
  const { branch, commit, tree } = delivered.action;
  const remote = await targetOf(context, delivered, delivered.action);
  const before = lastSeen(ledger, branch);
  const number = before?.number ?? (await remote.api.pulls.find(branch))?.number;
  if (number === undefined) return;
  const pull = await remote.api.pulls.read(number);
  const hasChanged = thorough || before?.updatedAt !== pull.updatedAt || before.delivered !== commit;
  if (!hasChanged && before.checks.state === 'passed') return;

  if (hasChanged) {
    const comments = await commentsOn(remote, number);
    const known = ledger.lines('reviewed').findLast((line) => line.branch === branch)?.comments ?? [];
    if (!isDeepStrictEqual(comments, known)) ledger.append({ type: 'reviewed', branch, comments });
  }
  const now: PullState = {
    number,
    url: pull.url,
    state: pull.state,
    updatedAt: pull.updatedAt,
    delivered: commit,
    head: pull.head,
    checks: await checksOf(remote, commit, deliveredAt(context, delivered)),
    mergedAsProven: pull.merged && (await remote.api.treeOf(pull.merged.commit)) === tree,
  };
  if (!isDeepStrictEqual(now, before)) ledger.append({ type: 'observed', branch, pull: now });
}

export const deliveredAt = ({ ledger }: Context, { id }: Delivered): string =>
  ledger.lines('moved').findLast((line) => line.id === id)?.at ?? new Date().toISOString();

async function commentsOn({ api }: Remote, number: number): Promise<ReviewComment[]> {
  const canWrite = memoize(api.canWrite);
  const comments: ReviewComment[] = [];
  for (const { id, user: author, body, place } of await api.pulls.comments(number)) {
    if (!author || !body.trim()) continue;
    const text = redact(body).slice(0, MOST_COMMENT_CHARACTERS);
    comments.push({ id, author, canWrite: await canWrite(author), place, text });
  }
  // A crowd cannot push out the reviewers.
  return comments.sort((a, b) => Number(b.canWrite) - Number(a.canWrite)).slice(0, MOST_COMMENTS);
}
