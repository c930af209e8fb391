// Slack's two sides on loopback: its Web API, and the events that it sends.
import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';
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

/** The milliseconds until the acknowledgement, on a new connection. */
export async function mention(url: string, serial: number, report: string): Promise<number> {
  const event = { type: 'app_mention', user: 'U1', channel: CHANNEL, ts: `1.${serial}`, text: `<@U0BOT> ${report}` };
  const body = JSON.stringify({ type: 'event_callback', event_id: `Ev${serial}`, event });
  const time = Math.floor(Date.now() / 1000);
  const signature = `v0=${createHmac('sha256', SECRET).update(`v0:${time}:${body}`).digest('hex')}`;
  const headers = { 'x-slack-request-timestamp': time, 'x-slack-signature': signature };
  const started = performance.now();
  const request = http.request(`${url}/slack/events`, { method: 'POST', headers, agent: false }).end(body);
  const [response] = (await once(request, 'response')) as [http.IncomingMessage];
  if (response.resume().statusCode !== 200) throw new Error(`An event was answered ${response.statusCode}.`);
  return performance.now() - started;
}
