// The server through HTTP: reads as the stored runs grow, and intake and events while runs execute.
import '../build-dashboard.ts';
import path from 'node:path';
import { buildDemoRepository } from '../../orchestrator/cli/demo-repository.ts';
import { API_ROOT } from '../../orchestrator/contracts/api.ts';
import { RunEvent } from '../../orchestrator/contracts/events.ts';
import { PACKAGE_ROOT } from '../../orchestrator/contracts/installation.ts';
import { median, p99, printRatio, sized, timed } from './measure.ts';
import { ask, createRun, inScratch, serve } from './support/product.ts';
import { storeCopies } from './support/stored-runs.ts';

const [FEW, MANY, CREATES, TARGET_MILLISECONDS] = [100, sized(10_000), sized(300), 100];
const INCIDENT = { incidentId: 'incident-checkout-race-001' };
const timeGet = (url: string) => timed(1, () => ask(url));

await inScratch(async (temp) => {
  const shop = await buildDemoRepository(path.join(temp, 'shop'));
  const incident = path.join(PACKAGE_ROOT, 'incidents', 'checkout-race-condition.json');
  const start = (home: string) =>
    serve(path.join(temp, home), ['--repo', shop, '--incidents', incident, '--queue', '1000']);
  const first = await start('first');
  const runId = await createRun(first.url, INCIDENT);
  await eventDelays(first.url, runId);
  for (const count of [FEW, MANY]) storeCopies(path.join(temp, 'first'), path.join(temp, String(count)), count);
  const [few, many] = [await start(String(FEW)), await start(String(MANY))];
  for (const route of ['/', '/?q=oversells', `/replay/${runId}`, `${API_ROOT}/runs`]) {
    // Taking turns gives both the same share of whatever else the machine does.
    const times: [number, number][] = [];
    for (let turn = 0; turn < 60; turn++) times.push([await timeGet(many.url + route), await timeGet(few.url + route)]);
    const name = `GET ${route.replace(runId, 'RUN')}, with ${MANY} runs / ${FEW}`;
    printRatio(name, median(times.map(([time]) => time)), median(times.map(([, time]) => time)));
  }
  await many.stop();
  const again = await start(String(MANY));
  printRatio(`start with ${MANY} runs, from the index / rebuilding it`, again.milliseconds, many.milliseconds);

  const delays = eventDelays(again.url, await createRun(again.url, INCIDENT));
  const creates: number[] = [];
  while (creates.length < CREATES) creates.push(await timed(1, () => createRun(again.url, INCIDENT)));
  printRatio(`create a run while two execute, with ${MANY} runs: p99 / target`, p99(creates), TARGET_MILLISECONDS);
  printRatio('an event reaches a client meanwhile: p99 / target', p99(await delays), TARGET_MILLISECONDS);
});

/** Follows a run to its end. Each delay is from an event's own time to its arrival. */
async function eventDelays(url: string, runId: string): Promise<number[]> {
  const { body } = await fetch(`${url}${API_ROOT}/runs/${runId}/events`);
  const delays: number[] = [];
  let rest = '';
  for await (const chunk of body?.pipeThrough(new TextDecoderStream()) ?? []) {
    const lines = (rest + chunk).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines.filter((each) => each.startsWith('data: {"'))) {
      delays.push(Date.now() - Date.parse(RunEvent.parse(JSON.parse(line.slice('data: '.length))).at));
    }
  }
  return delays;
}
