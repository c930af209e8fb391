import { streamSSE } from 'hono/streaming';
import { HEARTBEAT_MILLISECONDS } from '../../contracts/http.ts';
import { Refusal } from '../refusal.ts';
import type { Call, Connection } from './route.ts';

const RECONNECT_MILLISECONDS = 1000;

/** A run's events as server-sent events. A stream that closes without `end` was cut, and its reader reconnects. */
export function streamEvents({
  http,
  service,
  runId,
  query,
  pass,
  lapsed,
}: Call<'followEvents'> & Connection): Response {
  const last = http.req.header('last-event-id');
  if (last && !/^\d+$/.test(last)) {
    throw new Refusal('invalid', 'Last-Event-ID: must be a whole number.', 'Give the id of the last event you saw.');
  }
  const left = new AbortController();
  lapsed.addEventListener('abort', () => left.abort());
  const events = service.followEvents(runId, last ? Number(last) : (query.after ?? -1), left.signal);
  http.header('x-accel-buffering', 'no');
  return streamSSE(http, async (stream) => {
    const heartbeat = setInterval(() => void stream.write(':\n\n'), HEARTBEAT_MILLISECONDS);
    http.env.outgoing.once('close', () => {
      clearInterval(heartbeat);
      left.abort();
    });
    await stream.write(`retry: ${RECONNECT_MILLISECONDS}\n\n`);
    for await (const event of events) {
      if (pass.refusal()) return;
      await stream.writeSSE({ id: String(event.sequence), data: JSON.stringify(event) });
    }
    if (!left.signal.aborted) await stream.writeSSE({ event: 'end', data: '{}' });
  });
}
