import path from 'node:path';
import { isInInlineTest } from '../../checks/files/inline.ts';
import { isGreen } from '../../checks/outcome.ts';
import type { Subject } from '../../checks/subject.ts';
import { traceRepro } from '../../checks/trace.ts';
import type { Receipt, TestResult } from '../../contracts/receipt.ts';
import { languageOf, LANGUAGES } from '../../languages/index.ts';
import { Text } from '../../text/text.ts';
import type { Execution } from '../../workspace/command.ts';
import { MOST_LCOV_MEGABYTES } from '../../workspace/lcov-files.ts';
import { recordsOf } from '../../workspace/records.ts';
import { hitsInJacoco, isJacoco } from './jacoco.ts';
import { hitsInLcov } from './lcov.ts';
import type { Hit } from './lcov.ts';
import { contrastOf } from './segments.ts';
import type { Segment } from './segments.ts';
import { withUses } from './uses.ts';
import type { Named } from './uses.ts';

export interface SpectrumLine {
  file: string;
  line: number;
  quote: string;
  functionName: string;
  /** `true`, `false` or lcov's `branch 0.1`. */
  outcome: string | null;
  /** How many passing tests ran it. Each passing assertion of a failing test counts as one. */
  passing: number;
  /** How many failing tests ran it. */
  failing: number;
  /** The failing tests ran it only for assertions that passed, before the one that failed. */
  ranEarlier?: boolean;
  /** It ran only while a module loaded, or gives a constant its value. */
  runsOnLoad?: boolean;
  /** Of a line that runs on load: what the failing tests ran uses the name that it defines, or a name made from it. */
  isUsed?: boolean;
  /** With `isUsed`: the lowest `passing` of the lines that use it. */
  passingOfUse?: number;
  /** It stands in a function that turns a value into text, and nothing shows whether only the failure's message called that. */
  mayWordFailure?: boolean;
}

export interface LineSpectrum {
  passingTests: number;
  failingTests: number;
  /** What the failing run executed outside the checks, in the order in which it first did where that is known. */
  lines: SpectrumLine[];
}

/** A hit, and the name that its statement defines. */
type NamedHit = Hit & { defines?: string };

/** `status` is null when nothing but the command's exit code speaks for the test. */
interface Test {
  name: string;
  status: TestResult['status'] | null;
  segments: Segment<string>[];
}

