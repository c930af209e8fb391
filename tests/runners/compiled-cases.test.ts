// Layouts and failures of Go, Rust and Java projects that the small samples do not have.
import { describe, expect, onTestFinished, test } from 'vitest';
import { findCheckFiles } from '../../orchestrator/checks/files/check-files.ts';
import { withInlineChecks } from '../../orchestrator/checks/files/inline.ts';
import { isTestFile } from '../../orchestrator/checks/files/names.ts';
import { isGreen } from '../../orchestrator/checks/outcome.ts';
import { failureIn } from '../../orchestrator/checks/subject.ts';
import { Settings } from '../../orchestrator/contracts/settings.ts';
import { focusedCommand } from '../../orchestrator/runners/focused-command.ts';
import { placesForTests } from '../../orchestrator/runners/index.ts';
import { testId } from '../../orchestrator/runners/reports/index.ts';
import { has } from '../support/programs.ts';
import { git, repository } from '../support/repository.ts';
import { openWorkspace } from '../support/subject.ts';
import { MAVEN, SAMPLE, testClass } from './samples/jvm.ts';

async function open(files: Record<string, string>, suite: string, settings = {}) {
  const repo = repository(files);
  const workspace = await openWorkspace(repo, { settings: Settings.parse({ commands: { suite }, ...settings }) });
  onTestFinished(() => workspace.close());
  const tree = git(repo, 'rev-parse', 'HEAD^{tree}').trim();
  async function run(command = suite) {
    const { receipt } = await workspace.run({ label: 'run', command, tree, seconds: 600 });
    const results = receipt.report?.tests.map((one) => `${one.status} ${testId(one)}`).sort();
    return { receipt, results, failure: (tests = []) => failureIn(workspace, receipt, { tests }) };
  }
  const checks = async () => (await findCheckFiles(workspace, tree, { commands: [], carried: [], receipts: [] })).all;
  return { run, checks, focus: (...names: string[]) => focusedCommand(workspace, tree, names, []) };
}

const goFile = (tests: string, head = '') => `${head}package cart\n\nimport "testing"\n\n${tests}\n`;
const crate = (name: string, more = '') => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n${more}`;

describe.runIf(has('go', 'go version'))('Go', () => {
  test('a panic, a package that does not compile and a name that a test only prints, under -json', async () => {
    const { run } = await open(
      {
        'go.mod': 'module shop\n\ngo 1.19\n',
        'a/cart.go': 'package cart\n\nfunc first(items []int) int { return items[0] }\n',
        'a/cart_test.go':
          goFile(`func TestPrints(t *testing.T) { println("=== RUN   TestOther\\n--- PASS: TestOther (0.00s)") }
