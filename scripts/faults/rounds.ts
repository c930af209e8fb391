// A round is one run with several kills. Its seed picks each point by progress, so a slow machine meets the same ones.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { JsonLines } from '../../orchestrator/bundle/json-lines.ts';
import { runFolders } from '../../orchestrator/bundle/home.ts';
import type { Created } from '../../orchestrator/contracts/api.ts';
import { PHASES } from '../../orchestrator/contracts/common.ts';
import type { Approval } from '../../orchestrator/contracts/delivery.ts';
import { sha256 } from '../../orchestrator/contracts/digest.ts';
import { messageOf } from '../../orchestrator/contracts/errors.ts';
import { RunEvent } from '../../orchestrator/contracts/events.ts';
import { PACKAGE_ROOT } from '../../orchestrator/contracts/installation.ts';
import { leftovers, problemsOfRun } from './inspect.ts';
import { Served } from './served.ts';
import { until, World } from './world.ts';

// Tests have no types, so this much of theirs is declared here.
type GitHub = Record<'requests' | 'writes' | 'breaches', string[]> & {
  env: Record<string, string>;
  check: (commit: string, conclusion: string) => void;
  afterMerge: (commit: string) => void;
  close: () => void;
};
const { loopbackGitHub } = (await import(path.join(PACKAGE_ROOT, 'tests/support/loopback-github.ts'))) as {
  loopbackGitHub: (repo: string, folder: string) => Promise<GitHub>;
};

const WRITES = ['git push', 'POST /statuses/{sha}', 'POST /pulls', 'PUT /pulls/{pull_number}/merge'];
const REPORT = 'Ten kilos cost 100';

interface Result {
  kills: { victim: string; at: string }[];
  runs: number;
  problems: string[];
}

/** So many events into a phase or requests into an action, and then some milliseconds. */
interface Point {
  phase: number;
  steps: number;
  delay: number;
}

function pointsOf(seed: number, count: number): Point[] {
  const pick = (number: number, name: string, below: number) =>
    Number.parseInt(sha256(`${seed} ${number} ${name}`).slice(0, 8), 16) % below;
  return Array.from({ length: count }, (_, number) => ({
    phase: pick(number, 'phase', PHASES.length),
    steps: pick(number, 'steps', 16),
    delay: pick(number, 'delay', 21),
  }));
}

const inOrder = (points: Point[]): Point[] => points.toSorted((a, b) => a.phase - b.phase || a.steps - b.steps);

/** Even seeds play in a terminal, and odd ones through a server and on to a merge. */
export async function playRound(seed: number): Promise<Result> {
  const [world, result] = [new World(), { kills: [], runs: 0, problems: [] } as Result];
  try {
    const outcomes = await (seed % 2 === 0 ? inTerminal : onServer)(world, seed, result);
    result.runs = outcomes.size;
    for (const [runId, outcome] of outcomes) result.problems.push(...problemsOfRun(world.home, runId, outcome));
    result.problems.push(...(await leftovers(world, [...outcomes.keys()])));
  } catch (error) {
    result.problems.push(messageOf(error));
  }
  await world.remove();
  return result;
}

async function inTerminal(world: World, seed: number, { kills }: Result): Promise<Map<string, string>> {
  let running = world.start(['run', '--text', REPORT, '--repo', world.repo, '--engine', 'embedded']);
  await until('the run is on disk', () => running.isOver() || runFolders(world.home).length > 0);
  const [dir] = runFolders(world.home);
  if (!dir) throw new Error(`The run did not start: ${running.output()}`);
  for (const point of inOrder(pointsOf(seed, 6))) {
    const at = await reach(dir, point, running.isOver);
    await running.kill();
    if (running.child.signalCode === null) break;
    kills.push({ victim: 'terminal', at });
    running = world.start(['run', '--resume', path.basename(dir)]);
  }
  await until('the run is over', running.isOver, 50);
  return new Map([[path.basename(dir), 'passed']]);
}

