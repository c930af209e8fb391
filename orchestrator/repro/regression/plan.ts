import path from 'node:path';
import { CARRIED } from '../../bundle/carried.ts';
import { namedPaths, referencedFiles } from '../../checks/files/references.ts';
import type { Subject } from '../../checks/subject.ts';
import type { TestReport } from '../../contracts/receipt.ts';
import type { RegressionTest } from '../../contracts/theory.ts';
import { dataOf } from '../../run/run.ts';
import type { Run } from '../../run/run.ts';
import { reproSeconds, subjectOf } from '../../run/subject.ts';
import { carriedFiles } from '../../run/trees.ts';
import { testId } from '../../runners/reports/index.ts';
import { listed } from '../../text/display.ts';
import { withScripts } from '../../workspace/package-scripts.ts';
import { fileLike, findModel, testText, wordsIn } from './model.ts';
import { whyPrivate } from './why-private.ts';
import { anyOf, RUNNER_PACKAGES, RUNNER_PROGRAMS, RUNNERS, runnersNamed } from '../../runners/index.ts';
import { importing } from '../../runners/shared/scripts.ts';

/** Files to add to a patch. `tests` are those of them that hold the regression test. */
export interface Plan {
  files: Map<string, Buffer>;
  tests: string[];
  /** False when the repro is the test already. */
  isWritten: boolean;
}

const RUNNER = new RegExp(String.raw`(^|[\s/])(${RUNNER_PROGRAMS.join('|')}|ava)(\s|$)`);
const SAYS_NOTHING = /^(repro|reproduce|reproduction|check|test|bug|index|main|run|script)$/;
// A title may come from anyone. Only a plain one goes into the project's code.
const PLAIN_TITLE = /^[\p{L}\p{N} ,.'-]{1,80}$/u;

const settled = (status: RegressionTest['status'], text: string): RegressionTest => ({
  status,
  text,
  files: [],
  receipts: [],
});
export const noTest = (why: string): RegressionTest => settled('none', `The patch has no regression test: ${why}`);

/** What a patch needs for a regression test, or else the last word on it. Nothing is run. */
export async function planTest(run: Run): Promise<Plan | RegressionTest> {
  const subject = await subjectOf(run);
  const { workspace, tree, repro, baselines } = subject;
  const { receipts, regressionTest: byAgent } = dataOf(run, 'repro');
  if (byAgent) return settled('added', `The patch adds ${byAgent.file}, which is the repro.`);

  const reportsOf = (ids: string[]) => ids.flatMap((id) => run.bundle.readReceipt(id).report ?? []);
  const ofSuites = reportsOf(baselines.map(({ receipt }) => receipt));
  const { tests, names, isTest, inSuite } = await describeRepro(subject, reportsOf(receipts), ofSuites);
  const carried = new Set(carriedFiles(run));
  const untracked = tests.filter((file) => carried.has(file));
  if (isTest && untracked.length === 0) {
    const unseen = inSuite || baselines.length === 0 ? '' : ' Only the repro was seen to run it.';
    return settled('existing', `The project's own test guards the fix: ${listed(names)}.${unseen}`);
  }

  const files = new Map<string, Buffer>();
  const named = await namedPaths(workspace, tree, [repro.command]);
  const needed = new Set([...untracked, ...named.filter((file) => carried.has(file))]);
  for (const file of needed) {
    const content = run.bundle.readFile(`${CARRIED}/${file}`);
    files.set(file, content);
    for (const next of referencedFiles(file, content.toString(), carried)) needed.add(next);
  }
  const secrets = workspace.settings.env.flatMap((name) => process.env[name] ?? []);
  const problem = await whyPrivate(workspace.project.root, isTest ? '' : repro.command, files, secrets);
  if (problem) return noTest(problem);
  return isTest ? { files, tests: untracked, isWritten: false } : withWrittenTest(run, files, tests[0], ofSuites);
}

/** A repro that starts a test runner is a test, whatever else is known. A test that ran it might start itself. */
async function describeRepro(
  { workspace, tree, repro, baselines, checks }: Subject,
  own: TestReport[],
  ofSuites: TestReport[],
) {
  const { store, project } = workspace;
  const failedIn = (reports: TestReport[]) =>
    reports.flatMap(({ tests }) => tests).filter(({ status }) => status === 'failed');
  const failed = failedIn(own).filter((test) => repro.tests.length === 0 || repro.tests.includes(testId(test)));
  const located = failed.flatMap(({ file }) => file ?? []);
  const named = await namedPaths(workspace, tree, [repro.command]);
  const tests = [...new Set(located.length > 0 ? located : checks.all.filter((file) => named.includes(file)))];
  const names = [[...new Set(failed.map(testId))], tests].find((list) => list.length > 0) ?? [`\`${repro.command}\``];

  const suites = [...baselines.map(({ command }) => command), 'npm test'];
  const known = new Set([
    ...(await namedPaths(workspace, tree, suites)),
    ...failedIn(ofSuites).flatMap((test) => [test.file, testId(test)]),
  ]);
  const inSuite =
    suites.includes(repro.command) ||
    [tests, names].some((list) => list.length > 0 && list.every((one) => known.has(one)));
  // A script may print TAP without being any framework's test.
  const isTest =
    inSuite ||
    own.some(({ runners }) => runnersNamed(runners).some(({ results }) => !results?.isInformal)) ||
    RUNNER.test(await withScripts(store, tree, project.folder, repro.command)) ||
    [...(await store.texts(tree, tests)).values()].some((text) => importing(...RUNNER_PACKAGES).test(text));
  return { tests, names, isTest, inSuite };
}

async function withWrittenTest(
  run: Run,
  files: Plan['files'],
  script: string | undefined,
  ofSuites: TestReport[],
): Promise<Plan | RegressionTest> {
  const subject = await subjectOf(run);
  const { workspace, tree, repro } = subject;
  const model = await findModel(subject, ofSuites);
  if (!model) return noTest(`the project has no tests under ${anyOf(RUNNERS.filter(({ tests }) => tests))}.`);
  const given = repro.knownFailure ?? run.bundle.request.incident.title;
  const title = PLAIN_TITLE.test(given) ? given : 'the repro passes';
  const { name } = path.parse(script ?? 'repro');
  const words = wordsIn(SAYS_NOTHING.test(name) ? title : name);
  const taken = await workspace.store.entries(tree);
  const fileWith = (...more: string[]) => fileLike(model, [...words, ...more]);
  let file = words.length > 0 ? fileWith() : fileWith('regression');
  for (let number = 2; taken.has(file); number++) file = fileWith(String(number));
  const local = path.relative(workspace.project.folder, file);
  const [depth, seconds] = [local.split('/').length - 1, Math.ceil(reproSeconds(run, repro))];
  const text = testText(model, { file: local, title, command: repro.command, seconds, depth });
  return { files: new Map([...files, [file, Buffer.from(text)]]), tests: [file], isWritten: true };
}
