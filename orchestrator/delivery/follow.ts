import { isDeepStrictEqual } from 'node:util';
import type { PullState, ReviewComment } from '../contracts/delivery.ts';
import { redact } from '../text/redact.ts';
import { memoize } from '../util/memoize.ts';
import { targetOf } from './context.ts';
import type { Context } from './context.ts';
import { lastSeen } from './delivered.ts';
import type { Delivered } from './delivered.ts';
import { mergedWith, readPull } from './effects/merge.ts';
import { checksOf } from './github/checks.ts';
import type { Remote } from './github/remote.ts';
import { Comment } from './github/shapes.ts';

const [MOST_COMMENTS, MOST_COMMENT_CHARACTERS] = [200, 4000];
const COMMENT_LISTS = {
  review: '/pulls/{number}/reviews',
  line: '/pulls/{number}/comments',
  comment: '/issues/{number}/comments',
};

/** Records what has become of a pull request. Unless `thorough`, one that looks unchanged costs a single request. */
export async function follow(context: Context, delivered: Delivered, thorough: boolean): Promise<void> {
  const { ledger } = context;
  const { branch, commit, tree } = delivered.action;
  const remote = await targetOf(context, delivered, delivered.action);
  const before = lastSeen(ledger, branch);
  const number = before?.number ?? (await remote.pullOf(branch))?.number;
  if (number === undefined) return;
  const pull = await readPull(remote, number);
  const hasChanged = thorough || before?.updatedAt !== pull.updated_at || before.delivered !== commit;
  if (!hasChanged && before.checks.state === 'passed') return;

  if (hasChanged) {
    const comments = await commentsOn(remote, number);
    const known = ledger.lines('reviewed').findLast((line) => line.branch === branch)?.comments ?? [];
    if (!isDeepStrictEqual(comments, known)) ledger.append({ type: 'reviewed', branch, comments });
  }
  const now: PullState = {
    number,
    url: pull.html_url,
    state: pull.merged_at ? 'merged' : pull.state === 'open' ? 'open' : 'closed',
    updatedAt: pull.updated_at,
    delivered: commit,
    head: pull.head.sha,
    checks: await checksOf(remote, commit, deliveredAt(context, delivered)),
    mergedAsProven: pull.merged_at ? await mergedWith(remote, pull, tree) : null,
  };
  if (!isDeepStrictEqual(now, before)) ledger.append({ type: 'observed', branch, pull: now });
}

export const deliveredAt = ({ ledger }: Context, { id }: Delivered): string =>
  ledger.lines('moved').findLast((line) => line.id === id)?.at ?? new Date().toISOString();

async function commentsOn(remote: Remote, number: number): Promise<ReviewComment[]> {
  const canWrite = memoize((login: string) => remote.canWrite(login));
  const comments: ReviewComment[] = [];
  for (const [kind, list] of Object.entries(COMMENT_LISTS)) {
    for (const { id, user, body, path, line } of await remote.api.all(list, Comment, { number })) {
      if (!user || !body.trim()) continue;
      comments.push({
        id: `${kind}-${id}`,
        author: user.login,
        canWrite: await canWrite(user.login),
        place: path ? [path, line].filter(Boolean).join(':') : null,
        text: redact(body).slice(0, MOST_COMMENT_CHARACTERS),
      });
    }
  }
  // A crowd cannot push out the reviewers.
  return comments.sort((a, b) => Number(b.canWrite) - Number(a.canWrite)).slice(0, MOST_COMMENTS);
}