async function onServer(world: World, seed: number, { kills, problems }: Result): Promise<Map<string, string>> {
  const github = await loopbackGitHub(world.repo, path.join(world.dir, 'github'));
  const served = new Served(world, { ...github.env, GITHUB_POLL_SECONDS: '1' });
  github.afterMerge = (commit) => github.check(commit, 'success');
  try {
    await served.restart();
    // The first kill falls while the report is being filed, and the client sends it again.
    const filing = served.call<Created>('/runs', { text: REPORT }, 'once');
    const [filed, ...points] = pointsOf(seed, 4);
    await sleep(4 * (filed?.delay ?? 0));
    await served.restart();
    kills.push({ victim: 'server', at: 'filing' });
    const { runId } = await filing;
    const dir = path.join(world.home, 'artifacts', runId);

    for (const [number, point] of inOrder(points).entries()) {
      const at = await reach(dir, point);
      const own =
        number === 1 &&
        world
          .processes()
          .find(({ parent, command }) => parent === served.process?.child.pid && command.includes('execute-queued'));
      const victim = own && killed(own.pid) ? "run's process" : (await served.restart(), 'server');
      kills.push({ victim, at });
    }
    await until('the run is sealed', () => isSealed(dir), 50);

    for (const [number, { steps, delay }] of pointsOf(-seed, 2).entries()) {
      const kind = number === 0 ? 'pull-request' : 'merge';
      const answer = await served.call<{ approval?: Approval }>(`/runs/${runId}/delivery`, { kind });
      if (!answer.approval) throw new Error(`No ${kind} was offered: ${JSON.stringify(answer)}`);
      const [route, before] = [`/approvals/${answer.approval.id}`, github.requests.length];
      let isAnswered = false;
      const approving = served.call(`${route}/approve`, {}).then(() => (isAnswered = true));
      await until('the action is under way', () => isAnswered || github.requests.length > before + steps, 1);
      await sleep(delay);
      kills.push({ victim: 'delivery', at: isAnswered ? `the end of the ${kind}` : (github.requests.at(-1) ?? kind) });
      await served.restart();
      await approving;
      const read = () => served.call<Approval>(route);
      await until(`the ${kind} has ended`, async () => (await read()).state !== 'approved', 100);
      const { state, stop, action } = await read();
      if (action.kind === 'pull-request') github.check(action.commit, 'success');
      if (state !== 'done') throw new Error(`The ${kind} is ${state}. ${stop?.cause}`);
    }
    if (github.writes.join() !== WRITES.join()) problems.push(`GitHub got ${github.writes.join(', ')}`);
    problems.push(...github.breaches);
    await served.process?.kill('SIGTERM');
    return new Map([[runId, 'passed']]);
  } finally {
    github.close();
  }
}

/** Waits for a point, or for the end of its phase when that comes first. It answers the last event before the kill. */
async function reach(dir: string, { phase, steps, delay }: Point, isOver = () => isSealed(dir)): Promise<string> {
  const log = new JsonLines(path.join(dir, 'events.jsonl'), RunEvent);
  const events = log.readNew();
  const before = events.length;
  const isThere = (): boolean => {
    events.push(...log.readNew());
    const isOf = (event: RunEvent | null, type: string) =>
      event?.type === type && 'phase' in event && event.phase === PHASES[phase];
    const start = events.findLastIndex((event) => isOf(event, 'phase.started'));
    const isPast =
      events.some((event) => isOf(event, 'phase.finished')) || (start >= 0 && events.length > start + steps);
    return events.length > before && isPast;
  };
  await until(`the run is in ${PHASES[phase]}`, () => isOver() || isThere());
  await sleep(delay);
  isThere();
  const latest = events.findLast((event) => event && 'phase' in event);
  return isSealed(dir) ? 'the seal' : latest && 'phase' in latest ? latest.phase : 'the start';
}

const isSealed = (dir: string): boolean => fs.existsSync(path.join(dir, 'seal.json'));

function killed(pid: number): boolean {
  try {
    return process.kill(pid, 'SIGKILL');
  } catch {
    return false;
  }
}
