import type { ServerOptions } from '../service/server.ts';
import { note } from './terminal.ts';

// The channel is the switch, as a bot token may be in the environment for some other program.
const isOn = (): boolean => Boolean(process.env.SLACK_BUGS_CHANNEL_ID?.trim());
const OFF = 'Off until SLACK_BUGS_CHANNEL_ID is set.';

/** Bolt is loaded only when Slack is on. */
export async function slackGuest(): Promise<ServerOptions['openGuest']> {
  if (isOn()) return (await import('../../slack/open-slack.ts')).openSlack;
  if (process.env.SLACK_BOT_TOKEN) note(`Slack: ${OFF}`);
  return undefined;
}

export async function checkSlack(): Promise<{ status: 'ok' | 'warning'; text: string }> {
  if (isOn()) return (await import('../../slack/check.ts')).checkSlack();
  return { status: process.env.SLACK_BOT_TOKEN ? 'warning' : 'ok', text: OFF };
}
