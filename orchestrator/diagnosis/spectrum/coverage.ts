import { memoizeWeak } from '../../util/memoize.ts';
import { recordsOf } from '../../workspace/records.ts';
import type { ProbeRecord } from '../../workspace/records.ts';
import { isGreen, passedTests } from '../../checks/outcome.ts';
import type { Spectrum } from '../ranking.ts';
import { runRepro, sourcesOf } from '../../checks/subject.ts';
import type { Subject } from '../../checks/subject.ts';
import { Instrumenter } from '../../languages/javascript/syntax/instrument.ts';
import type { Probe } from '../../languages/javascript/syntax/instrument.ts';
import { functionName, functionOf } from '../../languages/javascript/syntax/nodes.ts';
import { isScript } from '../../languages/javascript/syntax/source.ts';
import type { Source } from '../../languages/javascript/syntax/source.ts';
import { traceOf, traceRepro } from '../../checks/trace.ts';
import type { Trace } from '../../checks/trace.ts';
import type { Baseline } from '../../contracts/evidence.ts';
import type { Execution } from '../../workspace/command.ts';
import type { Rewrites } from '../../workspace/copies.ts';

const MOST_FILES = 2000;

export interface Coverage {
  /** The project's own files that the failing run loads. */
  sources: Source[];
  probes: Probe[];
  /** What the failing run executed, in the order it first did. */
  failing: Probe[];
  /** How many passing tests executed each probe. */
  passing: Map<Probe, number>;
  passingTests: number;
  /** The passing tests that have a title, and what each executed. */
  tests: { file: string; title: string; ran: (probe: Probe) => boolean }[];
}

export type FailingCoverage = Pick<Coverage, 'sources' | 'probes' | 'failing'>;

const instrumented = memoizeWeak(async (subject: Subject) => {
  const { workspace, tree, checks } = subject;
  const sources = await sourcesOf(workspace, tree, await codeOfRepro(subject));
  if (sources.length === 0) return null;
  const instrumenter = new Instrumenter();
  const tests = await sourcesOf(workspace, tree, checks.all.filter(isScript).slice(0, MOST_FILES));
  const rewrites = new Map([
    ...sources.map((source) => [source.file, instrumenter.code(source)] as const),
    ...tests.map((source) => [source.file, instrumenter.tests(source)] as const),
  ]);
  const probesOf = (ids: Iterable<number>) => [...ids].flatMap((id) => instrumenter.probes[id] ?? []);
  return { sources, instrumenter, rewrites, probesOf };
});

/** All that the repro executed, which is known before the other tests have run. */
export async function coverageOfRepro(subject: Subject): Promise<FailingCoverage | null> {
  const code = await instrumented(subject);
  const red = code && (await failingRun(subject, code.rewrites));
  if (!code || !red) return null;
  const hits = recordsOf('hit', red.records.flat()).map(({ id }) => id);
  return { sources: code.sources, probes: code.instrumenter.probes, failing: code.probesOf(hits) };
}

function runCovered({ workspace, tree }: Subject, command: string, rewrites: Rewrites): Promise<Execution> {
  const seconds = workspace.settings.budgets.commandSeconds;
  return workspace.run({
    label: 'coverage',
    command,
    tree,
    rewrites,
    seconds,
    watch: { checks: [] },
    mayBeReused: true,
  });
}

/** What a suite loads, from the run that measures its coverage. Null when there is none, or instrumenting makes it end otherwise. */
export async function traceWhileCovered(
  subject: Subject,
  { command, exitCode, tests }: Baseline,
): Promise<Trace | null> {
  const code = await instrumented(subject);
  const execution = code && (await runCovered(subject, command, code.rewrites));
  const isSame =
    execution?.receipt.exitCode === exitCode && passedTests(execution.receipt).length === (tests?.passed ?? 0);
  return isSame ? traceOf(subject, execution) : null;
}

