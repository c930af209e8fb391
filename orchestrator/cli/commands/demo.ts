import { once } from 'node:events';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { makePrivateFolder, replayxHome } from '../../bundle/home.ts';
import { hasCode, messageOf, OperatorError } from '../../contracts/errors.ts';
import { CHECKED_BY } from '../../contracts/proof.ts';
import { EngineChoice } from '../../contracts/request.ts';
import { validate } from '../../intake/document.ts';
import { createRequest } from '../../intake/request.ts';
import type { NewRun } from '../../intake/request.ts';
import type { Server } from '../../service/server.ts';
import { plural } from '../../text/display.ts';
import { demoIncidents, patchIdOf } from '../demo-incidents.ts';
import { buildDemoRepository } from '../demo-repository.ts';
import { Port, serveUntilStopped } from '../serving.ts';
import type { ServingFlags } from '../serving.ts';
import { note, oneLine, print } from '../terminal.ts';

const PROJECT = 'demo-shop';

/** `serve` on the demo shop, with the shop itself open and its incidents and patches run. */
export async function demo({
  shopPort,
  ...flags
}: ServingFlags & { shopPort: string; engine: string }): Promise<number> {
  const port = validate('--shop-port: ', shopPort, Port);
  const dir = await buildDemoRepository(path.join(makePrivateFolder(path.join(replayxHome(), '.demo')), 'shop'));
  const project = { name: PROJECT, dir, incidents: demoIncidents().map(({ file }) => file) };
  return serveUntilStopped(flags, [project], async (server, stopped) => {
    await openShop(dir, port);
    const patches = await submittedPatches(dir, EngineChoice.parse(flags.engine));
    await fileRuns(server, patches);
    await printProvenFix(server, stopped);
    for (const { request } of patches) await printStoppedPatch(server, request.incident.id, stopped);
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

/** The patches for the demo's incidents, each to be judged with its incident's commands and hidden tests. */
function submittedPatches(repo: string, engine: EngineChoice): Promise<NewRun[]> {
  const submit = async (incidentFile: string, patch: string): Promise<NewRun> => {
    const run = await createRequest({ incidentFile, patch, repo, engine });
    const { id, title } = run.request.incident;
    Object.assign(run.request.incident, { id: patchIdOf(id), title: `A plausible patch: ${title}` });
    return run;
  };
  return Promise.all(demoIncidents().flatMap(({ file, patch }) => (patch ? [submit(file, patch)] : [])));
}

/** Each incident and patch runs once in a home, so a start that was cut short files the rest. */
async function fileRuns({ service }: Server, patches: NewRun[]): Promise<void> {
  const incidents = service.listProjects().flatMap((project) => project.incidents);
  const unfiled = incidents.filter(({ id }) => !service.findRun(id));
  const file = ({ id }: { id: string }) => service.createRun({ kind: 'local' }, { incidentId: id });
  if (unfiled.length > 0) print([`Running ${plural(unfiled.length, 'demo incident')}.`]);
  try {
    // The two runs that the terminal links to go first.
    if (unfiled[0]) await file(unfiled[0]);
    for (const run of patches) if (!service.findRun(run.request.incident.id)) service.fileRun('local', run);
    for (const incident of unfiled.slice(1)) await file(incident);
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    note(`Not every incident was filed. ${error.message}`);
  }
}

/** The run of the first incident. Where someone has cancelled or archived that, any proven run. */
async function printProvenFix({ service, url }: Server, stopped: AbortSignal): Promise<void> {
  const first = service.listProjects()[0]?.incidents[0]?.id;
  const listed = (filter: object) => service.listRuns({ project: PROJECT, limit: 200, ...filter }).runs;
  while (!stopped.aborted) {
    const busy = [...listed({ state: 'queued' }), ...listed({ state: 'running' })];
    const proven = listed({ outcome: 'proven' });
    const isComing = busy.some(({ incidentId }) => incidentId === first);
    const run = proven.find(({ incidentId }) => incidentId === first) ?? (isComing ? undefined : proven[0]);
    if (run?.reach) {
      const known = run.knownFailure && `the known failure "${run.knownFailure}"`;
      const what = oneLine(known ?? `"${run.title}"`);
      return print([`A proven fix for ${what} (${CHECKED_BY[run.reach]}):`, `  ${url}/replay/${run.runId}`]);
    }
    if (busy.length === 0) return note(`No listed run of the demo is proven. Each says why at ${url}.`);
    await sleep(200);
  }
}

async function printStoppedPatch({ service, url }: Server, id: string, stopped: AbortSignal): Promise<void> {
  const runId = service.findRun(id);
  while (runId && !stopped.aborted) {
    const { state, summary } = service.readRun(runId);
    const link = `${url}/replay/${runId}`;
    if (summary?.outcome === 'rejected' && summary.failedTests)
      return print(['A plausible patch that passes every visible check, and that a hidden test stops:', `  ${link}`]);
    if (state !== 'queued' && state !== 'running') return note(`No hidden test stopped the demo's patch. See ${link}.`);
    await sleep(200);
  }
}
