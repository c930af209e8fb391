import { createParser } from 'eventsource-parser';
import type { EventSourceMessage } from 'eventsource-parser';
import type { RunEvent } from '../contracts/events.ts';
import { HEARTBEAT_MILLISECONDS } from '../contracts/http.ts';
import { objectIn } from './connection.ts';
import type { Connection } from './connection.ts';
import type { Endpoint } from './endpoints.ts';
import { ReplayXError } from './error.ts';
import type { Call } from './methods.ts';

const [FIRST_WAIT_MILLISECONDS, LONGEST_WAIT_MILLISECONDS] = [100, 5000];
/** A connection can die without a word to either end. */
const SILENCE_MILLISECONDS = 3 * HEARTBEAT_MILLISECONDS;

/** Each of a run's events once and in order, over as many connections as that takes, until the server says `end`. */
export async function* followEvents(
  connection: Connection,
  endpoint: Endpoint,
  call: Call,
): AsyncGenerator<RunEvent, void, undefined> {
  const { signal, reconnectSeconds = 300 } = call;
  let { query } = call;
  let wait = FIRST_WAIT_MILLISECONDS;
  /** A server that never answered is not waited for, as the address is more likely wrong. */
  let giveUpAt = 0;
  for (;;) {
    const stream = new EventStream(connection, signal);
    try {
      for await (const { event: name, data } of stream.messages(endpoint, { ...call, query })) {
        signal?.throwIfAborted();
        if (name === 'end') return;
        // A newer server may send other things under other names.
        if (name && name !== 'message') continue;
        const event = objectIn(data);
        if (typeof event?.sequence !== 'number')
          throw connection.badAnswer('it sends something other than events', 200);
        if (event.sequence <= Number(query.after ?? -1)) continue;
        [query, wait] = [{ ...query, after: String(event.sequence) }, FIRST_WAIT_MILLISECONDS];
        yield event as RunEvent;
      }
    } catch (error) {
      if (stream.wasOpen) giveUpAt = Date.now() + reconnectSeconds * 1000;
      if (!mayPass(error) || Date.now() >= giveUpAt) throw error;
    }
    await pause(Math.min(wait, giveUpAt - Date.now()), signal);
    wait = Math.min(2 * wait, LONGEST_WAIT_MILLISECONDS);
  }
}

/** One connection. It ends only with an error, or when its reader leaves. */
class EventStream {
  wasOpen = false;
  readonly #closer = new AbortController();

  constructor(
    private readonly connection: Connection,
    private readonly signal: AbortSignal | undefined,
  ) {}

  async *messages(endpoint: Endpoint, call: Call): AsyncGenerator<EventSourceMessage> {
    const close = (): void => this.#closer.abort();
    this.signal?.throwIfAborted();
    this.signal?.addEventListener('abort', close);
    try {
      const { body } = await this.#hear(this.connection.open(endpoint, { ...call, signal: this.#closer.signal }));
      this.wasOpen = true;
      const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
      const messages: EventSourceMessage[] = [];
      const parser = createParser({ onEvent: (message) => void messages.push(message) });
      for (;;) {
        const text = reader && (await this.#hear(reader.read())).value;
        if (text === undefined) this.connection.lost('it cut the stream of events', this.signal);
        parser.feed(text);
        yield* messages.splice(0);
      }
    } finally {
      this.signal?.removeEventListener('abort', close);
      close();
    }
  }

  /** Only the wait for the server is timed, so a reader may take as long as it likes over an event. */
  async #hear<T>(answer: Promise<T>): Promise<T> {
    const timer = setTimeout(() => this.#closer.abort(new Error('it fell silent')), SILENCE_MILLISECONDS);
    try {
      return await answer;
    } catch (error) {
      if (error instanceof ReplayXError) throw error;
      return this.connection.lost(error, this.signal);
    } finally {
      clearTimeout(timer);
    }
  }
}

/** A proxy answers 502, 503 or 504 while its server restarts. */
const mayPass = (error: unknown): boolean =>
  error instanceof ReplayXError && (error.code === 'unreachable' || [502, 503, 504].includes(error.status ?? 0));

/** It ends early when the signal aborts. */
function pause(milliseconds: number, signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(end, signal?.aborted ? 0 : Math.max(milliseconds, 0));
    signal?.addEventListener('abort', end);
    function end(): void {
      clearTimeout(timer);
      signal?.removeEventListener('abort', end);
      resolve();
    }
  });
}
