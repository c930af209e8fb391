import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { makePrivateFolder, replayxHome } from '../../bundle/home.ts';
import { hasCode, messageOf, OperatorError } from '../../contracts/errors.ts';
import { PACKAGE_ROOT } from '../../contracts/installation.ts';
import { CHECKED_BY } from '../../contracts/proof.ts';
import { validate } from '../../intake/document.ts';
import type { Server } from '../../service/server.ts';
import { plural } from '../../text/display.ts';
import { buildDemoRepository } from '../demo-repository.ts';
import { Port, serveUntilStopped } from '../serving.ts';
import type { ServingFlags } from '../serving.ts';
import { note, oneLine, print } from '../terminal.ts';

const PROJECT = 'demo-shop';
const INCIDENTS = path.join(PACKAGE_ROOT, 'incidents');

/** `serve` on the demo shop, with the shop itself open and its incidents run. */
export async function demo({ shopPort, ...flags }: ServingFlags & { shopPort: string }): Promise<number> {
  const port = validate('--shop-port: ', shopPort, Port);
  const dir = await buildDemoRepository(path.join(makePrivateFolder(path.join(replayxHome(), '.demo')), 'shop'));
  const names = fs.readdirSync(INCIDENTS).filter((name) => name.endsWith('.json'));
  const project = { name: PROJECT, dir, incidents: names.sort().map((name) => path.join(INCIDENTS, name)) };
  return serveUntilStopped(flags, [project], async (server, stopped) => {
    await openShop(dir, port);
    await fileIncidents(server);
    await printProvenFix(server, stopped);
  });
}

/** As a thread, the shop cannot outlive this process, and its bugs cannot end it. */
async function openShop(dir: string, port: number): Promise<void> {
  const shop = new Worker(path.join(dir, 'src', 'main.js'), {
    env: { PORT: String(port) },
    stdout: true,
    execArgv: [],
  });
  shop.unref();
  shop.stdout.pipe(process.stdout);
  shop.on('error', (error) => {
    const problem = hasCode(error, 'EADDRINUSE') ? `port ${port} is in use, so try --shop-port` : messageOf(error);
    note(`The shop is closed: ${problem}. Runs use copies of their own, and go on without it.`);
  });
  await Promise.race([once(shop.stdout, 'data'), new Promise((resolve) => shop.once('exit', resolve))]);
}

/** Each incident runs once in a home, so a start that was cut short files the rest. */
async function fileIncidents({ service }: Server): Promise<void> {
  const incidents = service.listProjects().flatMap((project) => project.incidents);
  const unfiled = incidents.filter(({ id }) => !service.findRun(id));
  if (unfiled.length > 0) print([`Running ${plural(unfiled.length, 'demo incident')}.`]);
  try {
    for (const { id } of unfiled) await service.createRun({ kind: 'local' }, { incidentId: id });
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    note(`Not every incident was filed. ${error.message}`);
  }
}

async function printProvenFix({ service, url }: Server, stopped: AbortSignal): Promise<void> {
  const newest = (filter: object) => service.listRuns({ project: PROJECT, limit: 1, ...filter }).runs[0];
  while (!stopped.aborted) {
    const busy = newest({ state: 'queued' }) ?? newest({ state: 'running' });
    const run = newest({ outcome: 'proven' });
    if (run?.reach) {
      const known = run.knownFailure && `the known failure "${run.knownFailure}"`;
      const what = oneLine(known ?? `"${run.title}"`);
      return print([`A proven fix for ${what} (${CHECKED_BY[run.reach]}):`, `  ${url}/replay/${run.runId}`]);
    }
    if (!busy) return note(`No listed run of the demo is proven. Each says why at ${url}.`);
    await sleep(200);
  }
}
