import http from 'node:http';
import type { SafeRequest } from '../../contracts/telemetry.ts';
import { CannotCheck, HOST, listen } from './loopback.ts';
import type { Plan } from './plan.ts';
import { startProgram } from './program.ts';
import { bodyOf } from './traffic.ts';
import type { Traffic } from './traffic.ts';

const AT_ONCE = 4;

/** Sends the plan's load until its count is reached. */
export const drive = ({ load, route }: Plan, traffic: Traffic): Promise<void> =>
  typeof load === 'string' ? runCommand(load, route, traffic) : sendInTurn(load, route, traffic);

async function sendInTurn(requests: SafeRequest[], route: string | null, traffic: Traffic): Promise<void> {
  let turn = 0;
  const sender = async () => {
    while (!traffic.isDone) {
      if (traffic.counted === 0 && traffic.sent >= requests.length)
        throw new CannotCheck(`no rebuilt request goes to ${route}.`);
      const request = requests[turn++ % requests.length];
      if (request) await traffic.pass({ ...request, headers: {}, body: Buffer.alloc(0) });
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, sender));
}

/** The command talks to a proxy, and is started again if it ends early. Requests past the count are left waiting. */
async function runCommand(command: string, route: string | null, traffic: Traffic): Promise<void> {
  let reached = (): void => undefined;
  const enough = new Promise<void>((resolve) => (reached = resolve));
  const relay = async (request: http.IncomingMessage, response: http.ServerResponse) => {
    const { method = 'GET', url: target = '/', headers } = request;
    const answer = await traffic.pass({ method, target, headers, body: await bodyOf(request) });
    if (traffic.isDone) reached();
    else if (answer?.status) response.writeHead(answer.status, answer.headers).end(answer.body);
    else response.destroy();
  };
  const proxy = http.createServer((request, response) => void relay(request, response).catch(() => response.destroy()));
  const port = await listen(proxy);
  // ReplayX's probes are for the service, and would take the load's script for a test.
  const env = {
    ...process.env,
    NODE_OPTIONS: '',
    // oxlint-disable-next-line replayx/vendors -- This is bundled into a probe, which cannot load the adapters.
    PYTHONPATH: '',
    PORT: String(port),
    BASE_URL: `http://${HOST}:${port}`,
  };
  while (!traffic.isDone) {
    const [before, program] = [traffic.counted, startProgram(command, env)];
    await Promise.race([program.ended, enough]);
    if (traffic.counted > before) continue;
    throw new CannotCheck(`telemetry.load sent nothing to ${route ?? 'the service'} at $BASE_URL. ${program.tail()}`);
  }
}
