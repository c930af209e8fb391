import { setTimeout as sleep } from 'node:timers/promises';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import { App, HTTPReceiver, SocketModeReceiver } from '@slack/bolt';
import type { Receiver, ReceiverEvent } from '@slack/bolt';
import { Hono } from 'hono';
import { messageOf } from '../orchestrator/contracts/errors.ts';
import type { Guest } from '../orchestrator/service/guest.ts';
import { readBody } from '../orchestrator/service/http/input.ts';
import type { Context } from './context.ts';
import { takeRequest } from './requests.ts';
import { backOff, loggerFor, webOptions } from './web.ts';

const EVENTS_PATH = '/slack/events';

/** Bolt's own app acknowledges an event before any listener sees it, so a crash could lose it. */
class StoringApp extends App {
  constructor(
    private readonly context: Context,
    receiver: Receiver,
  ) {
    super({ receiver, authorize: () => Promise.resolve({}), logger: loggerFor(context.log) });
  }

  override async processEvent({ body, ack }: ReceiverEvent): Promise<void> {
    await takeRequest(this.context, body).catch((error: unknown) => {
      this.context.log(`An event was not stored, and is left for Slack to send again: ${messageOf(error)}`);
      throw error;
    });
    await ack();
  }
}

/** The route for events over HTTP. Slack's signature, which Bolt checks, stands in for a token. */
export function httpRoutes(context: Context, signingSecret: string): Guest['routes'] {
  const receiver = new HTTPReceiver({
    signingSecret,
    logger: loggerFor(context.log),
    // Bolt would answer 404 after three seconds and then throw on the real answer. Slack retries by itself.
    unhandledRequestHandler: () => context.log('Storing an event took over three seconds.'),
  });
  new StoringApp(context, receiver);
  const routes: Guest['routes'] = new Hono();
  return routes.post(EVENTS_PATH, async (http) => {
    const rawBody = await readBody(http);
    const { incoming, outgoing } = http.env;
    receiver.requestListener(Object.assign(incoming, { rawBody, url: EVENTS_PATH }), outgoing);
    // The request is timed and logged when this returns, and its acknowledgement must not wait for that.
    if (!outgoing.closed) await new Promise((resolve) => outgoing.once('close', resolve));
    return RESPONSE_ALREADY_SENT;
  });
}

/** Keeps a Socket Mode connection open until the server stops. */
export async function stayConnected(context: Context, appToken: string): Promise<void> {
  const { settings, log, stopped } = context;
  const receiver = new SocketModeReceiver({
    appToken,
    logger: loggerFor(log),
    // When Bolt's own reconnection fails, nothing handles the rejection and the process ends.
    autoReconnectEnabled: false,
    installerOptions: { clientOptions: webOptions(settings) },
  });
  const app = new StoringApp(context, receiver);
  stopped.addEventListener('abort', () => void app.stop());
  for (let failures = 1; !stopped.aborted; failures++) {
    try {
      await app.start();
      log('Connected in Socket Mode.');
      failures = 1;
      await new Promise((resolve) => receiver.client.once('disconnected', resolve));
    } catch (error) {
      log(`Socket Mode could not connect (${messageOf(error ?? 'closed')}). Trying again; see \`replayx doctor\`.`);
    }
    await sleep(backOff(failures, 60), undefined, { ref: false });
  }
}
