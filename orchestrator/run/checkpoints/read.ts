// One checkpoint's metadata. Whoever can push wrote it, so each part is bounded, and whatever is wrong with it is data.
import type * as z from 'zod';
import type { Checkpoint } from '../../contracts/checkpoints.ts';
import { shortened } from '../../text/display.ts';
import { redact } from '../../text/redact.ts';
import type { Store } from '../../workspace/store.ts';
import { METADATA, RootMetadata, sessionFilesOf, SessionMetadata, subagentsOf, sumOf } from './format.ts';

const MOST_BYTES = 2 ** 20;
const MOST_SESSIONS = 50;
const NAME_CHARACTERS = 80;
const SUMMARY_CHARACTERS = 500;

type Contents = Omit<Checkpoint, 'id' | 'commits' | 'ref'>;

export const unread = (status: 'missing' | 'damaged', problem: string): Contents => ({
  status,
  problem,
  sessions: [],
  tokens: null,
  subagentTokens: null,
  totalTokens: null,
});

/** `folder` is `COMMIT:PATH/`. Null when that has no such checkpoint, or a partial clone lacks its files. */
export async function readCheckpoint(
  store: Store,
  id: string,
  folder: string,
  secrets: string[],
): Promise<Contents | null> {
  const root = await readJson(store, folder, METADATA, RootMetadata);
  if ('problem' in root) return root.isAbsent ? null : unread('damaged', root.problem);
  if (root.value.checkpoint_id !== id) return unread('damaged', `Its ${METADATA} is that of another checkpoint.`);

  const files = sessionFilesOf(root.value);
  const problems = files.length > MOST_SESSIONS ? [`It lists more than ${MOST_SESSIONS} sessions.`] : [];
  const sessions: SessionMetadata[] = [];
  for (const file of files.slice(0, MOST_SESSIONS)) {
    const session = await readJson(store, folder, file, SessionMetadata);
    if ('problem' in session) problems.push(session.problem);
    else sessions.push(session.value);
  }
  if (!root.value.sessions) sessions.push(root.value);

  const clean = (text: string, most: number) => shortened(redact(text, secrets).replace(/\s+/g, ' ').trim(), most);
  return {
    ...(problems.length > 0 ? { status: 'damaged', problem: problems[0] } : { status: 'found' }),
    sessions: sessions.map(({ agent, model, summary }) => ({
      agent: agent ? clean(agent, NAME_CHARACTERS) : null,
      model: model ? clean(model, NAME_CHARACTERS) : null,
      summary: summary
        ? { intent: clean(summary.intent, SUMMARY_CHARACTERS), outcome: clean(summary.outcome, SUMMARY_CHARACTERS) }
        : null,
    })),
    ...tokensOf(root.value, sessions),
  };
}

/** The root sums its sessions, but older versions of Entire leave their subagents out of that sum. */
function tokensOf(root: RootMetadata, sessions: SessionMetadata[]) {
  const each = sessions.flatMap(({ token_usage: usage }) => usage ?? []);
  const summed = root.sessions && root.token_usage ? [root.token_usage] : each;
  const tokens = sumOf(summed);
  const subagentTokens = sumOf(summed.flatMap(subagentsOf)) ?? sumOf(each.flatMap(subagentsOf));
  const counts = [tokens, subagentTokens].flatMap((part) => (part ? Object.values(part) : []));
  return { tokens, subagentTokens, totalTokens: tokens && counts.reduce((sum, count) => sum + count) };
}

/** A parser's message would quote the file, so the problem only names it. */
async function readJson<T>(
  store: Store,
  folder: string,
  file: string,
  schema: z.ZodType<T>,
): Promise<{ value: T } | { problem: string; isAbsent?: boolean }> {
  const size = await store.tryGit(['cat-file', '-s', folder + file]);
  if (!size.ok) return { problem: `Its ${file} is not there.`, isAbsent: true };
  if (Number(size.stdout.toString()) > MOST_BYTES) return { problem: `Its ${file} is over 1 MB.` };
  const { stdout } = await store.tryGit(['cat-file', 'blob', folder + file]);
  try {
    return { value: schema.parse(JSON.parse(stdout.toString())) };
  } catch {
    return { problem: `Its ${file} is not in Entire's format.` };
  }
}
