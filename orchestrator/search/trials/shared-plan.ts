import path from 'node:path';
import type { TestResult } from '../../contracts/receipt.ts';
import type { Job } from '../../languages/javascript/runtime/trial-job.ts';
import { recordsOf } from '../../workspace/records.ts';
import { testId } from '../../runners/reports/index.ts';
import { isRealTest } from '../../checks/outcome.ts';
import { sourcesOf } from '../../checks/subject.ts';
import type { Subject } from '../../checks/subject.ts';
import { functionOf } from '../../languages/javascript/syntax/nodes.ts';
import type { Trace } from '../../checks/trace.ts';
import { anyOf, RUNNERS, runnersNamed } from '../../runners/index.ts';
import type { Runner } from '../../runners/runner.ts';
import { importing } from '../../runners/shared/scripts.ts';

const CONFIGURATION = /(^|\/)([^/]*\.(config|workspace)\.[^/]+|\.\w+rc(\.\w+)?|package\.json)$/;
/** These keep their tests in their own modules, which stay loaded from one trial to the next. */
const RUNS_ONCE = importing(
  ...RUNNERS.flatMap(({ sharedProcess, packages = [] }) => (sharedProcess ? [] : packages)),
  'uvu',
  'ava',
  'baretest',
  'zora',
);
const RESETS = {
  clearAllMocks: /clearMocks\W+true/,
  resetAllMocks: /(resetMocks|mockReset)\W+true/,
  restoreAllMocks: /restoreMocks\W+true/,
};

/** How a shared process would run what the traced command ran. */
export interface Plan {
  job: Omit<Job, 'trials' | 'guards' | 'mostHangs' | 'audit' | 'seconds' | 'loader'>;
  /** The ways to load the project's files that may work, fastest first. */
  loaders: Job['loader'][];
  nodeFlags: string[];
  /** How many tests must pass in a trial that passes. Null where the report does not count as the shared process does. */
  tests: number | null;
}

/** Answers why not, when the command's checks are beyond a shared process. Only the tests that `counts` are run. */
export async function sharedPlan(
  subject: Pick<Subject, 'workspace' | 'tree'>,
  trace: Trace,
  counts: (test: string) => boolean,
): Promise<Plan | string> {
  const { report } = trace.execution.receipt;
  const tests = report?.tests ?? [];
  const counted = tests.filter((test) => test.status !== 'skipped' && counts(testId(test)));
  const needed = new Set(counted.map(testId).flatMap(withAncestors));
  const common = {
    skipped: tests.map(testId).filter((id) => !needed.has(id)),
    loaded: [...trace.code, ...trace.checks],
    isBuilt: Boolean(subject.workspace.settings.setup),
  };
  const runner = runnersNamed(report?.runners ?? []).find(
    ({ sharedProcess }) => sharedProcess && sharedProcess.files !== 'programs',
  );
  if (runner && report?.runners.length !== 1) return 'the command starts several runners';
  const plan = runner ? await runnerPlan(subject, trace, runner, counted) : await programPlan(subject, trace, counted);
  return typeof plan === 'string' ? plan : { ...plan, job: { ...plan.job, ...common } };
}

type PartPlan = Omit<Plan, 'job'> & { job: Omit<Plan['job'], 'skipped' | 'loaded' | 'isBuilt'> };

