// Looks for news from one window of all that are open, and shows it.
import * as z from 'zod';
import { messagesOf, SIGNED_OUT } from './messages.ts';
import type { Message } from './messages.ts';
import { look, Seen, Unanswered } from './news.ts';

const MILLISECONDS = 3000;
/** What happened while no window was open for longer is no news. A browser lets a hidden window look once a minute. */
const HANDOVER_MILLISECONDS = 180_000;
const KEY = 'replayx.seen';

const Kept = z.object({ seen: Seen, at: z.number() });

export const forgetSeen = (): void => localStorage.removeItem(KEY);

/** Goes on until `signal` aborts. The next window then carries on from what this one saw. */
export async function watch(signal: AbortSignal): Promise<void> {
  await navigator.serviceWorker.register('/notifier.js');
  const worker = await navigator.serviceWorker.ready;
  const show = ({ title, tag, body, page }: Message) =>
    worker.showNotification(title, { tag, body, data: page, icon: '/icon1.png' });

  await navigator.locks.request(KEY, { signal }, async () => {
    const kept = Kept.safeParse(JSON.parse(localStorage.getItem(KEY) ?? 'null')).data;
    let seen = kept && Date.now() - kept.at < HANDOVER_MILLISECONDS ? kept.seen : null;
    let isSignedOut = false;
    while (!signal.aborted) {
      try {
        const found = await look(seen);
        if (signal.aborted) return;
        [seen, isSignedOut] = [found.seen, false];
        localStorage.setItem(KEY, JSON.stringify({ seen, at: Date.now() }));
        await Promise.all(messagesOf(found.news).map(show));
      } catch (error) {
        // A server that restarts is asked again, and nothing is missed.
        if (!(error instanceof Unanswered)) throw error;
        const isRefused = error.status === 401 || error.status === 403;
        if (isRefused && !isSignedOut && !signal.aborted) await show(SIGNED_OUT);
        isSignedOut ||= isRefused;
      }
      await new Promise((resolve) => setTimeout(resolve, MILLISECONDS));
    }
  });
}
