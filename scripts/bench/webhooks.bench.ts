// Webhooks through HTTP while runs execute: how soon they are acknowledged, and how many runs they make.
import { once } from 'node:events';
import http from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit from 'p-limit';
import { runFolders } from '../../orchestrator/bundle/home.ts';
import { runState } from '../../orchestrator/bundle/runs.ts';
import { buildDemoRepository } from '../../orchestrator/cli/demo-repository.ts';
import { PACKAGE_ROOT } from '../../orchestrator/contracts/installation.ts';
import { batch, firing, SECRETS, sentryAlert, signed } from '../../tests/webhooks/payloads.ts';
import { p99, printRatio, sized, timed } from './measure.ts';
import { createRun, inScratch, serve } from './support/product.ts';

const [BURST, STORM, CONNECTIONS, TARGET_MILLISECONDS] = [sized(200), sized(1000), 20, 200];

await inScratch(async (temp) => {
  const home = path.join(temp, 'home');
  const shop = await buildDemoRepository(path.join(temp, 'shop'));
  const incident = path.join(PACKAGE_ROOT, 'incidents', 'checkout-race-condition.json');
  const flags = ['--repo', shop, '--incidents', incident, '--api-only', '--queue', '1000'];
  const { url } = await serve(home, flags, SECRETS);
  for (let run = 0; run < 2; run++) await createRun(url, { incidentId: 'incident-checkout-race-001' });
  while (!runFolders(home).every((dir) => runState(dir).state !== 'interrupted')) await sleep(50);

  const failures = (prefix: string) => Array.from({ length: BURST }, (_, at) => sentryAlert(`${prefix}${at}`));
  const storm = Array.from({ length: STORM }, (_, instance) => batch(firing('Outage', instance)));
  await measure(`${BURST} failures, ${CONNECTIONS} at a time`, deliver(url, 'sentry', failures('a'), CONNECTIONS));
  await measure(`${BURST} failures, all at once`, deliver(url, 'sentry', failures('b'), BURST));
  await measure(`${STORM} alerts of one outage`, deliver(url, 'alertmanager', storm, CONNECTIONS));
  await deliver(url, 'sentry', [...failures('a'), ...failures('b')], CONNECTIONS);

  // Runs are filed in order, so this one's comes last.
  await deliver(url, 'sentry', [sentryAlert('last')], 1);
  while (!incidentIds(home).includes('sentry-last')) await sleep(1000);
  const ids = incidentIds(home);
  const burst = ids.filter((id) => /^sentry-[ab]/.test(id));
  const [lost, doubled] = [2 * BURST - new Set(burst).size, burst.length - new Set(burst).size];
  const stormRuns = ids.filter((id) => id.startsWith('alertmanager-')).length;
  console.log(`  ${2 * BURST} failures sent twice: ${lost} lost, ${doubled} doubled. Runs of the outage: ${stormRuns}`);
  if (lost > 0 || doubled > 0 || stormRuns !== 1) throw new Error('The alerts made the wrong runs.');
});

async function measure(name: string, times: Promise<number[]>): Promise<void> {
  printRatio(`${name}: p99 / target`, p99(await times), TARGET_MILLISECONDS);
}

function deliver(url: string, sender: string, payloads: object[], connections: number): Promise<number[]> {
  return pLimit(connections).map(payloads, (payload) => {
    const body = JSON.stringify(payload);
    return timed(1, () => post(`${url}/api/webhooks/${sender}`, body, signed(sender, body)));
  });
}

/** `fetch` would cost more than the answer does, on the cores that the server shares. */
async function post(url: string, body: string, signature: Record<string, string>): Promise<void> {
  const request = http.request(url, { method: 'POST', headers: { 'content-type': 'application/json', ...signature } });
  const [response] = (await once(request.end(body), 'response')) as [http.IncomingMessage];
  const answer = await text(response);
  if (Number(response.statusCode) >= 300) throw new Error(`${url} answered ${response.statusCode}: ${answer}`);
}

function incidentIds(home: string): string[] {
  return runFolders(home)
    .map(runState)
    .flatMap((run) => (run.state === 'unreadable' ? [] : run.request.incident.id));
}