async function programPlan(
  { workspace, tree }: Pick<Subject, 'workspace' | 'tree'>,
  trace: Trace,
  counted: TestResult[],
): Promise<PartPlan | string> {
  const { report } = trace.execution.receipt;
  const idle = new Set(report?.tests.map(({ file }) => file));
  for (const { file } of counted) idle.delete(file);
  const launches = trace.launches.filter(({ entry }) => !idle.has(entry));
  const [launch] = launches;
  if (!launch)
    return `the checks are not Node programs, nor tests under ${anyOf(RUNNERS.filter(({ sharedProcess }) => sharedProcess))}`;
  const sources = await sourcesOf(workspace, tree, [...trace.code, ...trace.checks]);
  if (sources.some(({ file, text }) => trace.checks.includes(file) && RUNS_ONCE.test(text)))
    return "the checks' test library runs only once in a process";
  const modules = new Set(sources.filter(({ isModule }) => isModule).map(({ file }) => file));
  // CommonJS has no `await` outside a function, so compiling to it would only cost a failed first try.
  const awaitsOnLoad = sources.some((source) => source.all('AwaitExpression').some((node) => !functionOf(node)));
  const moduleLoaders: Plan['loaders'] = awaitsOnLoad ? ['import'] : ['compile', 'import'];
  const entries = launches.map(({ entry, args }) => ({ files: [entry], args, isModule: modules.has(entry) }));
  return {
    job: { entries, runner: null, setUp: [], resets: [], cwd: launch.cwd, env: launch.env },
    loaders: workspace.settings.setup ? ['compile'] : modules.size > 0 ? moduleLoaders : ['require'],
    nodeFlags: launch.execArgv.filter((flag) => !flag.startsWith('--test')),
    tests: null,
  };
}

async function runnerPlan(
  { workspace: { store }, tree }: Pick<Subject, 'workspace' | 'tree'>,
  { execution: { receipt, records }, checks, code }: Trace,
  { name: runner, sharedProcess }: Runner,
  counted: TestResult[],
): Promise<PartPlan | string> {
  const files = [...new Set(counted.flatMap(({ file }) => file ?? []))];
  const testFiles = new Set(receipt.report?.tests.map(({ file }) => file));
  const worker = records.find((list) => recordsOf('loaded', list).some(({ file }) => file === files[0])) ?? [];
  const [launch] = recordsOf('launch', [...worker, ...records.flat()]);
  if (!launch || worker.length === 0) return `${runner} was not seen to run a test file`;
  const order = recordsOf('loaded', worker).map(({ file }) => file);
  const inTree = new Set([...checks, ...code]);
  const setUp = order
    .slice(
      0,
      order.findIndex((file) => testFiles.has(file)),
    )
    .filter((file) => inTree.has(file) && !CONFIGURATION.test(file));

  const isSettings = (name: string) => name === 'package.json' || sharedProcess?.settings?.test(name);
  const configurations = (await store.files(tree)).filter(
    (file) => isSettings(path.basename(file)) && files.some((test) => `./${test}`.startsWith(folderOf(file))),
  );
  const helpers = checks.filter((file) => !testFiles.has(file));
  const texts = await store.texts(tree, [...files, ...helpers, ...setUp, ...configurations]);
  const text = [receipt.command, ...texts.values()].join('\n');
  const beyond = sharedProcess?.findLimit?.(text);
  if (beyond) return `the tests ${beyond}`;
  if ([...inTree].some((file) => file.includes('__mocks__/'))) return 'the tests mock or reload modules';

  // Files that share a process load in an order that their hooks and state can depend on.
  const groups =
    sharedProcess?.files === 'together'
      ? [[...new Set(order)].filter((file) => testFiles.has(file))]
      : files.map((file) => [file]);
  const entries = groups.map((group) => ({ files: group, args: [], isModule: false }));
  const resets = Object.entries(RESETS).flatMap(([name, pattern]) => (pattern.test(text) ? [name] : []));
  return {
    job: { entries, runner, setUp, resets, cwd: launch.cwd, env: launch.env },
    loaders: ['compile'],
    nodeFlags: [],
    tests: counted.map(testId).filter(isRealTest).length,
  };
}

const folderOf = (file: string): string => (file.includes('/') ? `./${path.dirname(file)}/` : './');

/** A subtest runs only when the tests around it do. */
const withAncestors = (id: string): string[] =>
  id.split(' > ').map((_, index, titles) => titles.slice(0, index + 1).join(' > '));
