// Slack's two sides on loopback: its Web API, and the events that it sends.
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

const [SECRET, CHANNEL] = ['bench', 'C0BUGS'];

/** `replies` holds the thread of each message posted. `env` points a server at it. */
export async function loopbackSlack(): Promise<{ replies: (string | null)[]; env: Record<string, string> }> {
  const replies: (string | null)[] = [];
  const slack = http.createServer((request, response) => {
    void text(request).then((body) => {
      if (request.url === '/chat.postMessage') replies.push(new URLSearchParams(body).get('thread_ts'));
      response.end(JSON.stringify({ ok: true, ts: `2.${replies.length}` }));
    });
  });
  await once(slack.listen(0, '127.0.0.1').unref(), 'listening');
  const env = {
    SLACK_API_URL: `http://127.0.0.1:${(slack.address() as AddressInfo).port}/`,
    SLACK_APP_TOKEN: '',
    SLACK_BOT_TOKEN: 'xoxb-bench',
    SLACK_BUGS_CHANNEL_ID: CHANNEL,
    SLACK_SIGNING_SECRET: SECRET,
  };
  return { replies, env };
}

/**
 * Signs an event. Sending it gives the milliseconds until the acknowledgement, on a new connection. It uses a bare
 * socket, since an HTTP client would take as much of the cores as the server does.
 */
export function signedMention(url: string, serial: number, report: string): () => Promise<number> {
  const event = { type: 'app_mention', user: 'U1', channel: CHANNEL, ts: `1.${serial}`, text: `<@U0BOT> ${report}` };
  const body = JSON.stringify({ type: 'event_callback', event_id: `Ev${serial}`, event });
  const [time, { host, port }] = [Math.floor(Date.now() / 1000), new URL(url)];
  const head = [
    'POST /slack/events HTTP/1.1',
    `host: ${host}`,
    'connection: close',
    'content-type: application/json',
    `content-length: ${Buffer.byteLength(body)}`,
    `x-slack-request-timestamp: ${time}`,
    `x-slack-signature: v0=${createHmac('sha256', SECRET).update(`v0:${time}:${body}`).digest('hex')}`,
  ];
  return async () => {
    const started = performance.now();
    const socket = net.connect(Number(port), '127.0.0.1');
    socket.write(`${head.join('\r\n')}\r\n\r\n${body}`);
    const answer = String(await once(socket, 'data'));
    if (!answer.startsWith('HTTP/1.1 200')) throw new Error(`An event was answered ${answer}`);
    return performance.now() - started;
  };
}

export const mention = (url: string, serial: number, report: string): Promise<number> =>
  signedMention(url, serial, report)();
