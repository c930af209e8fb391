import type { Folder, Runner } from '../runner.ts';
import { asSuite } from '../shared/as-suite.ts';
import { functionsIn, quoted } from '../shared/by-name.ts';
import { PYTHON_TESTS, pythonIn, someTestMatches, TEST_START, writePython } from '../shared/python.ts';

export const unittest: Runner = {
  name: 'unittest',
  programs: ['unittest'],
  packages: ['unittest'],
  detect: { files: [], suite: detectSuite },
  tests: {
    ...PYTHON_TESTS,
    byName: { start: TEST_START, flags: (names) => functionsIn(names).flatMap((name) => ['-k', quoted(name)]) },
    focus: (paths, suite) =>
      asSuite(suite, /unittest/, `${/\S*python[\d.]*(?= )/.exec(suite)?.[0] ?? 'python3'} -m unittest`, paths),
    write: (wanted) => writePython(wanted, true),
  },
  signs: { failureHeading: /^={70}\n(?:FAIL|ERROR): .*\n/gm },
};

async function detectSuite(folder: Folder): Promise<string | null> {
  if (!(await someTestMatches(folder, /unittest/))) return null;
  // Discovery does not enter a folder that is not a package.
  const start = ['tests', 'test'].find((name) => folder.has(name) && !folder.has(`${name}/__init__.py`));
  return `${pythonIn(folder)} -m unittest discover${start ? ` -s ${start}` : ''}`;
}