func TestEmpty(t *testing.T) { t.Run("nil", func(t *testing.T) { first(nil) }) }
func TestAfter(t *testing.T) {}`),
        'b/cart_test.go': goFile('func TestNew(t *testing.T) { absent() }'),
      },
      'go test -json ./...',
    );
    const { receipt, results, failure } = await run();
    expect(results, receipt.output.tail).toEqual([
      'failed a/cart_test.go > TestEmpty',
      'failed a/cart_test.go > TestEmpty/nil',
      'failed shop/b > (file)',
      'passed a/cart_test.go > TestPrints',
    ]);
    expect(receipt.report.complete).toBe(false);
    expect(await failure(['shop/b > (file)'])).toMatchObject({
      kind: 'cannot-run',
      message: expect.stringContaining('absent'),
    });
    const crash = await failure(['a/cart_test.go > TestEmpty/nil']);
    expect(crash).toMatchObject({ kind: 'exception', name: 'panic' });
    expect(crash.frames[0]).toMatchObject({ file: 'a/cart.go', line: 3 });
  });

  test("files run alone in their own modules, with the Makefile's tags, although the first fails", async () => {
    const { run, focus } = await open(
      {
        Makefile: 'test:\n\t$(GO) test -tags=db $(FLAGS) ./...\n',
        'go.mod': 'module shop\n\ngo 1.19\n',
        'cart_test.go': goFile('func TestCart(t *testing.T) { t.Fail() }', '//go:build db\n\n'),
        'other_test.go': goFile('func TestCartOther(t *testing.T) {}'),
        'tools/go.mod': 'module tools\n\ngo 1.19\n',
        'tools/x/x_test.go': goFile('func TestTool(t *testing.T) {}'),
      },
      'make test',
    );
    const { receipt, results } = await run(await focus('cart_test.go', 'tools/x/x_test.go'));
    expect(results, receipt.command).toEqual(['failed cart_test.go > TestCart', 'passed tools/x/x_test.go > TestTool']);
    expect(receipt.exitCode).toBe(1);
  });
});

test.runIf(has('cargo'))("a workspace's tests have their own files, and all run after one has failed", async () => {
  const { run, focus } = await open(
    {
      'Cargo.toml': '[workspace]\nmembers = ["a", "b"]\n',
      'a/Cargo.toml': crate('a-core', '[[test]]\nname = "plain"\npath = "checks/plain.rs"\nharness = false\n'),
      'a/checks/plain.rs': 'fn main() {}\n',
      'a/src/lib.rs': 'mod cart;\n/// ```\n/// assert!(a_core::ok());\n/// ```\npub fn ok() -> bool { true }\n',
      'a/src/cart/mod.rs': '#[cfg(test)]\nmod tests;\n',
      'a/src/cart/tests.rs': '#[test]\nfn adds() { print!("no line break"); assert!(false, "off by one") }\n',
      'a/tests/api.rs': '#[test]\nfn works() {}\n',
      'b/Cargo.toml': crate('b', '[lib]\ntest = false\ndoctest = false\n'),
      'b/src/lib.rs': '',
      'b/tests/api.rs': '#[test]\nfn works() {}\n',
    },
    'cargo test -- --nocapture --test-threads=1',
  );
  const { receipt, results, failure } = await run();
  expect(results, receipt.output.tail).toEqual([
    'failed a/src/cart/tests.rs > cart::tests::adds',
    'passed a/checks/plain.rs > (file)',
    'passed a/src/lib.rs > ok (example)',
    'passed a/tests/api.rs > works',
    'passed b/tests/api.rs > works',
  ]);
  expect(receipt.output.tail).not.toContain('compiler-artifact');
  expect(await failure()).toMatchObject({ kind: 'assertion', message: 'off by one' });
  expect((await run(await focus('a/src/cart/tests.rs', 'b/tests/api.rs'))).results).toEqual([results[0], results[4]]);
});

describe.runIf(has('mvn', 'command -v mvn'))('Maven', () => {
  test('a failure that the build ignores is still one', async () => {
    const { run } = await open({ ...MAVEN, [SAMPLE.file]: SAMPLE.text }, 'mvn -q test -Dmaven.test.failure.ignore');
    const { receipt } = await run();
    expect([receipt.exitCode, isGreen(receipt, { tests: [] })]).toEqual([0, false]);
  });

  test('a test that does not compile cannot run, and an earlier report is no result', async () => {
    const files = { ...MAVEN, [SAMPLE.file]: testClass('CartTest', '@Test public void adds() { absent(); }') };
    const setup = `mkdir -p target/surefire-reports && echo '<testsuite><testcase name="old"/></testsuite>' > target/surefire-reports/TEST-Old.xml`;
    const { results, failure } = await (await open(files, 'mvn test', { setup })).run();
    expect(results).toEqual(['failed (file)']);
    expect(await failure()).toMatchObject({
      kind: 'cannot-run',
      message: expect.stringContaining('cannot find symbol'),
    });
  });
});

test.each([
  [
    './mvnw -B -Pci test -Dtest=shop.CartTest -DfailIfNoTests=false -Dsurefire.failIfNoSpecifiedTests=false',
    './mvnw -B clean verify -Pci',
    { 'pom.xml': '', 'core/pom.xml': '' },
  ],
  [
    './gradlew --offline -p ./core test --tests shop.CartTest',
    './gradlew --offline check',
    { 'settings.gradle': '', gradlew: '' },
  ],
])('a class of a module runs alone with %s', async (command, suite, build) => {
  const [file, helper] = [`core/${SAMPLE.file}`, 'core/src/test/java/shop/Helper.java'];
  const { focus } = await open({ ...build, [file]: SAMPLE.text, [helper]: 'class Helper { { assert true; } }' }, suite);
  expect([await focus(file, helper), await focus(helper)]).toEqual([command, null]);
});

