import { timingSafeEqual } from 'node:crypto';
import { sha256 } from '../../contracts/digest.ts';
import { OperatorError } from '../../contracts/errors.ts';
import { alertmanager } from './alertmanager.ts';
import { pagerduty } from './pagerduty.ts';
import type { Sender } from './sender.ts';
import { sentry } from './sentry.ts';

export const WEBHOOK_ROOT = '/api/webhooks';
export const SENDERS = [sentry, alertmanager, pagerduty];
const SECRET = /^[^\s"']{16,}$/;

export interface Webhook {
  sender: Sender;
  /** The environment variable that turns it on. */
  variable: string;
  /** Empty when it is off. Several serve several subscriptions, or a change of secret. */
  secrets: string[];
}

/** As much of a webhook as checking a signature needs. */
export type Signed = Omit<Webhook, 'sender'> & { sender: Pick<Sender, 'header' | 'offers' | 'expected'> };

export function readWebhooks(env: NodeJS.ProcessEnv): Webhook[] {
  return SENDERS.map((sender) => {
    const variable = `${sender.name.toUpperCase()}_WEBHOOK_SECRET`;
    const secrets = (env[variable] ?? '').split(',').flatMap((secret) => secret.trim() || []);
    if (secrets.every((secret) => SECRET.test(secret))) return { sender, variable, secrets };
    throw new OperatorError(
      `${variable}: a secret has under 16 characters, or holds a space or a quote.`,
      'Give the whole secret and nothing else, with commas between several. Unset it to turn the webhook off.',
    );
  });
}

/** Whether the header shows that the holder of a secret sent these very bytes. */
export function isAuthentic({ sender, secrets }: Signed, header: string, body: Buffer): boolean {
  // Digests have one length, which the comparison needs.
  const digest = (text: string): Buffer => Buffer.from(sha256(text));
  const offers = sender.offers(header).map(digest);
  return secrets.some((secret) => {
    const expected = digest(sender.expected(secret, body));
    return offers.some((offer) => timingSafeEqual(offer, expected));
  });
}

/** Which webhooks are on, in a line. */
export const describeWebhooks = (webhooks: Webhook[]): string =>
  webhooks
    .map(({ sender: { name }, variable, secrets }) =>
      secrets.length > 0 ? `${name} is on at ${WEBHOOK_ROOT}/${name}` : `${name} is off (${variable})`,
    )
    .join('; ');
