import path from 'node:path';
import { quote } from 'shell-quote';
import type { RunnerResult } from '../reports/report.ts';
import type { Chosen, Runner, WrittenRun } from '../runner.ts';
import { callIn, groupBy, runAll, VALUE } from '../shared/as-suite.ts';
import { DOES_NOT_COMPILE } from '../shared/compiled.ts';
import { classesIn, JVM_TESTS, readReports } from '../shared/jvm.ts';

const MANIFESTS = ['build.gradle', 'build.gradle.kts', 'settings.gradle', 'settings.gradle.kts'];
const PROGRAM = /\S*\bgradlew?(?=\s)/;
const SIGNS = {
  asksForTests: /\bgradlew?\s(?:[^\n;&|]*\s)?(?<!-x )(?:\S*:)?(?:test|check)(?![\w-])/,
  ranNothing: /^(?![^]*:\w*[tT]est(?: FAILED)?\n)[^]*:test (?:NO-SOURCE|UP-TO-DATE|SKIPPED|FROM-CACHE)/,
  cutShort: /'Gradle Test Executor \d+' finished with non-zero|Test process encountered an unexpected/,
};
const SETTINGS = new RegExp(`-q|--(?:offline|quiet|no-daemon)|-[PD]${VALUE}|(?:-I|--init-script)[= ]${VALUE}`);
/** A result from the cache is no run, and one project's failure must not keep another's tests from running. */
const OPTIONS = '-Dorg.gradle.caching=false -Dorg.gradle.continue=true';

export const gradle: Runner = {
  name: 'gradle',
  detect: {
    files: [...MANIFESTS, 'gradlew'],
    suite: ({ has }) => (MANIFESTS.some(has) ? `${has('gradlew') ? './gradlew' : 'gradle'} test` : null),
  },
  tests: { ...JVM_TESTS, manifests: MANIFESTS, focus },
  results: {
    environment: (_, __, { GRADLE_OPTS = '' }) => ({ GRADLE_OPTS: `${GRADLE_OPTS} ${OPTIONS}`.trim() }),
    written: { manifests: MANIFESTS, program: PROGRAM, patterns: ['*/test-results/*TEST-*.xml'], read },
    mayIgnoreFailures: true,
  },
  signs: { steps: /\bgradlew?\s/, stopsAtCrash: true, loadError: DOES_NOT_COMPILE },
};

/** `--build-cache` on the command line outweighs the variable, and the files of a cached task look like any others. */
function read(run: WrittenRun): RunnerResult[] {
  const cached = [...run.output.matchAll(/^(?:> Task )?((?::[^\s:]+)*):(\w+) FROM-CACHE$/gm)].map(
    ([, project = '', task]) => `${project.split(':').at(-1)}/build/test-results/${task}/`,
  );
  const reports = run.reports.filter(({ name }) => !cached.some((folder) => `/${name}`.includes(folder)));
  return readReports('gradle', SIGNS, { ...run, reports }).map((result) => ({
    ...result,
    complete: result.complete && reports.length === run.reports.length,
  }));
}

/** A set of sources such as `src/integrationTest` is run by the task of its name, in the project whose folder holds it. */
function focus(_: string[], suite: string, { tests, has, recipes }: Chosen): string {
  const { variables, program, flags } = callIn([suite, recipes], PROGRAM, SETTINGS);
  return runAll(
    groupBy(tests, ({ file }) => /^(?:.*?\/)??src\/\w*[tT]est\w*(?=\/)/.exec(file)?.[0] ?? 'src/test').map(
      ([set, files]) => {
        const [folder, task] = [path.dirname(path.dirname(set)), path.basename(set)];
        const above = files[0]?.manifests.map((manifest) => manifest.folder) ?? [];
        const wrapper = above.map((one) => path.join(one, 'gradlew')).find(has);
        const start = wrapper && program?.endsWith('w') !== false ? quote([`./${wrapper}`]) : (program ?? 'gradle');
        // Without its colon, a task's name means that task in every project below too.
        const isTop = ['settings.gradle', 'settings.gradle.kts'].some((name) => has(path.join(folder, name)));
        const where = folder === '.' ? [] : ['-p', quote([`./${folder}`])];
        const only = files.flatMap(classesIn).map((name) => `--tests ${quote([name])}`);
        return variables + [start, ...flags, ...where, isTop ? `:${task}` : task, ...only].join(' ');
      },
    ),
  );
}