/** Compares the failing run with each passing test, by a probe's counts or lcov. Answers why not, when it cannot. */
export async function measureLineSpectrum(subject: Subject): Promise<LineSpectrum | string> {
  const { workspace, tree, baselines } = subject;
  const red = await failingRun(subject);
  if (!red) return 'Coverage: the repro does not fail while its coverage is measured.';
  const { tests: ofRepro, onLoad, hits } = await testsIn(subject, red);
  const named = ofRepro.filter(({ status }) => status === 'failed');
  const failed = named.length > 0 ? named : ofRepro.filter(({ status }) => status === null);
  const contrast = contrastOf(failed.map(({ segments }) => segments));
  if (contrast.ran.size + onLoad.size === 0) return `Coverage: ${await whyNothing(subject, red)}`;

  // Each command's tests count once, although the healthy ones may be in the suite too.
  const others = await Promise.all(
    [...new Set(baselines.map(({ command }) => command))].map(async (command) => {
      const execution = command === subject.repro.command ? null : await measured(subject, command, 1);
      const tests = execution ? (await testsIn(subject, execution)).tests : [];
      const passes = ({ name }: Test) =>
        execution?.receipt.exitCode === 0 || (name !== '' && failed.every((test) => test.name && test.name !== name));
      return tests.filter((test) => (test.status ? test.status === 'passed' : passes(test)));
    }),
  );
  const all = [...ofRepro.filter(({ status }) => status === 'passed'), ...others.flat()];
  const passed = [...new Map(all.map((test, index) => [test.name || index, test])).values()];
  const passingTests = passed.length + contrast.passingSegments;

  const ran = [...hits].filter(([key]) => onLoad.has(key) || contrast.ran.has(key));
  const files = new Set(ran.map(([, { file }]) => file));
  const texts = new Map(
    [...(await workspace.store.texts(tree, files))].map(([file, text]) => [file, new Text(file, text)]),
  );
  const inTests = new Map([...texts].map(([file, { text }]) => [file, isInInlineTest(file, text)]));
  const lines = ran.flatMap(([key, { file, line, functionName, outcome, defines }]): Named | [] => {
    const text = texts.get(file);
    const place = text?.cite(line);
    if (!text || !place?.quote || inTests.get(file)?.(line)) return [];
    const common = { ...place, functionName, outcome, code: place.quote };
    const counts = contrast.ran.get(key);
    if (!counts) return { ...common, passing: passingTests, failing: failed.length, runsOnLoad: true, defines };
    const passing = counts.passing + passed.filter(({ segments }) => segments.some((one) => one.hits.has(key))).length;
    return { ...common, ...counts, passing, ...(isInFormatter(text, line) && { mayWordFailure: true }) };
  });
  const constants = (await constantsNear(subject, files)).map((constant) => ({
    ...constant,
    passing: passingTests,
    failing: failed.length,
  }));
  // The constants did not run, so only a use speaks for one.
  const [unrun, marked] = [constants.length, withUses([...constants, ...lines])];
  return {
    passingTests,
    failingTests: failed.length,
    lines: marked.filter(({ isUsed }, index) => index >= unrun || isUsed),
  };
}

function isInFormatter({ file, text }: Text, line: number): boolean {
  const formatters = languageOf(file)?.formatters;
  // A header starts at the margin, and so does the end of what it opens.
  const header = formatters && text.split('\n', line).findLast((one) => /^[\w}]/.test(one));
  return Boolean(header && formatters.test(header));
}

/** The constants of the files in the same folders as these. */
async function constantsNear({ workspace: { store }, tree, checks }: Subject, files: Set<string>) {
  const folders = new Set([...files].map((file) => path.dirname(file)));
  const near = (await store.files(tree)).filter(
    (file) => folders.has(path.dirname(file)) && languageOf(file)?.constantsIn && !checks.has(file),
  );
  return [...(await store.texts(tree, near))].flatMap(([file, content]) => {
    const [text, isInTest] = [new Text(file, content), isInInlineTest(file, content)];
    return (languageOf(file)?.constantsIn?.(content) ?? []).flatMap(({ line, name }) => {
      const place = text.cite(line);
      return isInTest(line)
        ? []
        : { ...place, functionName: '', outcome: null, runsOnLoad: true, code: place.quote, defines: name };
    });
  });
}

/** The `lcov` setting runs whatever the command's exit code, which is kept. */
function measured({ workspace, tree, repro, failure, seconds }: Subject, command: string, attempt: number) {
  const { lcov, budgets } = workspace.settings;
  return workspace.run({
    label: `coverage.${attempt}`,
    command: lcov ? `(${command}\n); status=$?; (${lcov}\n); exit $status` : command,
    tree,
    seconds: command === repro.command && failure.kind === 'timeout' ? seconds : budgets.commandSeconds,
    keepsWrites: true,
    watch: { lines: true, segments: command === repro.command },
    mayBeReused: command !== repro.command,
  });
}

async function failingRun(subject: Subject): Promise<Execution | null> {
  for (let attempt = 1; attempt <= Math.ceil(4 / subject.failureRate); attempt++) {
    const execution = await measured(subject, subject.repro.command, attempt);
    if (!isGreen(execution.receipt, subject.repro)) return execution;
  }
  return null;
}

