import * as z from 'zod';
import { redact } from '../orchestrator/text/redact.ts';
import { readMarkup } from './markup.ts';

export const SlackFile = z.object({
  name: z.string().nullish(),
  mimetype: z.string().optional(),
  url_private: z.string().optional(),
});
export type SlackFile = z.infer<typeof SlackFile>;

const Words = z.string().nullish();

/** The parts of a Slack message that are read. */
export const Message = z.object({
  ts: z.string(),
  user: z.string().optional(),
  text: z.string().default(''),
  files: z.array(SlackFile).default([]),
  /** Alerting bots and forwarded messages have their words here. */
  attachments: z.array(z.object({ title: Words, text: Words, fallback: Words })).default([]),
});
export type Message = z.infer<typeof Message>;

/** What a message says, with secrets hidden. */
export function wordsOf({ text, attachments }: Message, bot: string | undefined): string {
  const attached = attachments.flatMap((each) => [each.title, each.text || each.fallback]);
  const parts = [text, ...attached].map((part) => readMarkup(part ?? '', bot));
  return redact(parts.filter(Boolean).join('\n'));
}
