import * as z from 'zod';
import { OperatorError } from '../orchestrator/contracts/errors.ts';
import { validate } from '../orchestrator/intake/document.ts';

const SLACK_API = 'https://slack.com/api/';
const SLACK_FILES = 'https://files.slack.com';

const list = (item: z.ZodString) =>
  z
    .string()
    .transform((text) => text.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(item).min(1));
const token = (error: string) => z.string({ error }).regex(/^[!-~]+$/, error);

const Variables = z.object({
  SLACK_BUGS_CHANNEL_ID: list(
    z.string().regex(/^[A-Z][A-Z0-9_]+(=.+)?$/, "give the channel's id and not its name: C0123ABCD, or C0123ABCD=shop"),
  ),
  SLACK_BOT_TOKEN: token("give the app's Bot User OAuth Token, which starts with xoxb-"),
  SLACK_APP_TOKEN: token('give an app-level token, which starts with xapp-').optional(),
  SLACK_SIGNING_SECRET: z.string().optional(),
  SLACK_OPERATOR_IDS: list(z.string().regex(/^[UW][A-Z0-9_]+$/, 'give member ids, such as U0123ABCD')).default([]),
  SLACK_API_URL: z.url({ protocol: /^https?$/, error: `give a URL like ${SLACK_API}` }).default(SLACK_API),
});

export interface Settings {
  botToken: string;
  /** Turns on Socket Mode. */
  appToken?: string;
  /** Turns on `/slack/events`. */
  signingSecret?: string;
  apiUrl: string;
  /** The only origin that a file is fetched from, as the request carries the bot token. */
  filesOrigin: string;
  /** Each channel's project. A server's only project needs no name. */
  channels: Map<string, string | undefined>;
  /** The members who may cancel, retry, deliver and approve. */
  operators: string[];
}

export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const given = Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined]);
  const variables = validate('', Object.fromEntries(given), Variables);
  const { SLACK_APP_TOKEN: appToken, SLACK_SIGNING_SECRET: signingSecret, SLACK_API_URL: apiUrl } = variables;
  if (!appToken && !signingSecret) {
    throw new OperatorError(
      'Slack has no way to deliver events.',
      'Set SLACK_APP_TOKEN for Socket Mode, or SLACK_SIGNING_SECRET for HTTP.',
    );
  }
  const pairs = variables.SLACK_BUGS_CHANNEL_ID.map((pair) => pair.split('=') as [string, string | undefined]);
  const channels = new Map(pairs);
  if (channels.size < pairs.length) {
    throw new OperatorError('SLACK_BUGS_CHANNEL_ID: a channel is given twice.', 'Give each channel one project.');
  }
  const { origin } = new URL(apiUrl);
  return {
    botToken: variables.SLACK_BOT_TOKEN,
    appToken,
    signingSecret,
    apiUrl,
    filesOrigin: origin === new URL(SLACK_API).origin ? SLACK_FILES : origin,
    channels,
    operators: variables.SLACK_OPERATOR_IDS,
  };
}
