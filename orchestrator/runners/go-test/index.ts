import path from 'node:path';
import { quote } from 'shell-quote';
import type { Chosen, ChosenFile, Runner, WantedTest } from '../runner.ts';
import { callIn, groupBy, inFolder, runAll, VALUE } from '../shared/as-suite.ts';
import { capitalised, DOES_NOT_COMPILE } from '../shared/compiled.ts';
import { testsIn } from './source.ts';

const SETTINGS = new RegExp(
  `--?(?:race|short|trimpath)|--?(?:tags|mod|modfile|timeout|ldflags|gcflags|vet|p|parallel)[= ]${VALUE}`,
);

const ONE_PACKAGE = /^go test( -(?!C)\S+( \w+)?)* \.(\/[\w/-]*)?$/;

export const goTest: Runner = {
  name: 'go',
  programs: ['go test'],
  detect: { files: ['go.mod', 'go.work'], suite: ({ has, read }) => suiteOf(has('go.mod'), read('go.work')) },
  caches: ['telemetry', 'go-build*'],
  tests: {
    files: /_test\.go$/,
    declares: /^func (?:\(.*\) )?(?:Test(?!Main\()|Example|Fuzz)/m,
    manifests: ['go.mod'],
    byName: { start: /^func (?:(?<title>Test(?!Main\()\w*)\(|\(.*\) Test)/ },
    focus,
    place:
      'Put a new file in the folder of the package that it tests, and name it `NAME_test.go`. No other file there may have a function of the same name.',
    separator: '_',
    sharesNames: true,
    needsUsualName: true,
    usualName: (stem) => `${stem}_regression_test.go`,
    write,
  },
  results: {
    standIn: { program: 'go', words: ['test'], probe: 'go-test.cjs' },
  },
  signs: { bail: /\bgo test\b.* -failfast\b/, repeats: ONE_PACKAGE, stopsAtCrash: true, loadError: DOES_NOT_COMPILE },
};

/** `./...` does not enter another module. */
function suiteOf(isModule: boolean, workspace: string): string | null {
  const used = [...workspace.matchAll(/^(?:use)?[ \t]+(\.(?:\/[\w./-]*)?)(?=\s|$)/gm)].map(([, folder = '']) => folder);
  const folders = used.length === 0 && isModule ? ['.'] : used;
  return folders.length > 0 ? `go test ${folders.map((folder) => `${folder.replace(/\/$/, '')}/...`).join(' ')}` : null;
}

function focus(_: string[], suite: string, { tests, recipes, names: wanted }: Chosen): string {
  const { variables, flags } = callIn([suite, recipes], /(?:\bgo|\$[({]GO\w*[)}]) test\b|\bgotestsum\b/, SETTINGS);
  const packages = groupBy(tests, ({ file }) => path.dirname(file));
  return runAll(
    packages.map(([folder, files]) => {
      const module = files[0]?.manifests[0]?.folder ?? '.';
      const isWanted = (name: string) => wanted?.some((one) => one.split(/[/ ]/)[0] === name) ?? true;
      const names = files.map(({ text }) => testsIn(text).filter(isWanted));
      // A suite's methods are started by a test that may stand in any file of the package.
      const isWhole = files.some(({ text }) => /^func \(.*\) Test/m.test(text));
      const only = isWhole ? [] : ['-run', `'^(${names.flat().join('|')})$'`];
      const tags = flags.some((flag) => flag.includes('-tags')) ? [] : tagsOf(files);
      const target = quote([`./${path.relative(module, folder)}`.replace(/\/$/, '')]);
      return inFolder(module, variables + ['go test -count=1', ...flags, ...tags, ...only, target].join(' '));
    }),
  );
}

/** A file behind a tag of the project's own, such as `integration`, is not built without it. */
function tagsOf(files: ChosenFile[]): string[] {
  const tags = files.flatMap(
    ({ text }) => /^\/\/go:build (\w*(?:test|integration|e2e|unit|slow)\w*)\r?$/m.exec(text)?.[1] ?? [],
  );
  return tags.length > 0 ? [`-tags=${[...new Set(tags)].join(',')}`] : [];
}

function write({ words, command, depth }: WantedTest, model: string): string[] {
  return [
    /^package \w+/m.exec(model)?.[0] ?? 'package main',
    '',
    'import (',
    '\t"os/exec"',
    '\t"testing"',
    ')',
    '',
    `func TestRegression${capitalised(words)}(t *testing.T) {`,
    `\tcommand := exec.Command("sh", "-c", ${JSON.stringify(command)})`,
    ...(depth > 0 ? [`\tcommand.Dir = "${'../'.repeat(depth)}"`] : []),
    '\tif output, err := command.CombinedOutput(); err != nil {',
    '\t\tt.Fatalf("%v\\n%s", err, output)',
    '\t}',
    '}',
  ];
}
