// Six workers on one app-server, against six `codex exec` processes. The real Codex talks to a scripted model on loopback.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { execa } from 'execa';
import { agentFor } from '../../orchestrator/agents/index.ts';
import { buildDemoRepository } from '../../orchestrator/cli/demo-repository.ts';
import { Settings } from '../../orchestrator/contracts/settings.ts';
import { DOMAINS } from '../../orchestrator/contracts/theory.ts';
import { Draft } from '../../orchestrator/workers/draft.ts';
import { WorkerPool } from '../../orchestrator/workers/pool.ts';
import { CODEX_PROGRAMS, scriptedModel, writeCodexHome } from '../../tests/support/scripted-model.ts';
import { openWorkspace } from '../../tests/support/subject.ts';
import { median, printRatio } from './measure.ts';

const ROUNDS = 5;
const MODEL_MILLISECONDS = 5000;
const TICK_MILLISECONDS = 10;

const dir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'replayx-bench-')));
let thinking = 0;
const model = await scriptedModel(async ({ step, outputs, body }) => {
  await sleep(thinking / 2);
  if (step > 0) return { answer: outputs[0] };
  const isPlain = body.tools?.some(({ name }) => name === 'exec_command');
  return isPlain ? { tool: 'exec_command', input: { cmd: 'cat package.json' } } : { run: 'cat package.json' };
});
const before = { ...process.env };
Object.assign(process.env, {
  CODEX_HOME: writeCodexHome(path.join(dir, 'codex'), { url: model.url, top: 'model = "gpt-5.5"', provider: '' }),
  CODEX_API_KEY: '',
  PATH: `${CODEX_PROGRAMS}:${process.env.PATH}`,
});
const { signal } = new AbortController();
const settings = Settings.parse({});
const workspace = await openWorkspace(await buildDemoRepository(path.join(dir, 'shop')));

try {
  // Codex sets its home up on first use.
  await fanOut();
  const cpu = { server: [] as number[], exec: [] as number[] };
  for (let round = 0; round < ROUNDS; round++) {
    cpu.server.push(await cpuOf(fanOut));
    cpu.exec.push(await cpuOf(sixProcesses));
  }
  printRatio('CPU of six workers, against six `codex exec`', median(cpu.server), median(cpu.exec));
  thinking = MODEL_MILLISECONDS;
  const { wall, slowest } = await fanOut();
  printRatio('wall time with start-up, against the slowest worker (5 s model)', wall, slowest);
  printRatio("wall time with start-up, against the model's own 5 s", wall, MODEL_MILLISECONDS);
} finally {
  await workspace.close();
  model.close();
  fs.rmSync(dir, { recursive: true });
  for (const name of ['CODEX_HOME', 'CODEX_API_KEY']) delete process.env[name];
  Object.assign(process.env, before);
}

async function fanOut(): Promise<{ wall: number; slowest: number }> {
  const codex = new WorkerPool(agentFor('codex'), { settings: settings.codex, signal });
  const started = performance.now();
  const times = await Promise.all(
    DOMAINS.map((name) =>
      codex.work({ name, role: 'diagnosis', draft: new Draft(workspace, workspace.project.head) }, async (worker) => {
        const asked = performance.now();
        checkRan(await worker.say(name));
        return performance.now() - asked;
      }),
    ),
  );
  const wall = performance.now() - started;
  await codex.close();
  return { wall, slowest: Math.max(...times) };
}

async function sixProcesses(): Promise<void> {
  const flags = ['exec', '--ephemeral', '--skip-git-repo-check', '--sandbox', 'read-only'];
  const results = await Promise.all(
    DOMAINS.map((name) => execa('codex', [...flags, name], { cwd: workspace.project.dir, stdin: 'ignore' })),
  );
  for (const { stdout } of results) checkRan(stdout);
}

function checkRan(answer: string): void {
  if (!answer.includes('"scripts"')) throw new Error(`A worker's command did not run: ${answer}`);
}

/** Milliseconds of CPU in the child processes that `work` started and waited for. Linux only. */
async function cpuOf(work: () => Promise<unknown>): Promise<number> {
  const children = () => {
    const [user, system] = fs.readFileSync('/proc/self/stat', 'utf8').split(') ')[1]?.split(' ').slice(13, 15) ?? [];
    return (Number(user) + Number(system)) * TICK_MILLISECONDS;
  };
  const start = children();
  await work();
  return children() - start;
}
