import path from 'node:path';
import type { Role } from '../contracts/worker.ts';
import { isRunnerConfig, isTestFile } from '../checks/files/names.ts';
import type { Project } from '../workspace/project.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { TestsAnswer } from './answers.ts';
import type { WorkerPool } from './pool.ts';
import { prompt } from './prompt.ts';
import type { Facts } from './prompt.ts';

export type TestFile = TestsAnswer['tests'][number] & { text: string };

export interface Commission {
  name: string;
  role: Role;
  /** The prompt file that says what the tests are for. */
  task: 'repro' | 'challenge-theory' | 'challenge-patch';
  facts: Facts;
  workspace: Workspace;
  tree: string;
  /** Why these tests are refused; null when they are not. */
  judge?: (tests: TestFile[]) => Promise<string | null>;
}

/** With no tests, `note` says why. `refused` is set when the worker's last answer was not accepted. */
export interface Written {
  tests: TestFile[];
  note: string;
  refused: string | null;
}

/** Has a worker write new test files, and nothing else. A refused answer gets one more turn. */
export async function writeTests(workers: WorkerPool, commission: Commission): Promise<Written> {
  const { name, role, task, facts, workspace, tree, judge } = commission;
  const copy = await workspace.openWorkerCopy(tree);
  return workers
    .work({ name, role, copy, access: 'write' }, async (worker) => {
      const attempt = async (text: string): Promise<Written> => {
        const { tests: listed, note } = await worker.ask(text, TestsAnswer);
        const tests = listed.length > 0 ? await testsIn(commission, await copy.readTree(), listed) : [];
        if (typeof tests === 'string') return { tests: [], note, refused: tests };
        const refused = tests.length > 0 && judge ? await judge(tests) : null;
        return { tests: refused ? [] : tests, note, refused };
      };
      const first = await attempt(prompt([task, 'tests'], facts));
      return first.refused ? attempt(prompt('refused', { Reason: first.refused })) : first;
    })
    .finally(copy.remove);
}

/** A runner's configuration may be named like a test, and changes what the other tests do. */
export const isProjectTest = ({ folder }: Project, file: string): boolean =>
  isTestFile(path.relative(folder, file)) && !isRunnerConfig(file);

/** The listed files as git finds them, or why the copy holds anything else. */
async function testsIn(
  { workspace: { store, project }, tree }: Commission,
  written: string,
  listed: TestsAnswer['tests'],
): Promise<TestFile[] | string> {
  const changes = await store.changes(tree, written);
  const tests: TestFile[] = [];
  for (const { file, status } of changes) {
    if (status !== 'added') return `${file} was ${status}, and only new test files are allowed.`;
    const text = await store.text(written, file);
    if (text === undefined || !isProjectTest(project, file))
      return `${file} is not a test file of the project, and only new test files are allowed.`;
    const entry = listed.find((test) => test.file === file);
    if (!entry) return `${file} is new and is not in the answer's list, whose paths start at the repository's top.`;
    tests.push({ ...entry, text });
  }
  const absent = listed.find(({ file }) => !tests.some((test) => test.file === file));
  return absent ? `${absent.file} is listed, and git finds no such new file.` : tests;
}
