// Stands in for `cargo test`, and records its tests by name.
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { claimFolder, openLog, WHOLE_FILE } from '../reports/log.ts';
import type { RawTest } from '../reports/report.ts';
import { notCompiled } from '../shared/compiled.ts';
import { relay, wantsCoverage } from '../shared/stand-in.ts';
import { coverEach, prepareCoverage } from './coverage.ts';
import { Harness } from './output.ts';
import { exampleNamed, fileOfTest } from './source.ts';

/** What cargo says of a target that it has built. */
interface Artifact {
  manifest_path: string;
  target: { name: string; src_path: string; doctest: boolean };
  executable: string | null;
}

/** One test program, or the examples of one library. */
interface Target {
  artifact: Artifact | undefined;
  isExamples: boolean;
  harnesses: Harness[];
  /** What it printed outside a harness. */
  lines: string[];
  hasFailed: boolean;
}

const MOST_LINES = 200;

async function main([cargo = 'cargo', ...args]: string[]): Promise<number> {
  const at = args.findIndex(
    (word, index) => !/^[-+]/.test(word) && !/^(--config|--color|-[ZC])$/.test(args[index - 1] ?? ''),
  );
  if (!/^t(est)?$/.test(args[at] ?? '') || args.some((word) => /^(--no-run|--list|--help|-h)$/.test(word)))
    return relay([cargo, ...args], () => true);

  const log = openLog(claimFolder());
  const tools = wantsCoverage() ? prepareCoverage() : null;
  const hasFormat = args.some((word) => word.startsWith('--message-format'));
  // Quiet output names no test, and a failure in one program would keep the later ones from running.
  const added = [
    ...(args.includes('--no-fail-fast') ? [] : ['--no-fail-fast']),
    ...(hasFormat ? [] : ['--message-format=json-render-diagnostics']),
    ...(tools?.flags ?? []),
  ];
  const words = args.toSpliced(at + 1, 0, ...added).filter((word) => !/^(-q|--quiet|--format=terse)$/.test(word));
  process.env.CARGO_TERM_QUIET = 'false';

  const [artifacts, targets, building]: [Artifact[], Target[], string[]] = [[], [], []];
  log({ type: 'begin', runner: 'cargo', file: null });
  const status = await relay([cargo, ...words], (printed) => {
    if (targets.length === 0 && /^\{"reason":.*\}$/.test(printed)) {
      if (printed.startsWith('{"reason":"compiler-artifact"')) artifacts.push(JSON.parse(printed) as Artifact);
      return hasFormat;
    }
    const line = stripVTControlCharacters(printed);
    const started = targetStartedBy(line, artifacts);
    const target = targets.at(-1);
    if (started) targets.push(started);
    else if (target) read(target, line);
    else if ((building.length > 0 || /^error\b/.test(line)) && building.length < MOST_LINES) building.push(line);
    return true;
  });

  for (const test of targets.flatMap(resultsOf)) log({ type: 'test', ...test });
  if (targets.length === 0 && status !== 0) log({ type: 'test', ...notCompiled([], building.join('\n')) });
  if (targets.every(({ harnesses }) => harnesses.every(({ isComplete }) => isComplete)))
    log({ type: 'end', file: null });
  for (const { artifact, harnesses, isExamples } of targets) {
    if (!tools || !artifact?.executable || isExamples) continue;
    coverEach(
      tools,
      artifact.executable,
      path.dirname(artifact.manifest_path),
      harnesses.flatMap((one) => one.results()),
    );
  }
  return status;
}

function targetStartedBy(line: string, artifacts: Artifact[]): Target | null {
  const [, running, library] = /^ {5}Running (.*)|^ {3}Doc-tests (\S+)$/.exec(line) ?? [];
  const artifact = artifacts.findLast(({ executable, target }) =>
    library
      ? target.doctest && target.name.replaceAll('-', '_') === library.replaceAll('-', '_')
      : executable && running?.includes(`/${path.basename(executable)}`),
  );
  // A test may run cargo itself.
  const isKnown = artifact !== undefined || (artifacts.length === 0 && (running ?? library) !== undefined);
  return isKnown ? { artifact, isExamples: library !== undefined, harnesses: [], lines: [], hasFailed: false } : null;
}

function read(target: Target, line: string): void {
  const open = target.harnesses.at(-1);
  const count = /^running (\d+) tests?$/.exec(line)?.[1];
  if (/^error: (doc)?test failed\b/.test(line)) target.hasFailed = true;
  if (open && !open.hasEnded) open.read(line);
  else if (count) target.harnesses.push(new Harness(Number(count)));
  else if (target.lines.length < MOST_LINES) target.lines.push(line);
}

function resultsOf({ artifact, isExamples, harnesses, lines, hasFailed }: Target): RawTest[] {
  const root = artifact?.target.src_path ?? null;
  const placed = harnesses
    .flatMap((harness) => harness.results())
    .map(({ name, status, error }) => {
      const { file, title, line } = isExamples
        ? exampleNamed(path.dirname(artifact?.manifest_path ?? path.resolve('Cargo.toml')), name)
        : { file: root && fileOfTest(root, name), title: name, line: 0 };
      return { line, test: { file, titles: [title], status, error } };
    });
  // Tests end in any order, and those of one name are numbered.
  const tests = placed
    .sort((a, b) => a.line - b.line || (a.test.titles[0] ?? '').localeCompare(b.test.titles[0] ?? '', 'en'))
    .map(({ test }) => test);
  const whole = { file: root, titles: [WHOLE_FILE] };
  if (hasFailed && tests.every(({ status }) => status !== 'failed')) {
    const error = [...harnesses.map(({ rest }) => rest), ...lines].join('\n').trim();
    return [...tests, { ...whole, status: 'failed', error }];
  }
  // A program with a harness of its own shows only how it ends.
  return harnesses.length === 0 && !isExamples ? [{ ...whole, status: 'passed', error: null }] : tests;
}

void main(process.argv.slice(2)).then((status) => (process.exitCode = status));
