import path from 'node:path';
import type { Claim } from '../contracts/independent-tests.ts';
import type { Kind } from '../contracts/kind.ts';
import type { Role } from '../contracts/worker.ts';
import { isRunnerConfig, isTestFile } from '../checks/files/names.ts';
import type { Project } from '../workspace/project.ts';
import { TestsAnswer } from './answers.ts';
import { findDemand } from './demands.ts';
import type { Sources } from './demands.ts';
import type { Draft } from './draft.ts';
import type { WorkerPool } from './pool.ts';
import { prompt } from './prompt.ts';
import type { Facts } from './prompt.ts';
import { pathOf } from './text-edits.ts';

export interface TestFile {
  file: string;
  kind: TestsAnswer['tests'][number]['kind'];
  text: string;
  claims: Claim[];
}

export interface Commission {
  name: string;
  role: Role;
  /** The prompt file that says what the tests are for. */
  task: 'repro' | 'hidden-tests' | 'review';
  /** The prompt file that says what to do about acceptance criteria. */
  aboutCriteria?: 'criteria' | 'draft-criteria';
  /** Of the change. The prompts speak of a fix, and one named after each other kind says what differs. */
  kind: Kind;
  /** What every writer of tests in the run is told, and what only this one is. */
  shared: Facts;
  own?: Facts;
  draft: Draft;
  sources: Sources;
  /** What is wrong with these tests; null when nothing is. */
  judge: (tests: TestFile[], about: AboutCriteria) => Promise<string | null>;
}

export type AboutCriteria = Pick<TestsAnswer, 'criteria' | 'untestable'>;

/** `problem` is what was still wrong after the worker's last turn. */
export interface Written extends AboutCriteria {
  tests: TestFile[];
  note: string;
  problem: string | null;
}

/** Has a worker write new test files. Whatever else it edits is not taken. A problem gets one more turn. */
export function writeTests(workers: WorkerPool, commission: Commission): Promise<Written> {
  const { name, role, task, aboutCriteria = [], kind, own, draft, judge } = commission;
  const shared = prompt('tests', commission.shared);
  return workers.work({ name, role, draft, shared, schema: TestsAnswer }, async (worker) => {
    const attempt = async (text: string, drafted: string[] = []): Promise<Written> => {
      const { tests: listed, note, criteria, untestable } = await worker.ask(text, TestsAnswer);
      const about = { criteria: criteria.length > 0 ? criteria : drafted, untestable };
      const results = await Promise.all(listed.map((entry) => testFileOf(commission, entry)));
      const tests = results.filter((result) => typeof result !== 'string');
      const problem = results.filter((result) => typeof result === 'string').join(' ');
      return { tests, note, ...about, problem: problem || (tests.length > 0 ? await judge(tests, about) : null) };
    };
    const first = await attempt(prompt([task, aboutCriteria, kind === 'fix' ? [] : kind].flat(), own));
    return first.problem ? attempt(prompt('refused', { Reason: first.problem }), first.criteria) : first;
  });
}

/** A runner's configuration may be named like a test, and changes what the other tests do. */
export const isProjectTest = ({ folder }: Project, file: string): boolean =>
  isTestFile(path.relative(folder, file)) && !isRunnerConfig(file);

/** A listed file as the draft has it, or why it cannot be taken. */
async function testFileOf(
  { draft, sources }: Commission,
  { file: given, kind, claims }: TestsAnswer['tests'][number],
): Promise<TestFile | string> {
  const { store, project } = draft.workspace;
  const file = pathOf(given);
  const text = await store.text(draft.tree, file);
  if (text === undefined) return `${file} is listed, and was not written. Paths start at the repository's top.`;
  if ((await store.entries(draft.start)).has(file)) return `${file} was there before, and only new files count.`;
  if (!isProjectTest(project, file)) return `${file} is not named or placed as a test file of the project.`;
  const found = claims.map(async ({ test, concern, criterion, ...claimed }) => ({
    test,
    concern,
    demand: await findDemand(store, sources, claimed),
    ...(criterion > 0 && { criterion }),
  }));
  return { file, kind, text, claims: await Promise.all(found) };
}
