// In each project a last page that is not full is not counted.

const goCode = (extra: string, more = '') => `package pages

func Count(items, size int) int {
	full := items / size
	if items%size > 0 {
		return full + ${extra}
	}
	return full
}
${more}`;
const goTests = (...rows: [string, string, number][]) =>
  `package pages\n\nimport "testing"\n${rows
    .map(
      ([name, call, wanted]) =>
        `\nfunc Test${name}(t *testing.T) {\n\tif got := ${call}; got != ${wanted} {\n\t\tt.Errorf("got %d", got)\n\t}\n}\n`,
    )
    .join('')}`;
const [FULL, NONE, PART]: [string, string, number][] = [
  ['Full', 'Count(20, 10)', 2],
  ['None', 'Count(0, 10)', 0],
  ['Part', 'Count(21, 10)', 3],
];

const go = {
  needs: 'go',
  base: {
    'go.mod': 'module example.test/shop\n\ngo 1.19\n',
    // A Makefile's own flags must not hide the tests' names.
    Makefile: 'GOFLAGS += -mod=mod\ntest:\n\t@go vet $(GOFLAGS) ./...\n\t@go test ./...\n',
    'replayx.yaml': 'commands:\n  suite: make test\n',
    'pages/pages.go': goCode('0'),
    'pages/pages_test.go': goTests(FULL, NONE),
  },
  // The test of the new function keeps the package from compiling on the base, and must not hide the other.
  fix: {
    'pages/pages.go': goCode('1', '\nfunc One() int { return 1 }\n'),
    'pages/one_test.go': goTests(['One', 'One()', 1]),
    'pages/part_test.go': goTests(PART),
  },
  withoutOldTest: {
    'pages/pages.go': goCode('1'),
    'pages/pages_test.go': goTests(FULL),
    'pages/part_test.go': goTests(PART),
  },
  // Its name is also that of the patch's own test.
  hidden: { 'pages/hidden_test.go': goTests(['Part', 'Count(1, 10)', 1]) },
  lost: 'pages/pages_test.go > TestNone (missing)',
  withNewFunction: {
    'pages/pages.go': goCode('0', '\nfunc One() int { return 1 }\n'),
    'pages/part_test.go': goTests(['One', 'One()', 1]),
  },
  culprit: {
    files: { 'pages/part_test.go': goTests(PART) },
    failing: 'go test ./pages -run Part',
    place: { file: 'pages/pages.go', line: 6 },
  },
};

const rustCode = (extra: string, tests: string[], comment = '') => `${comment}/// \`\`\`
/// assert_eq!(shop::pages::count(10, 10), 1);
/// \`\`\`
pub fn count(items: u32, size: u32) -> u32 {
    let full = items / size;
    if items % size > 0 {
        return full + ${extra};
    }
    full
}

#[cfg(test)]
mod tests {
    use super::*;
${tests.map((text) => `\n    #[test]\n    ${text}\n`).join('')}}
`;
const [full, none, part] = [
  'fn full() { assert_eq!(count(20, 10), 2); }',
  'fn none() { assert_eq!(count(0, 10), 0); }',
  'fn part() { assert_eq!(count(21, 10), 3); }',
];

const rust = {
  needs: 'cargo',
  base: {
    '.gitignore': 'target\nCargo.lock\n',
    'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
    'src/lib.rs': 'pub mod pages;\n',
    'src/pages.rs': rustCode('0', [full, none]),
  },
  // The comment moves the example, whose name holds its line.
  fix: { 'src/pages.rs': rustCode('1', [full, none, part], '// Pages of a list.\n\n') },
  withoutOldTest: {
    'src/pages.rs': rustCode('1', [full, `#[ignore]\n    ${none}`, part]),
  },
  hidden: { 'tests/hidden.rs': '#[test]\nfn single() { assert_eq!(shop::pages::count(1, 10), 1); }\n' },
  lost: 'src/pages.rs > pages::tests::none (skipped)',
  withNewFunction: {
    'src/lib.rs': 'pub mod pages;\n\npub fn one() -> u32 {\n    1\n}\n',
    'tests/one.rs': '#[test]\nfn one() { assert_eq!(shop::one(), 1); }\n',
  },
  culprit: {
    files: { 'src/pages.rs': rustCode('0', [full, none, part]) },
    failing: 'cargo test part',
    place: { file: 'src/pages.rs', line: 7 },
  },
};

export const PROJECTS = [go, rust];
