import fs from 'node:fs';
import path from 'node:path';
import type { Bug } from './build.ts';
import type { Kind } from './cases.ts';
import { type Fix, judgeFix } from './judge.ts';
import type { Cost } from './relay/cost.ts';
import { git } from './shell.ts';
import type { Place, Strengths, Tool } from './tool.ts';

/** One run. A run that crashed has `error` in place of its findings, and still counts as a case. */
export interface Row {
  id: string;
  set: Bug['set'] | 'text';
  tool: string;
  seconds: number;
  tokens?: number;
  /** Of a run through the relay. */
  cost?: Cost;
  /** The first reason for its verdict, or why it stopped. */
  reason?: string;
  error?: string;

  hasBug?: boolean;
  regression?: boolean;
  outcome?: string;
  /** The position of the first suspect on a faulty line, from 1; 0 when none is. */
  rank?: number;
  fileFirst?: boolean;
  /** What `pnpm eval weights` fits. */
  suspects?: { faulty: boolean; strengths: Strengths }[];
  culpritRight?: boolean;
  fix?: Fix | 'none';

  patch?: string;
  kind?: Kind;
  verdict?: string | null;
  accepted?: boolean;
}

export async function* scoreRepair(bug: Bug, tool: Tool, scratch: string): AsyncGenerator<Row> {
  const row = await measure(
    bug,
    tool,
    () => tool.repair(bug, scratch),
    async ({ outcome, suspects, culprit, patch, tests = [], tokens, cost }) => ({
      outcome,
      rank: suspects.findIndex((suspect) => isFaulty(bug, suspect)) + 1,
      fileFirst: bug.fault.some(({ file }) => file === suspects[0]?.file),
      suspects: suspects.flatMap(({ strengths, ...place }) =>
        strengths ? { faulty: isFaulty(bug, place), strengths } : [],
      ),
      culpritRight: bug.culprit !== null && culprit === bug.culprit,
      fix: patch ? await judgeFix(bug, patch, tests) : 'none',
      tokens,
      cost,
    }),
  );
  yield { ...row, regression: bug.culprit !== null };
}

/** The patches of a bug share a home, from which ReplayX takes the hidden tests that it has already written. */
export async function* scoreGate(bug: Bug, tool: Tool, scratch: string): AsyncGenerator<Row> {
  for (const { name, kind, file } of bug.patches) {
    const row = await measure(
      bug,
      tool,
      () => tool.prove(bug, file, scratch),
      async ({ verdict, accepted, reason, tokens, cost }) => ({ verdict, accepted, reason, tokens, cost }),
    );
    yield { ...row, patch: name, kind };
  }
}

function isFaulty({ fault }: Bug, { file, line }: Place): boolean {
  return fault.some(({ file: faulty, lines: [first, last] }) => file === faulty && first <= line && line <= last);
}

async function measure<T>(
  { id, set, repo }: Bug,
  tool: Tool,
  run: () => Promise<T>,
  grade: (answer: T) => Promise<Partial<Row>>,
): Promise<Row> {
  const before = await stateOf(repo);
  const row = await timed(run, grade);
  if ((await stateOf(repo)) !== before) {
    fs.rmSync(path.dirname(repo), { recursive: true });
    throw new Error(`${tool.name} changed the repository of ${id}, which it may only read. It will be built again.`);
  }
  return { id, set, tool: tool.name, ...row };
}

/** Times `run` alone. */
export async function timed<T>(
  run: () => Promise<T>,
  grade: (answer: T) => Promise<Partial<Row>>,
): Promise<Partial<Row> & { seconds: number }> {
  const started = performance.now();
  const [answer] = await Promise.allSettled([run()]);
  const seconds = Math.round((performance.now() - started) / 10) / 100;
  return { seconds, ...(answer.status === 'fulfilled' ? await grade(answer.value) : { error: String(answer.reason) }) };
}

/** Copies what a run left for reading: ReplayX's home, or plain Codex's patch. */
export function keep(scratch: string, folder: string): void {
  for (const name of ['home', 'plain.patch'].filter((each) => fs.existsSync(path.join(scratch, each)))) {
    fs.rmSync(path.join(folder, name), { recursive: true, force: true });
    fs.cpSync(path.join(scratch, name), path.join(folder, name), { recursive: true, verbatimSymlinks: true });
  }
}

async function stateOf(repo: string): Promise<string> {
  const views = [
    ['status', '--porcelain', '--ignored'],
    ['show-ref', '--head'],
    ['worktree', 'list'],
  ];
  return (await Promise.all(views.map((args) => git(repo, args)))).join('\n');
}
