// What the build tools of Java and its kin have in common.
import path from 'node:path';
import { memoize } from '../../util/memoize.ts';
import { readJunit } from '../junit/parse.ts';
import type { RawTest, RunnerResult } from '../reports/report.ts';
import type { ChosenFile, Tests, WantedTest, WrittenRun } from '../runner.ts';
import { capitalised, notCompiled } from './compiled.ts';

const SOURCE = /\.(?:java|kt|groovy|scala)$/;
const COMPILER_ERROR = /^(?:\[ERROR\] \S.*\.(?:java|kt):? ?[[(]\d+, ?\d+[\])] |\S.*\.java:\d+: error: |e: \S.*\.kt\b)/m;

export const JVM_TESTS = {
  files: SOURCE,
  declares: /@(?:\w+\.)*(?:\w*Test|TestFactory|TestTemplate|RunWith)\b|\bextends (?:\w*Test\w*|Specification)\b/,
  place:
    "Put a new file under its module's `src/test/java`, in the folder of its package. Name it `NAMETest.java`, after its one class.",
  separator: '_',
  needsUsualName: true,
  usualName: (stem) => `Regression${capitalised(stem.split('_'))}Test.java`,
  write,
} satisfies Partial<Tests>;

const packageOf = (text: string): string | undefined => /^package ([\w.]+)/m.exec(text)?.[1];

/** The full names of a file's outer classes. */
export function classesIn({ file, text }: ChosenFile): string[] {
  const declared = [...text.matchAll(/^(?:(?!abstract)[a-z]+ )*class (\w+)/gm)].map(([, name = '']) => name);
  const names = declared.length > 0 ? declared : [path.parse(file).name];
  return names.map((name) => [packageOf(text), name].filter(Boolean).join('.'));
}

/** What a build's command and output say beyond its reports. */
interface BuildSigns {
  asksForTests: RegExp;
  /** With no report and without this, the tests may have run and written theirs elsewhere. */
  ranNothing: RegExp;
  cutShort: RegExp;
}

/** The tests in a build's XML files. */
export function readReports(runner: string, signs: BuildSigns, run: WrittenRun): RunnerResult[] {
  const sources = run.files.filter((file) => SOURCE.test(file));
  const results = run.reports.flatMap(({ name, file }) =>
    readJunit(file).map(({ complete, tests }) => ({ complete, tests: placed(tests, name, sources) })),
  );
  const tests = results.flatMap((result) => result.tests);
  const [isAsked, isCutShort] = [signs.asksForTests.test(run.commandText), signs.cutShort.test(run.output)];
  const error = run.output.search(COMPILER_ERROR);
  // A test may print a compiler's errors too, and the build then goes on.
  if (error >= 0 && (isAsked || results.length > 0) && /COMPILATION ERROR|Compilation (?:fail|error)/.test(run.output))
    tests.push(notCompiled([], run.output.slice(error).replace(/^\[ERROR\] /, '')));
  if (results.length + tests.length === 0 && !isCutShort && !(isAsked && signs.ranNothing.test(run.output))) return [];
  return [{ runner, complete: !isCutShort && results.every(({ complete }) => complete), tests }];
}

/** A report names a class, whose file is looked for nearest to that report. */
function placed(tests: RawTest[], report: string, sources: string[]): RawTest[] {
  const fileOf = memoize((className: string) => {
    const stem = `/${className.replace(/\$.*/, '').replaceAll('.', '/')}`;
    const module = report.replace(/(^|\/)(?:target|build)\/(?!.*\/(?:target|build)\/).*/, '$1');
    const found = sources.filter((file) => `/${file.replace(SOURCE, '')}`.endsWith(stem));
    const nearness = (file: string) =>
      Number(file.startsWith(`${module}src/`)) - Number(file.includes('src/main/')) / 2;
    return found.sort((a, b) => nearness(b) - nearness(a))[0] ?? null;
  });
  // A class may have a title of its own, and the report's name is then what names it.
  const ofReport = fileOf(path.basename(report, '.xml').replace(/^TEST-/, ''));
  return tests.map((test) => {
    const [className = '', name = ''] = test.titles.length > 1 ? test.titles.slice(-2) : ['', test.titles[0]];
    const own = fileOf(className);
    const title = own ? className.replace(/.*\./, '') : className;
    return { ...test, file: own ?? ofReport, titles: [title, name].filter(Boolean) };
  });
}

function write({ file, words, command }: WantedTest, model: string): string[] {
  const framework = /^import (org\.junit\.jupiter\.api|org\.junit|org\.testng\.annotations)\./m.exec(model)?.[1];
  const name = packageOf(model);
  // A test starts in its module's folder.
  const up = file.replace(/(^|\/)src\/.*/, '').replaceAll(/[^/]+/g, '..') || '.';
  return [
    ...(name ? [`package ${name};`, ''] : []),
    'import java.io.File;',
    'import java.nio.file.Files;',
    `import ${framework ?? 'org.junit.jupiter.api'}.Test;`,
    '',
    `public class ${path.parse(file).name} {`,
    '    @Test',
    `    public void test${capitalised(words)}() throws Exception {`,
    `        String command = ${JSON.stringify(command)};`,
    '        File output = File.createTempFile("repro", ".log");',
    '        output.deleteOnExit();',
    `        ProcessBuilder run = new ProcessBuilder("sh", "-c", command).directory(new File("${up}"));`,
    '        if (run.redirectErrorStream(true).redirectOutput(output).start().waitFor() != 0) {',
    '            throw new AssertionError(new String(Files.readAllBytes(output.toPath())));',
    '        }',
    '    }',
    '}',
  ];
}