/** Compares the failing run with each passing test. Answers why not, when it cannot. */
export const measureCoverage = memoizeWeak(async (subject: Subject): Promise<Coverage | string> => {
  const { baselines } = subject;
  const code = await instrumented(subject);
  if (!code) return "Coverage: the repro loads none of the project's JavaScript or TypeScript.";
  const { sources, instrumenter, rewrites, probesOf } = code;
  const [red, ...greens] = await Promise.all([
    failingRun(subject, rewrites),
    ...baselines.map(({ command }) => runCovered(subject, command, rewrites)),
  ]);
  if (!red) return 'Coverage: the repro does not fail once its code is instrumented.';

  const redTests = red.records.flatMap(splitTests);
  const namesFailure = redTests.some((test) => test.failed);
  const failed = namesFailure ? redTests.filter((test) => test.failed) : redTests;
  const others = greens.flatMap(({ records }) => records.flatMap(splitTests));
  const passed = [...(namesFailure ? redTests : []), ...others].filter(
    (test) => !test.failed && test.setUp.size + test.hits.size > 0,
  );
  const passing = new Map<Probe, number>();
  for (const [hits, tests] of testsByHits(passed))
    for (const probe of probesOf(hits)) passing.set(probe, (passing.get(probe) ?? 0) + tests);
  const failing = probesOf(new Set([...testsByHits(failed).keys()].flatMap((hits) => [...hits])));
  if (failing.length === 0) return "Coverage: the failing run executed none of the project's instrumented code.";
  const ids = new Map(instrumenter.probes.map((probe, id) => [probe, id]));
  const titled = passed.flatMap(({ title = -1, setUp, hits }) => {
    const test = instrumenter.titles[title];
    const ran = (probe: Probe) => [setUp, hits].some((some) => some.has(ids.get(probe) ?? -1));
    return test ? { ...test, ran } : [];
  });
  return { sources, probes: instrumenter.probes, failing, passing, passingTests: passed.length, tests: titled };
});

export const spectrumOf = ({ failing, passing, passingTests }: Coverage): Spectrum => ({
  passingTests,
  lines: failing.map((probe) => {
    const { source, node, outcome } = probe;
    const fn = functionOf(node);
    return {
      ...source.cite(source.lineOf(node.start)),
      functionName: (fn && functionName(fn)) ?? '',
      runsOnLoad: !fn,
      passing: passing.get(probe) ?? 0,
      outcome: outcome === null ? null : String(outcome),
    };
  }),
});

/** A set-up command, or the repro's own, may build what the checks load, and then any source file may be behind it. */
async function codeOfRepro(subject: Subject): Promise<string[]> {
  const { workspace, tree, checks } = subject;
  const trace = await traceRepro(subject);
  const loadsOnlyBuilt = trace.checks.some(isScript) && !trace.code.some(isScript);
  if (!workspace.settings.setup && !loadsOnlyBuilt) return trace.code.slice(0, MOST_FILES);
  const files = await workspace.store.files(tree);
  return files
    .filter((file) => isScript(file) && !checks.has(file) && !/(^|\/)scripts\/|\.config\./.test(file))
    .slice(0, MOST_FILES);
}

async function failingRun(subject: Subject, rewrites: Map<string, string>) {
  for (let attempt = 1; attempt <= Math.ceil(4 / subject.failureRate); attempt++) {
    const execution = await runRepro(subject, { label: `coverage.${attempt}`, rewrites, watch: {} });
    if (!isGreen(execution.receipt, subject.repro)) return execution;
  }
  return null;
}

interface TestRun {
  /** One set for all the tests of a process, since a copy for each could be more than memory holds. */
  setUp: ReadonlySet<number>;
  /** What it executed besides. */
  hits: Set<number>;
  failed: boolean;
  title?: number;
}

/** What runs before a process's first test (loading, shared set-up) belongs to each of its tests. */
function splitTests(records: ProbeRecord[]): TestRun[] {
  const setUp: TestRun = { setUp: new Set(), hits: new Set(), failed: false };
  const tests: TestRun[] = [];
  for (const record of records) {
    const current = tests.at(-1) ?? setUp;
    if (record.type === 'hit' && !current.setUp.has(record.id)) current.hits.add(record.id);
    else if (record.type === 'test' && record.failed) current.failed = true;
    else if (record.type === 'test')
      tests.push({ setUp: setUp.hits, hits: new Set(), failed: false, title: record.title });
  }
  return tests.length > 0 ? tests : [setUp];
}

/** How many of the tests each set of hits stands for, in the order in which they ran. */
function testsByHits(tests: TestRun[]): Map<ReadonlySet<number>, number> {
  const counts = new Map<ReadonlySet<number>, number>();
  for (const { setUp, hits } of tests) counts.set(setUp, (counts.get(setUp) ?? 0) + 1).set(hits, 1);
  return counts;
}
