// The tests that can get to some changed files, so that a question about those need not run the whole suite.
import path from 'node:path';
import { runnersIn } from '../../checks/baseline.ts';
import { declaresTests, isProgramText, isTestFile } from '../../checks/files/names.ts';
import { referencedFiles } from '../../checks/files/references.ts';
import { failedTests, isGreen, outcomeOf } from '../../checks/outcome.ts';
import type { Receipt } from '../../contracts/receipt.ts';
import { focusedCommand } from '../../runners/focused-command.ts';
import { memoizeWeak } from '../../util/memoize.ts';
import { parseManifest } from '../../workspace/package-scripts.ts';
import type { Review } from '../review.ts';

const MOST_FILES = 10;
const STARTS_PROGRAMS = /\b(child_process|subprocess|execa|worker_threads|importlib)\b/;

interface RelatedTests {
  /** Runs the nearest few of them. Null when there are none, or no command for them is known. */
  command: string | null;
  /** How many files of tests there are that may get there. */
  count: number;
  /** Whether `command` runs them all. */
  isWhole: boolean;
}

/** The patched tree's files of tests, and all that each file loads. */
const importsOf = memoizeWeak(async ({ subject, greenTree, checks, checkChanges }: Review) => {
  const { store } = subject.workspace;
  const inTree = await store.entries(greenTree);
  const candidates = [...checks.all, ...checkChanges.map(({ file }) => file)].filter(isProgramText);
  const texts = await store.texts(greenTree, new Set(candidates));
  const tests = new Map([...texts].filter(([file, text]) => declaresTests(text) || isTestFile(path.basename(file))));
  const loads = new Map<string, string[]>();
  for (let next = tests; next.size > 0;) {
    for (const [file, text] of next) loads.set(file, referencedFiles(file, text, inTree));
    const reached = [...next.keys()].flatMap((file) => loads.get(file) ?? []);
    next = await store.texts(greenTree, new Set(reached.filter((file) => !loads.has(file) && isProgramText(file))));
  }
  return { tests, loads };
});

/** Whether the tests import the product by its paths. If not, that none imports a file says nothing. */
export async function importsAreKnown(review: Review): Promise<boolean> {
  return [...(await importsOf(review)).loads.keys()].some((file) => !review.checks.has(file));
}

export async function relatedTests(review: Review, files: string[]): Promise<RelatedTests> {
  const { workspace, baselines } = review.subject;
  const { store, project } = workspace;
  const { tests, loads } = await importsOf(review);
  // A map keeps its order, so the nearest come first.
  const users = new Set(files);
  for (const file of users) for (const [user, loaded] of loads) if (loaded.includes(file)) users.add(user);
  const name = parseManifest(await store.text(review.greenTree, path.join(project.folder, 'package.json')))?.name;
  const names = [...files.map((file) => path.parse(file).name), ...(typeof name === 'string' ? [name] : [])];
  const mayGetThere = (text: string) =>
    STARTS_PROGRAMS.test(text) ||
    (text.match(/.*\b(import|require|from)\b.*/g) ?? []).some(
      (line) =>
        line.split(/['"/\s.]/).some((word) => names.includes(word)) ||
        (typeof name === 'string' && line.includes(name)),
    );
  const others = [...tests].flatMap(([file, text]) => (!users.has(file) && mayGetThere(text) ? file : []));
  const all = [...[...users].filter((file) => tests.has(file)), ...others];
  const command = await focusedCommand(workspace, review.greenTree, all.slice(0, MOST_FILES), runnersIn(baselines));
  return { command, count: all.length, isWhole: all.length === 0 || (command !== null && all.length <= MOST_FILES) };
}

/** Whether a run of some tests fails none but those that the base fails too. */
export function failsNothingNew({ subject }: Review, run: Receipt): boolean {
  if (outcomeOf(run, { tests: [] }) === 'unsettled') return false;
  const [failed, old] = [failedTests(run), subject.baselines.flatMap(({ tests }) => tests?.failed ?? [])];
  return isGreen(run, { tests: [] }) || (failed.length > 0 && failed.every((test) => old.includes(test)));
}
