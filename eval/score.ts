import fs from 'node:fs';
import path from 'node:path';
import type { Bug } from './build.ts';
import type { Kind } from './cases.ts';
import { type Fix, judgeFix } from './judge.ts';
import { git, inScratch } from './shell.ts';
import type { Place, Strengths, Tool } from './tool.ts';

/** One run. A run that crashed has `error` in place of its findings, and still counts as a case. */
export interface Row {
  id: string;
  set: Bug['set'];
  tool: string;
  seconds: number;
  tokens?: number;
  error?: string;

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
}

export async function* scoreRepair(bug: Bug, tool: Tool): AsyncGenerator<Row> {
  const row = await measure(
    bug,
    tool,
    (home) => tool.repair(bug, home),
    async ({ outcome, suspects, culprit, patch, tests = [], tokens }) => ({
      outcome,
      rank: suspects.findIndex((suspect) => isFaulty(bug, suspect)) + 1,
      fileFirst: bug.fault.some(({ file }) => file === suspects[0]?.file),
      suspects: suspects.flatMap(({ strengths, ...place }) =>
        strengths ? { faulty: isFaulty(bug, place), strengths } : [],
      ),
      culpritRight: bug.culprit !== null && culprit === bug.culprit,
      fix: patch ? await judgeFix(bug, patch, tests) : 'none',
      tokens,
    }),
  );
  yield { ...row, regression: bug.culprit !== null };
}

export async function* scoreGate(bug: Bug, tool: Tool): AsyncGenerator<Row> {
  for (const { name, kind, file } of bug.patches) {
    const row = await measure(
      bug,
      tool,
      (home) => tool.prove(bug, file, home),
      async ({ verdict, tokens }) => ({ verdict, tokens }),
    );
    yield { ...row, patch: name, kind };
  }
}

function isFaulty({ fault }: Bug, { file, line }: Place): boolean {
  return fault.some(({ file: faulty, lines: [first, last] }) => file === faulty && first <= line && line <= last);
}

/** Times `run` alone. `grade` reads its answer while its home still exists. */
function measure<T>(
  { id, set, repo }: Bug,
  tool: Tool,
  run: (home: string) => Promise<T>,
  grade: (answer: T) => Promise<Partial<Row>>,
): Promise<Row> {
  return inScratch(async (home) => {
    const before = await stateOf(repo);
    const started = performance.now();
    const [answer] = await Promise.allSettled([run(home)]);
    const row = { id, set, tool: tool.name, seconds: Math.round((performance.now() - started) / 10) / 100 };
    if ((await stateOf(repo)) !== before) {
      fs.rmSync(path.dirname(repo), { recursive: true });
      throw new Error(`${tool.name} changed the repository of ${id}, which it may only read. It will be built again.`);
    }
    return {
      ...row,
      ...(answer.status === 'fulfilled' ? await grade(answer.value) : { error: String(answer.reason) }),
    };
  });
}

async function stateOf(repo: string): Promise<string> {
  const views = [
    ['status', '--porcelain', '--ignored'],
    ['show-ref', '--head'],
    ['worktree', 'list'],
  ];
  return (await Promise.all(views.map((args) => git(repo, args)))).join('\n');
}
