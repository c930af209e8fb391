import { memoizeWeak } from '../../util/memoize.ts';
import { recordsOf } from '../../workspace/records.ts';
import { isGreen, passedTests } from '../../checks/outcome.ts';
import type { LineSpectrum } from './line-spectrum.ts';
import { runRepro, sourcesOf } from '../../checks/subject.ts';
import type { Subject } from '../../checks/subject.ts';
import { Instrumenter, unchecked } from '../../languages/javascript/syntax/instrument.ts';
import type { Probe } from '../../languages/javascript/syntax/instrument.ts';
import { definedName, descendantsOf, functionName, functionOf } from '../../languages/javascript/syntax/nodes.ts';
import { isScript } from '../../languages/javascript/syntax/source.ts';
import type { Source } from '../../languages/javascript/syntax/source.ts';
import { traceOf, traceRepro } from '../../checks/trace.ts';
import type { Trace } from '../../checks/trace.ts';
import type { Baseline } from '../../contracts/evidence.ts';
import type { Execution } from '../../workspace/command.ts';
import type { Rewrites } from '../../workspace/copies.ts';
import { codeOfRepro, MOST_FILES } from './covered-files.ts';
import { contrastOf } from './segments.ts';
import type { Contrast } from './segments.ts';
import { ownHits, sharedHits, splitTests } from './test-runs.ts';
import type { TestRun } from './test-runs.ts';
import { withUses } from './uses.ts';

export interface Coverage {
  /** The project's own files that the failing run loads. */
  sources: Source[];
  probes: Probe[];
  /** What the failing run executed, in the order it first did. */
  failing: Probe[];
  /** How many passing tests executed each probe. */
  passing: Map<Probe, number>;
  passingTests: number;
  failingTests: number;
  /** What the failing tests ran other than on load, by index into `probes`. */
  contrast: Contrast<number>;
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
  const ofRepro = new Set((await traceRepro(subject)).checks);
  const rewrites = new Map<string, string>();
  for (const source of sources) rewrites.set(source.file, unchecked(instrumenter.code(source, { marksLoad: true })));
  for (const source of tests)
    rewrites.set(source.file, unchecked(instrumenter.tests(source, { marksAssertions: ofRepro.has(source.file) })));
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

  const redTests = testsOf(red, instrumenter);
  const namesFailure = redTests.some((test) => test.failed);
  const failed = namesFailure ? redTests.filter((test) => test.failed) : redTests;
  const shared = memoizeWeak(sharedHits);
  const passed = [...(namesFailure ? redTests : []), ...greens.flatMap((green) => testsOf(green, instrumenter))]
    .filter((test) => !test.failed)
    .map((test) => ({ title: test.title, setUp: shared(test.setUp), hits: ownHits(test) }))
    .filter(({ setUp, hits }) => setUp.size + hits.size > 0);
  const counts = new Map<Set<number>, number>();
  for (const { setUp, hits } of passed) counts.set(setUp, (counts.get(setUp) ?? 0) + 1).set(hits, 1);
  const passing = new Map<Probe, number>();
  for (const [hits, tests] of counts)
    for (const probe of probesOf(hits)) passing.set(probe, (passing.get(probe) ?? 0) + tests);

  const contrast = contrastOf(failed.map(({ segments }) => segments));
  const setUps = [...new Set(failed.map(({ setUp }) => setUp))];
  const failing = probesOf(new Set([...setUps.flatMap((setUp) => [...shared(setUp)]), ...contrast.ran.keys()]));
  if (failing.length === 0) return "Coverage: the failing run executed none of the project's instrumented code.";
  for (const id of setUps.flatMap(({ hits }) => [...hits]))
    if (!contrast.ran.has(id)) contrast.ran.set(id, { passing: 0, failing: failed.length, ranEarlier: false });
  const ids = new Map(instrumenter.probes.map((probe, id) => [probe, id]));
  const tests = passed.flatMap(({ title = -1, setUp, hits }) => {
    const test = instrumenter.titles[title];
    const ran = (probe: Probe) => [setUp, hits].some((some) => some.has(ids.get(probe) ?? -1));
    return test ? { ...test, ran } : [];
  });
  const totals = { passingTests: passed.length, failingTests: failed.length };
  return { sources, probes: instrumenter.probes, failing, passing, contrast, tests, ...totals };
});

/** A test may fail through a callback or a promise, which only its runner sees. */
function testsOf({ records, receipt }: Execution, { titles }: Instrumenter): TestRun[] {
  const tests = records.flatMap(splitTests);
  const results = receipt.report?.tests ?? [];
  const ownTitle = (name: string) =>
    name
      .replace(/ #\d+$/, '')
      .split(' > ')
      .at(-1);
  for (const { file, name } of results.filter(({ status }) => status === 'failed')) {
    const alike = results.filter(
      (one) => one.file === file && one.status !== 'skipped' && ownTitle(one.name) === ownTitle(name),
    );
    const runs = tests.filter(
      ({ title = -1 }) => titles[title]?.file === file && titles[title].title.slice(1, -1) === ownTitle(name),
    );
    // Tests of one title are told apart by their order.
    const run = runs.length === alike.length && runs[alike.findIndex((one) => one.name === name)];
    if (run) run.failed = true;
  }
  return tests;
}

export function spectrumOf({ probes, failing, passing, passingTests, failingTests, contrast }: Coverage): LineSpectrum {
  const ran = new Map([...contrast.ran].map(([id, counts]) => [probes[id], counts]));
  const lines = failing.map((probe) => {
    const { source, node, outcome } = probe;
    const [fn, counts] = [functionOf(node), ran.get(probe)];
    const place = source.cite(source.lineOf(node.start));
    const runsOnLoad = !fn || !counts;
    return {
      ...place,
      functionName: (fn && functionName(fn)) ?? '',
      outcome: outcome === null ? null : String(outcome),
      failing: failingTests,
      ...counts,
      // Each assertion rests on what loading made.
      passing: (passing.get(probe) ?? 0) + (runsOnLoad ? contrast.passingSegments : (counts?.passing ?? 0)),
      runsOnLoad,
      code: ownCode(probe),
      defines: runsOnLoad ? definedName(node) : undefined,
    };
  });
  return { passingTests: passingTests + contrast.passingSegments, failingTests, lines: withUses(lines) };
}

/** Up to its first block, whose statements have probes of their own. */
const ownCode = ({ source, node }: Probe): string =>
  source.text.slice(node.start, descendantsOf(node).find(({ type }) => type === 'BlockStatement')?.start ?? node.end);

async function failingRun(subject: Subject, rewrites: Map<string, string>) {
  for (let attempt = 1; attempt <= Math.ceil(4 / subject.failureRate); attempt++) {
    const execution = await runRepro(subject, { label: `coverage.${attempt}`, rewrites, watch: { segments: true } });
    if (!isGreen(execution.receipt, subject.repro)) return execution;
  }
  return null;
}
