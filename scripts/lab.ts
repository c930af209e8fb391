// Deploys two versions of the demo shop under load, sends their telemetry to a ReplayX server, and follows what it does.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import type { ResultPromise } from 'execa';
import { Bundle } from '../orchestrator/bundle/bundle.ts';
import { artifactsFolder } from '../orchestrator/bundle/home.ts';
import { buildDemoRepository } from '../orchestrator/cli/demo-repository.ts';
import { isTerminal, oneLine } from '../orchestrator/cli/terminal.ts';
import { API_ROOT } from '../orchestrator/contracts/api.ts';
import { messageOf } from '../orchestrator/contracts/errors.ts';
import { RunEvent } from '../orchestrator/contracts/events.ts';
import { CLI_FILE, PACKAGE_ROOT } from '../orchestrator/contracts/installation.ts';
import { git } from '../orchestrator/workspace/git.ts';
import * as z from 'zod';

const [HEALTHY, FAULTY] = ['1.4.0', '1.5.0'];
const [HEALTHY_MILLISECONDS, PATIENCE_MILLISECONDS] = [5000, 120_000];

const home = path.resolve(process.env.REPLAYX_HOME ?? PACKAGE_ROOT);
const stays = isTerminal(process.stdout);
const deployments = fs.mkdtempSync(path.join(os.tmpdir(), 'replayx-lab-'));
const programs: ResultPromise[] = [];
let firstRequest = performance.now();

process.on('exit', () => fs.rmSync(deployments, { recursive: true, force: true }));
for (const signal of ['SIGINT', 'SIGTERM'] as const)
  process.on(signal, () => void stop(programs).then(() => process.exit()));
process.exitCode = 1;
try {
  if (stays) await import('./build-all.ts');
  await lab();
} catch (error) {
  console.error(messageOf(error));
} finally {
  await stop(programs);
}

async function lab(): Promise<void> {
  const repo = await buildDemoRepository(path.join(home, '.demo', 'lab'), undefined, ['history', 'lab']);
  install(repo);
  const flags = ['--repo', repo, '--port', '0', '--engine', 'embedded', ...(stays ? [] : ['--api-only'])];
  const server = start(PACKAGE_ROOT, [CLI_FILE, 'serve', ...flags], { REPLAYX_HOME: home });
  const url = await server.prints(/(http:\/\/localhost:\d+)\D/);
  const opened = server.prints(/Telemetry opened run ([\w-]+)\./);
  console.log(`ReplayX watches the shop at ${url}. Nobody files a report.`);

  const healthy = await deploy(repo, HEALTHY, url);
  await Promise.race([sleep(HEALTHY_MILLISECONDS), opened]);
  await stop(healthy);
  const faulty = await deploy(repo, FAULTY, url);
  const runId = await Promise.race([opened, sleep(PATIENCE_MILLISECONDS, null, { ref: false })]);
  await stop(faulty);
  if (!runId) throw new Error('The telemetry opened no run.');

  const bundle = Bundle.open(path.join(artifactsFolder(home), runId));
  say(`Detected: ${bundle.request.incident.report}`);
  if (stays) say(`Follow it at ${url}/live/${runId}`);
  await follow(`${url}${API_ROOT}/runs/${runId}`);
  await execa(process.execPath, [CLI_FILE, 'show', runId], {
    env: { REPLAYX_HOME: home },
    stdio: 'inherit',
    reject: false,
  });
  const outcome = bundle.dataOf('postmortem')?.summary.outcome;
  say(`The run ended ${outcome}.`);
  process.exitCode = outcome === 'proven' ? 0 : 1;
  if (!stays) return;
  console.log(`The curves and the graph are at ${url}/replay/${runId}. Ctrl+C ends the lab.`);
  await server.program;
}

/** Starts a tagged version of the shop, and its visitors. Its exporters know only the lab's server. */
async function deploy(repo: string, version: string, endpoint: string): Promise<ResultPromise[]> {
  const dir = path.join(deployments, version);
  await git(['clone', '--quiet', '--branch', `v${version}`, repo, dir], { cwd: deployments });
  install(dir);
  const shop = start(dir, ['--import', './src/telemetry.js', 'src/main.js'], {
    PORT: '0',
    OTEL_EXPORTER_OTLP_ENDPOINT: endpoint,
    OTEL_RESOURCE_ATTRIBUTES: `service.version=${version},service.instance.id=${randomUUID()}`,
    OTEL_BSP_SCHEDULE_DELAY: '200',
    OTEL_METRIC_EXPORT_INTERVAL: '80',
  });
  const visitors = start(dir, ['scripts/visitors.js'], { BASE_URL: await shop.prints(/open at (\S+)\n/), PAUSE: '10' });
  if (version === HEALTHY) firstRequest = performance.now();
  say(`Deployed version ${version}, and visitors are searching.`);
  return [visitors.program, shop.program];
}

/** The shop's only dependencies are OpenTelemetry's, which this checkout has. */
function install(dir: string): void {
  fs.rmSync(path.join(dir, 'node_modules'), { force: true });
  fs.symlinkSync(path.join(PACKAGE_ROOT, 'node_modules'), path.join(dir, 'node_modules'));
}

async function follow(run: string): Promise<void> {
  for (let seen = 0; ; await sleep(250)) {
    const { events } = z.object({ events: z.array(RunEvent) }).parse(await (await fetch(`${run}/event-log`)).json());
    for (const event of events.slice(seen)) {
      if (event.type === 'phase.finished') say(`${event.phase}: ${event.text}`);
      if (event.type === 'gate.finished' && event.gate === 'stabilisation')
        say(`${event.gate} ${event.status}: ${event.text}`);
    }
    seen = events.length;
    const { state } = z.object({ state: z.string() }).parse(await (await fetch(run)).json());
    if (state === 'damaged' || (state === 'finished' && events.at(-1)?.type === 'run.finished')) return;
  }
}

/** A Node program that sees no variable of this shell but those that find programs and scratch space. */
function start(cwd: string, args: string[], env: Record<string, string>) {
  const { PATH, HOME, TMPDIR } = process.env;
  const program = execa(process.execPath, args, {
    cwd,
    env: { PATH, HOME, TMPDIR, ...env },
    extendEnv: false,
    all: true,
    reject: false,
  });
  programs.push(program);
  let output = '';
  program.all.on('data', (chunk) => (output += String(chunk)));
  async function prints(pattern: RegExp): Promise<string> {
    while (!pattern.test(output)) {
      const ended = await Promise.race([once(program.all, 'data').then(() => false), program]);
      if (ended && !pattern.test(output)) throw new Error(`\`node ${args.join(' ')}\` ended:\n${output}`);
    }
    return pattern.exec(output)?.[1] ?? '';
  }
  return { program, prints };
}

async function stop(some: ResultPromise[]): Promise<void> {
  for (const program of some) program.kill();
  await Promise.all(some);
}

function say(text: string): void {
  console.log(`${((performance.now() - firstRequest) / 1000).toFixed(1).padStart(5)} s  ${oneLine(text)}`);
}
