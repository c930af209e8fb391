// What a file's name and text suggest. What runs and loads it has the last word.
import picomatch from 'picomatch';
import { languageOf, LANGUAGES } from '../../languages/index.ts';
import { addedRunners, RUNNERS } from '../../runners/index.ts';
import type { Runner } from '../../runners/runner.ts';
import { memoizeWeak } from '../../util/memoize.ts';

function glob(patterns: string[]): (file: string) => boolean {
  // One expression for all of them, since a large repository has each of its files matched.
  const any = new RegExp(patterns.map((pattern) => picomatch.makeRe(`**/${pattern}`, { dot: true }).source).join('|'));
  return (file) => any.test(file);
}

const PRODUCT_FILES = LANGUAGES.flatMap(({ productFiles }) => productFiles ?? []);

const checksGlob =
  (patterns: string[], matches = glob(patterns)) =>
  (file: string) =>
    matches(file) && !PRODUCT_FILES.some((pattern) => pattern.test(file));

export const isTestFile = (file: string): boolean =>
  hasTestName(file) || addedRunners.some(({ tests }) => tests?.files.test(file));

const hasTestName = checksGlob([
  '*.{test,spec,cy,e2e}.*',
  '*[-_]{test,spec}.*',
  '{test,tests}.{js,cjs,mjs,ts,py,sh,rs}',
  'test[-_]*.*',
  '*{Test,Tests}.{java,kt,groovy,scala,cs,php,swift}',
  '*_tests.rs',
  'src/*Test/{java,kotlin,groovy,scala,resources}/**',
  '{test,tests,__tests__,spec}/**',
]);

export const isTestSupport = checksGlob([
  '{__snapshots__,__fixtures__,fixtures,testdata,e2e,test-utils,test-helpers,test_utils,testutils,test-support}/**',
  'src/testFixtures/**',
  '*.{snap,snapshot,golden}',
  '{test,spec}{Utils,Helper,Helpers,Support}.*',
]);

/** Files that a runner picks up by itself, so that adding one changes what existing tests do. */
export const isRunnerConfig = (file: string): boolean =>
  isKnownConfig(file) || addedRunners.some((runner) => configOf(runner)(file));

const configOf = memoizeWeak(({ settings }: Runner) => (settings?.files?.length ? glob(settings.files) : () => false));

const isKnownConfig = glob([
  ...RUNNERS.flatMap(({ settings }) => settings?.files ?? []),
  '{playwright,cypress,ava,karma,babel}.{config,conf,setup,workspace}.*',
  '{.nycrc,.c8rc,.babelrc}*',
  '{.npmrc,.rspec,phpunit.xml,replayx.yaml}',
  'node_modules/**',
]);

/** What says which packages a project has, and how it is built. */
export const isManifest = glob(['*.lock', ...LANGUAGES.flatMap(({ manifests = [] }) => manifests)]);

/** Code beside the product, which may use the product's tests and need not work for it to. */
export const isAside = glob([
  '{bench,benchmark,benchmarks,example,examples,demo,demos,samples,doc,docs,scripts,tools,.*}/**',
  '*.{config,conf,stories,bench}.*',
]);

const WITHOUT_ADAPTER = /\.(?:vue|svelte|kt|groovy|scala|cs|swift|h|hpp|exs?|pm|lua|tcl)$/;

/** A `.t` file is a test in several formats, and counts as one only when it is run. */
export const isProgramText = (file: string): boolean =>
  WITHOUT_ADAPTER.test(file) || (languageOf(file) !== undefined && !file.endsWith('.t'));
export const isShellScript = (file: string, text: string): boolean => languageOf(file, text)?.name === 'shell';
export const isProse = (file: string): boolean => /\.(mdx?|rst|adoc)$|(^|\/)\.[^/]*$/.test(file);

export const inTestFolder = (file: string): boolean => /^(tests?|__tests__)\//.test(file);
export const inProductFolder = (file: string): boolean => /(^|\/)(src|lib|app|bin|cmd|pkg)\//.test(file);
export const soundsLikeCheck = (name: string): boolean => /repro|check|verify|smoke|test|spec/i.test(name);

export const declaresTests = (text: string): boolean =>
  /^\s*(?:(?:await )?(?:test|it|describe)(?:\.\w+)*\(\s*['"`[]|(?:async )?def test|func (?:\(.*\) )?(?:Test|Example|Fuzz)|#\[(?:\w+::)*test\b|@\w*Test\b)/m.test(
    text,
  ) || addedRunners.some(({ tests }) => tests?.declares?.test(text));

export const compares = (text: string): boolean =>
  /\bassert(\.strict)?\.(\w*[eE]qual|match|throws|rejects)\b|\bexpect\(.*\)\.(to|not)|\bself\.assert[A-Z]/.test(text);

/** The start of a test with its title. `$1$3` is the same without the title. */
export const TEST_TITLE =
  /\b((?:test|it|describe|suite|context)(?:\.\w+)*\()\s*(['"`])(?:\\.|(?!\2).)*\2|\b(def test|func Test)\w*/g;
