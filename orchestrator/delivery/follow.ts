import { isDeepStrictEqual } from 'node:util';
import type { Stop } from '../contracts/common.ts';
import type { ReviewComment } from '../contracts/delivery.ts';
import { OperatorError } from '../contracts/errors.ts';
import { redact } from '../text/redact.ts';
import { memoize } from '../util/memoize.ts';
import { targetOf } from './context.ts';
import type { Context } from './context.ts';
import { lastSeen, whyUnread } from './delivered.ts';
import type { Delivered } from './delivered.ts';
import { readLower } from './stack/lower.ts';
import { readPull } from './pull-state.ts';
import type { Remote } from './remote.ts';

const [MOST_COMMENTS, MOST_COMMENT_CHARACTERS] = [200, 4000];

/** Records what has become of a pull request, or why it cannot be read. Unless `thorough`, its comments are read only when it has changed. */
export async function follow(context: Context, delivered: Delivered, thorough: boolean): Promise<void> {
  const { ledger } = context;
  const { branch } = delivered.action;
  const started = new Date().toISOString();
  // A slow answer must not overwrite that of a read which began after it.
  const isOvertaken = () => (ledger.readAt.get(branch) ?? '') > started;
  const noteUnread = (stop: Stop | null): void => {
    if (stop?.next !== whyUnread(ledger, branch)?.next) ledger.append({ type: 'unread', branch, stop });
  };
  try {
    const { pull, comments } = await read(context, delivered, thorough);
    if (isOvertaken()) return;
    const known = ledger.lines('reviewed').findLast((line) => line.branch === branch)?.comments ?? [];
    if (comments && !isDeepStrictEqual(comments, known)) ledger.append({ type: 'reviewed', branch, comments });
    if (pull && !isDeepStrictEqual(pull, lastSeen(ledger, branch))) ledger.append({ type: 'observed', branch, pull });
    noteUnread(null);
    ledger.readAt.set(branch, started);
  } catch (error) {
    if (error instanceof OperatorError && !isOvertaken()) noteUnread(error.stop);
    throw error;
  }
}

async function read(context: Context, delivered: Delivered, thorough: boolean) {
  const { action } = delivered;
  const remote = await targetOf(context, delivered, action);
  const before = lastSeen(context.ledger, action.branch);
  // A closed one may have been reopened, or followed by another for the same branch.
  const listed = before?.state === 'open' ? before : await remote.api.pulls.find(action.branch);
  const isStillClosed = listed?.state === 'closed' && listed.updatedAt === before?.updatedAt;
  if (!listed || isStillClosed) return {};
  const own = await readPull(remote, listed.number, action, deliveredAt(context, delivered));
  const lower = own.state === 'merged' ? null : await readLower(context.ledger, remote, action, own);
  const pull = { ...own, ...(lower && { lower }) };
  const hasChanged = thorough || before?.updatedAt !== pull.updatedAt;
  return { pull, comments: hasChanged ? await commentsOn(remote, pull.number) : undefined };
}

const deliveredAt = ({ ledger }: Context, { id }: Delivered): string =>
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
