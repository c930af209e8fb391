import fs from 'node:fs';
import path from 'node:path';
import { codeOf, Conversation, type Queued, randomName } from './queue.ts';

/** `id` is that of the claim, so a released claim cannot answer beside the next one. */
export type Entry = { conversation: Conversation; queued: Queued; id: string | null; isAnswered: boolean };

/** The conversations of running evaluations, the longest waiting first. */
export function entriesIn(dir: string, { unclaimed = false } = {}): Entry[] {
  const entries = (fs.existsSync(dir) ? fs.readdirSync(dir) : []).flatMap((name) => {
    const conversation = new Conversation(dir, name);
    const id = conversation.read('claim');
    const queued = unclaimed && id !== null ? null : conversation.queued();
    return queued ? { conversation, queued, id, isAnswered: conversation.answerTo(queued.number) !== null } : [];
  });
  return entries.sort((a, b) => a.queued.since - b.queued.since);
}

/** Claims the conversation that has waited longest. */
export function claim(dir: string): (Entry & { id: string }) | null {
  for (const entry of entriesIn(dir, { unclaimed: true }).filter(({ isAnswered }) => !isAnswered)) {
    const id = `${entry.conversation.name}-${randomName(1)}`;
    try {
      fs.writeFileSync(claimFile(entry.conversation), id, { flag: 'wx' });
      return { ...entry, id };
    } catch (error) {
      // Another was quicker, or it has just ended.
      if (codeOf(error) !== 'EEXIST' && codeOf(error) !== 'ENOENT') throw error;
    }
  }
  return null;
}

/** Null when the conversation has ended, or the claim was released. */
export function claimed(dir: string, id: string): Entry | null {
  const [, name] = /^([\da-f]{8})-[\da-f]{2}$/.exec(id) ?? [];
  if (!name) throw new Error(`"${id}" is no id. Give the one that \`next\` printed.`);
  const conversation = new Conversation(dir, name);
  const queued = conversation.read('claim') === id ? conversation.queued() : null;
  return queued && { conversation, queued, id, isAnswered: conversation.answerTo(queued.number) !== null };
}

export const release = (conversation: Conversation): void => fs.rmSync(claimFile(conversation), { force: true });

/** When its claim was made, or its last request was asked, whichever is later. */
export const idleSince = ({ conversation, queued }: Entry): number =>
  Math.max(queued.since, fs.statSync(claimFile(conversation), { throwIfNoEntry: false })?.mtimeMs ?? 0);

const claimFile = ({ folder }: Conversation) => path.join(folder, 'claim');