test("Rust's tests are told from the code around them", () => {
  const code = (value: number) => `pub fn total<'a>(text: &'a str) -> char { let _ = ("}", r#"{"#, ${value}); '{' }\n`;
  const inner = (tests = '') => `pub mod inner {\n    pub fn one() {}\n${tests}}\n`;
  const tests =
    '#[cfg(all(test, unix))]\nmod tests {\nconst TEXT: &str = "\n}";\n#[tokio::test]\nasync fn adds() {}\n}';
  const swap = (to: string, from: string) => withInlineChecks('lib.rs', to, from).replaceAll(/\s+/g, ' ').trim();
  const same = (text: string) => swap(text, text);
  for (const checks of [tests, '#[cfg(test)]\nmod tests;', '#[cfg(test)]\nuse std::{fs, io};']) {
    expect(swap(code(1), `${checks}\n${code(2)}`)).toBe(same(code(1) + checks));
    expect(swap(`${checks}\n${code(2)}`, code(1))).toBe(same(code(2)));
  }
  expect(swap(inner(), inner(`${tests}\n`)).replace(/ ?\}$/, '')).toBe(same(inner(`${tests}\n`)).replace(/ ?\}$/, ''));
  const product = '#[cfg(not(test))]\nfn real() {}\n#[cfg(any(test, feature = "x"))]\nfn shared() {}\n';
  expect(swap(product + tests, '')).toBe(same(product));
});

test('test files are known by their names', () => {
  const tests = ['a/b_test.go', 'src/a/tests.rs', 'core/tests/api.rs', 'app/src/integrationTest/java/shop/CartIT.java'];
  const others = ['latest.go', 'src/contest.rs', 'src/main/java/shop/Contest.java', 'src/main/java/shop/AUDIT.java'];
  expect([...tests, ...others].filter((file) => isTestFile(file))).toEqual(tests);
});

test('what the compiler builds into the product is no check, whatever its name', async () => {
  const product = {
    'main.go': 'package main\n\nimport _ "shop/internal/fixtures"\n',
    'test_mode.go': 'package main\n',
    'internal/fixtures/league.go': 'package fixtures\n',
    'pkg/spec/parse.go': 'package spec\n',
    'src/lib.rs': 'pub mod spec;\nmod test_mode;\n#[cfg(test)]\nmod test_utils;\n#[cfg(test)]\nmod tests;\n',
    'src/spec/mod.rs': 'mod parse;\n',
    'src/spec/parse.rs': '#[cfg(test)]\nmod tests {\n    #[test]\n    fn parses() {}\n}\n',
    'src/test_mode.rs': '',
    'src/main/java/shop/spec/BloodTest.java': 'class BloodTest {}\n',
  };
  const checks = {
    'internal/testutils/equal.go': 'package testutils\n',
    'main_test.go': 'package main\n\nimport _ "shop/internal/testutils"\n',
    'pkg/spec/parse_test.go': goFile('func TestParse(t *testing.T) {}'),
    'src/test_utils.rs': 'pub fn equal() {}\n',
    'src/tests/cart.rs': '#[test]\nfn adds() {}\n',
    'src/tests/mod.rs': 'mod cart;\n',
    'test_helpers.go': goFile('func equal(t *testing.T) {}'),
  };
  expect(await (await open({ ...product, ...checks }, 'make test')).checks()).toEqual(Object.keys(checks));
});

test('a worker is told where a test goes, for each runner of the project', () => {
  const lines = placesForTests('go test ./... && pytest', ['a_test.go', 'b.py', 'c.js']).split('\n');
  expect(placesForTests('make test', ['a_test.go'])).toBe(lines[0]);
  expect(lines).toEqual([expect.stringMatching(/^go: .*_test\.go/), expect.stringMatching(/^pytest: .*test_NAME/)]);
});
