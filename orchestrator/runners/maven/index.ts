import path from 'node:path';
import { quote } from 'shell-quote';
import type { Chosen, Runner } from '../runner.ts';
import { callIn, groupBy, inFolder, runAll, VALUE } from '../shared/as-suite.ts';
import { DOES_NOT_COMPILE } from '../shared/compiled.ts';
import { classesIn, JVM_TESTS, readReports } from '../shared/jvm.ts';

const PROGRAM = /\S*\bmvnw?(?=\s)/;
const SIGNS = {
  asksForTests:
    /\bmvnw?\s(?![^\n;&|]*-D(?:skipTests|maven\.test\.skip))(?:[^\n;&|]*\s)?(?:surefire:test|test|verify)(?![\w-])/,
  ranNothing: /^(?![^]*Tests run: [1-9])[^]*(?:Tests are skipped|No tests to run|Tests run: 0,)/,
  cutShort: /forked VM terminated without|timeout .*in the fork/,
};
const SETTINGS = new RegExp(
  `-[oqB]|-ntp|--(?:offline|quiet|batch-mode)|(?:-s|-gs|-P|--settings|--activate-profiles)[= ]?${VALUE}|-D(?!test=|it\\.test=|groups=)${VALUE}`,
);

export const maven: Runner = {
  name: 'maven',
  detect: {
    files: ['pom.xml', 'mvnw'],
    suite: ({ has }) => (has('pom.xml') ? `${has('mvnw') ? './mvnw' : 'mvn'} test` : null),
  },
  tests: { ...JVM_TESTS, manifests: ['pom.xml'], focus },
  results: {
    written: {
      manifests: ['pom.xml'],
      program: PROGRAM,
      patterns: ['*/surefire-reports/TEST-*.xml', '*/failsafe-reports/TEST-*.xml'],
      read: (run) => readReports('maven', SIGNS, run),
    },
    mayIgnoreFailures: true,
  },
  settings: { files: ['.mvn/maven.config', 'junit-platform.properties'] },
  signs: { bail: /skipAfterFailureCount=[1-9]/, steps: /\bmvnw?\s/, stopsAtCrash: true, loadError: DOES_NOT_COMPILE },
};

/** From the top of the build, since a module may need the others. Those have none of these tests, and must not fail for it. */
function focus(_: string[], suite: string, { tests, has, recipes }: Chosen): string {
  const { variables, program, flags } = callIn([suite, recipes], PROGRAM, SETTINGS);
  const builds = groupBy(tests, ({ manifests }) =>
    manifests.some(({ folder }) => folder === '.') ? '.' : (manifests.at(-1)?.folder ?? '.'),
  );
  return runAll(
    builds.map(([folder, files]) => {
      const start = program ?? (has(path.join(folder, 'mvnw')) ? './mvnw' : 'mvn');
      const only = `-Dtest=${quote([files.flatMap(classesIn).join(',')]).replaceAll('\\,', ',')}`;
      const lenient = '-DfailIfNoTests=false -Dsurefire.failIfNoSpecifiedTests=false';
      return inFolder(folder, variables + [start, ...flags, 'test', only, lenient].join(' '));
    }),
  );
}
