import * as z from 'zod';
import { messageOf } from '../orchestrator/contracts/errors.ts';
import { MOST_REPORT_CHARACTERS } from '../orchestrator/contracts/incident.ts';
import { decodeLoosely } from '../orchestrator/text/read-file.ts';
import { redact } from '../orchestrator/text/redact.ts';
import { Message, wordsOf } from './message.ts';
import type { SlackFile } from './message.ts';
import type { Settings } from './settings.ts';
import type { Ticket } from './tickets.ts';
import { declinedAs, openWeb, TIMEOUT_MILLISECONDS } from './web.ts';

const [MOST_MESSAGES, MOST_FILES, MOST_FILE_BYTES] = [200, 5, 1_000_000];
const TEXT_TYPE = /^text\/|^application\/(?:json|x-ndjson|xml|x-yaml)$/;
const TEXT_NAME = /\.(?:log|txt|out|jsonl?)$/i;

type Mentioned = Extract<Ticket['step'], { name: 'mentioned' }>;

interface Gathered {
  report: string;
  logs: string[];
  leftOut: string[];
}

/** A mention with the thread before it and their text files. What cannot be read is named, and stops nothing. */
export async function gather(settings: Settings, ticket: Ticket, { words, files, bot }: Mentioned): Promise<Gathered> {
  const leftOut: string[] = [];
  const thread = ticket.thread === ticket.ts ? [] : await readThread(settings, ticket, leftOut);
  const earlier = thread.filter(({ ts, user }) => Number(ts) < Number(ticket.ts) && user !== bot);

  const attached = [...files, ...earlier.flatMap((message) => message.files)];
  const logs: string[] = [];
  for (const file of attached) {
    try {
      if (logs.length === MOST_FILES) throw new Error(`only ${MOST_FILES} files are read`);
      const text = redact(await download(settings, file));
      if ([...logs, text].join('\n').length > MOST_REPORT_CHARACTERS) throw new Error('the logs would be too long');
      logs.push(text);
    } catch (error) {
      leftOut.push(redact(`${file.name ?? 'A file'}: ${messageOf(error)}`));
    }
  }
  const report = [words, ...earlier.map((message) => wordsOf(message, bot))].filter(Boolean).join('\n\n');
  return { report: report || (logs.length > 0 ? 'See the attached log.' : ''), logs, leftOut };
}

async function readThread(settings: Settings, { channel, thread, ts }: Ticket, leftOut: string[]): Promise<Message[]> {
  const web = openWeb(settings, { retryConfig: { retries: 2 }, rejectRateLimitedCalls: false });
  try {
    const page = await web.conversations.replies({ channel, ts: thread, latest: ts, limit: MOST_MESSAGES });
    if (page.has_more) leftOut.push(`The thread after its first ${page.messages?.length} messages`);
    return z.array(Message).parse(page.messages);
  } catch (error) {
    leftOut.push(`The thread: ${declinedAs(error) ?? messageOf(error)}`);
    return [];
  }
}

async function download({ botToken, filesOrigin }: Settings, file: SlackFile): Promise<string> {
  const { name, mimetype = '', url_private: url = '' } = file;
  if (!TEXT_TYPE.test(mimetype) && !TEXT_NAME.test(name ?? '')) throw new Error('it is not text');
  // A file shared from another service has that service's address, which must not get the token.
  if (URL.parse(url)?.origin !== filesOrigin) throw new Error('Slack does not store it');
  const { status, body } = await fetch(url, {
    headers: { authorization: `Bearer ${botToken}` },
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MILLISECONDS),
  });
  if (status !== 200 || !body) {
    await body?.cancel();
    throw new Error(`Slack answered ${status}`);
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body as AsyncIterable<Uint8Array>) {
    size += chunk.length;
    if (size > MOST_FILE_BYTES) throw new Error('it is over 1 MB');
    chunks.push(chunk);
  }
  return decodeLoosely(Buffer.concat(chunks));
}
