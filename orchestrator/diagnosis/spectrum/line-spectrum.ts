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

export interface LineSpectrum {
  passingTests: number;
  /** What the failing run executed outside the checks. `outcome` is `true`, `false` or lcov's `branch 0.1`. */
  lines: { file: string; line: number; quote: string; functionName: string; passing: number; outcome: string | null }[];
}

/** `status` is null when nothing but the command's exit code speaks for the test. */
interface Test {
  name: string;
  status: TestResult['status'] | null;
  hits: Map<string, Hit>;
}

/** Compares the failing run with each passing test, by a probe's counts or lcov. Answers why not, when it cannot. */
export async function measureLineSpectrum(subject: Subject): Promise<LineSpectrum | string> {
  const { workspace, tree, baselines } = subject;
  const red = await failingRun(subject);
  if (!red) return 'Coverage: the repro does not fail while its coverage is measured.';
  const ofRepro = await testsIn(subject, red);
  const named = ofRepro.filter(({ status }) => status === 'failed');
  const failed = named.length > 0 ? named : ofRepro.filter(({ status }) => status === null);
  const failing = new Map(failed.flatMap(({ hits }) => [...hits]));
  if (failing.size === 0) return `Coverage: ${await whyNothing(subject, red)}`;

  // Each command's tests count once, although the healthy ones may be in the suite too.
  const others = await Promise.all(
    [...new Set(baselines.map(({ command }) => command))].map(async (command) => {
      const execution = command === subject.repro.command ? null : await measured(subject, command, 1);
      const tests = execution ? await testsIn(subject, execution) : [];
      const passes = ({ name }: Test) =>
        execution?.receipt.exitCode === 0 || (name !== '' && failed.every((test) => test.name && test.name !== name));
      return tests.filter((test) => (test.status ? test.status === 'passed' : passes(test)));
    }),
  );
  const all = [...ofRepro.filter(({ status }) => status === 'passed'), ...others.flat()];
  const passed = [...new Map(all.map((test, index) => [test.name || index, test])).values()];

  const files = new Set([...failing.values()].map(({ file }) => file));
  const texts = new Map(
    [...(await workspace.store.texts(tree, files))].map(([file, text]) => [file, new Text(file, text)]),
  );
  const inTests = new Map([...texts].map(([file, { text }]) => [file, isInInlineTest(file, text)]));
  const lines = [...failing].flatMap(([key, { file, line, functionName, outcome }]) => {
    const place = texts.get(file)?.cite(line);
    const passing = passed.filter(({ hits }) => hits.has(key)).length;
    return place?.quote && !inTests.get(file)?.(line) ? { ...place, functionName, passing, outcome } : [];
  });
  lines.sort(
    (a, b) => a.file.localeCompare(b.file) || a.line - b.line || (a.outcome ?? '').localeCompare(b.outcome ?? ''),
  );
  return { passingTests: passed.length, lines };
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
    watch: { lines: true },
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

/** The tests of a run that executed some of the project's code. */
async function testsIn({ workspace, tree, checks }: Subject, { receipt, records, lcov }: Execution): Promise<Test[]> {
  const [files, inTree] = await Promise.all([workspace.store.files(tree), workspace.store.entries(tree)]);
  const fromProbes = recordsOf('lines', records.flat()).flatMap(({ test, file, places }) =>
    places.map(([line, functionName, outcome]) => ({ test, file, line, functionName, outcome })),
  );
  // A probe tells tests apart and leaves out what imports run, which the project's own lcov file does not.
  const fromLcov = (lcov ?? [])
    .flatMap((bytes) => (isJacoco(bytes) ? hitsInJacoco(bytes, files) : hitsInLcov(bytes, files, workspace.project)))
    .filter(({ file }) => fromProbes.length === 0 || !languageOf(file)?.probe?.lacksCoverage);
  const statuses = new Map([
    ...statusesByLcovName(receipt),
    ...recordsOf('ended', records.flat()).map(({ test, status }) => [test, status] as const),
  ]);
  const tests = new Map<string, Test>();
  for (const hit of [...fromProbes, ...fromLcov].filter(({ file }) => inTree.has(file) && !checks.has(file))) {
    const test = tests.get(hit.test) ?? { name: hit.test, status: statuses.get(hit.test) ?? null, hits: new Map() };
    tests.set(hit.test, test);
    test.hits.set(`${hit.line} ${hit.outcome} ${hit.file}`, hit);
  }
  return [...tests.values()];
}

/** lcov allows only word characters in a test's name. */
const statusesByLcovName = ({ report }: Receipt) =>
  report?.tests.map(({ name, status }) => [name.replaceAll(/\W/g, '_'), status] as const) ?? [];

async function whyNothing(subject: Subject, { receipt, records, lcov }: Execution): Promise<string> {
  if (receipt.killed === 'deadline') return 'the repro hangs, and coverage is written only when a run ends.';
  const remedy = recordsOf('no-coverage', records.flat()).find((one) => one.remedy)?.remedy;
  if (remedy) return remedy;
  if (recordsOf('ended', records.flat()).length > 0 && !(await traceRepro(subject)).code.length && !lcov?.length)
    return "the failing test shows none of the project's code as run. A crash may write no counts.";
  if (lcov === null) return `the lcov files are over ${MOST_LCOV_MEGABYTES} MB. Leave other people's code out of them.`;
  if (lcov?.length)
    return "the repro's lcov file shows none of the project's code as run. A crash may write no counts.";
  if (subject.workspace.settings.lcov) return `\`lcov\` in replayx.yaml wrote no .info or .lcov file (${receipt.id}).`;
  const language = (await traceRepro(subject)).code
    .map((file) => languageOf(file))
    .find((each) => each?.probe?.lacksCoverage);
  if (!language?.probe?.lacksCoverage) {
    const names = LANGUAGES.flatMap(({ name, probe }) => (probe ? name : [])).join(' or ');
    return `the repro runs no ${names} of the project, and writes no lcov file. Set \`lcov\` in replayx.yaml to a command that writes one.`;
  }
  return recordsOf('no-coverage', records.flat()).length > 0
    ? language.probe.lacksCoverage
    : `the failing run calls none of the project's ${language.name} functions.`;
}