/** The tests of a run that executed some of the project's code, and what loading ran. `hits` has each by its key, in order. */
async function testsIn({ workspace, tree, checks }: Subject, { receipt, records, lcov }: Execution) {
  const [files, inTree] = await Promise.all([workspace.store.files(tree), workspace.store.entries(tree)]);
  const fromProbes = recordsOf('lines', records.flat());
  // A probe tells tests apart, which the project's own lcov file does not.
  const fromLcov = (lcov ?? [])
    .flatMap((bytes) => (isJacoco(bytes) ? hitsInJacoco(bytes, files) : hitsInLcov(bytes, files, workspace.project)))
    .filter(({ file }) => fromProbes.length === 0 || !languageOf(file)?.probe?.recordsLines)
    .sort((a, b) => a.file.localeCompare(b.file) || a.line - b.line);
  const statuses = new Map([
    ...statusesByLcovName(receipt),
    ...recordsOf('ended', records.flat()).map(({ test, status }) => [test, status] as const),
  ]);

  const [tests, onLoad, hits] = [new Map<string, Test>(), new Set<string>(), new Map<string, NamedHit>()];
  const isProduct = (file: string) => inTree.has(file) && !checks.has(file);
  const segmentOf = (name: string, index = 0, passed = false): Set<string> => {
    const test = tests.get(name) ?? { name, status: statuses.get(name) ?? null, segments: [] };
    tests.set(name, test);
    while (test.segments.length <= index) test.segments.push({ hits: new Set(), passed: true });
    const segment = test.segments[index] ?? { hits: new Set(), passed };
    segment.passed &&= passed;
    return segment.hits;
  };
  const add = (into: Set<string>, hit: NamedHit) => {
    const key = `${hit.line} ${hit.outcome} ${hit.file}`;
    into.add(key);
    if (!hits.has(key)) hits.set(key, hit);
  };
  for (const { test, file, places, segment, part } of fromProbes) {
    const into = part === 'load' ? onLoad : segmentOf(test, segment, part === 'passed');
    for (const [line, functionName, outcome, defines] of isProduct(file) ? places : [])
      add(into, { test, file, line, functionName, outcome, defines });
  }
  for (const hit of fromLcov) if (isProduct(hit.file)) add(segmentOf(hit.test), hit);
  // A failing test that only reads a constant runs none of the project's code.
  const counts = ({ status, segments }: Test) => status === 'failed' || segments.some((one) => one.hits.size > 0);
  return { tests: [...tests.values()].filter(counts), onLoad, hits };
}

/** lcov allows only word characters in a test's name. */
const statusesByLcovName = ({ report }: Receipt) =>
  report?.tests.map(({ name, status }) => [name.replaceAll(/\W/g, '_'), status] as const) ?? [];

async function whyNothing(subject: Subject, { receipt, records, lcov }: Execution): Promise<string> {
  if (receipt.killed === 'deadline') return 'the repro hangs, and coverage is written only when a run ends.';
  const remedy = recordsOf('no-coverage', records.flat())[0]?.remedy;
  if (remedy) return remedy;
  if (recordsOf('ended', records.flat()).length > 0 && !(await traceRepro(subject)).code.length && !lcov?.length)
    return "the failing test shows none of the project's code as run. A crash may write no counts.";
  if (lcov === null) return `the lcov files are over ${MOST_LCOV_MEGABYTES} MB. Leave other people's code out of them.`;
  if (lcov?.length)
    return "the repro's lcov file shows none of the project's code as run. A crash may write no counts.";
  if (subject.workspace.settings.lcov) return `\`lcov\` in replayx.yaml wrote no .info or .lcov file (${receipt.id}).`;
  const language = (await traceRepro(subject)).code
    .map((file) => languageOf(file))
    .find((each) => each?.probe?.recordsLines);
  if (!language) {
    const names = LANGUAGES.flatMap(({ name, probe }) => (probe ? name : [])).join(' or ');
    return `the repro runs no ${names} of the project, and writes no lcov file. Set \`lcov\` in replayx.yaml to a command that writes one.`;
  }
  return `the failing run calls none of the project's ${language.name} functions.`;
}
