import { LogLevel, webApi } from '@slack/bolt';
import type { Logger } from '@slack/bolt';
import * as z from 'zod';
import type { Settings } from './settings.ts';

export const TIMEOUT_MILLISECONDS = 10_000;
const ignore = (): void => undefined;

/** Hands Bolt's warnings and errors to `log`. */
export function loggerFor(log: (text: string) => void): Logger {
  const write = (...parts: unknown[]): void => log(parts.map(String).join(' '));
  const getLevel = (): LogLevel => LogLevel.WARN;
  return { debug: ignore, info: ignore, warn: write, error: write, setLevel: ignore, setName: ignore, getLevel };
}

/** Left alone, the client has no deadline and retries for half an hour. Here every failure is thrown to the caller. */
export const webOptions = ({ apiUrl }: Settings): webApi.WebClientOptions => ({
  slackApiUrl: apiUrl,
  timeout: TIMEOUT_MILLISECONDS,
  retryConfig: { retries: 0 },
  rejectRateLimitedCalls: true,
  logger: loggerFor(ignore),
});

export const openWeb = (settings: Settings, options: webApi.WebClientOptions = {}): webApi.WebClient =>
  new webApi.WebClient(settings.botToken, { ...webOptions(settings), ...options });

const Declined = z.object({ code: z.literal(webApi.ErrorCode.PlatformError), data: z.object({ error: z.string() }) });
const Limited = z.object({ code: z.literal(webApi.ErrorCode.RateLimitedError), retryAfter: z.number() });

/** Slack's own word, such as `not_in_channel`, when it answered and said no. */
export const declinedAs = (error: unknown): string | undefined => Declined.safeParse(error).data?.data.error;

/** The seconds that a 429 asks for. */
export const retryAfterOf = (error: unknown): number | undefined => Limited.safeParse(error).data?.retryAfter;

/** Milliseconds to wait after some failures in a row. */
export const backOff = (failures: number, mostSeconds: number): number =>
  1000 * Math.min(2 ** (failures - 1), mostSeconds);
