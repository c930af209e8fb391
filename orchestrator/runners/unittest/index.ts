import { interpreterOf } from '../../languages/python/interpreter.ts';
import type { Folder, Runner } from '../runner.ts';
import { asSuite } from '../shared/as-suite.ts';
import { functionsIn, quoted } from '../shared/by-name.ts';
import { PYTHON_TESTS, pythonIn, someTestMatches, TEST_START, writePython } from '../shared/python.ts';

/** A project of plain scripts has no runner, and this one comes with Python. */
const WRITTEN_FOR = '# Run with unittest';

export const unittest: Runner = {
  name: 'unittest',
  programs: ['unittest'],
  packages: ['unittest'],
  detect: { files: [], suite: detectSuite },
  tests: {
    ...PYTHON_TESTS,
    byName: { start: TEST_START, flags: (names) => functionsIn(names).flatMap((name) => ['-k', quoted(name)]) },
    focus: (paths, suite) => asSuite(suite, /unittest/, `${interpreterOf(suite)} -m unittest`, paths),
    write: (wanted) => writePython(wanted, true),
    imports: new RegExp(`^${WRITTEN_FOR}$`, 'm'),
    scenarios: {
      head: [WRITTEN_FOR],
      driver: [
        'import unittest',
        'class Scenarios(unittest.TestCase):',
        '    def test_scenarios(self):',
        '        from replayx_probe.unittest_scenarios import serve',
        '        serve(FILES, SCRIPTS)',
      ],
      collectsTests: false,
      module: 'unittest',
      base: 'unittest.TestCase',
      equal: (value, wanted) => `self.assertEqual(${value}, ${wanted})`,
      is: (value, wanted) => `self.assertIs(${value}, ${wanted})`,
      raises: (step, error, message) => [
        `with self.assertRaises(${error})${message ? ' as raised' : ''}:`,
        `    ${step}`,
        ...(message ? [`self.assertEqual(str(raised.exception), ${message})`] : []),
      ],
    },
  },
  signs: { failureHeading: /^={70}\n(?:FAIL|ERROR): .*\n/gm },
};

async function detectSuite(folder: Folder): Promise<string | null> {
  if (!(await someTestMatches(folder, /unittest/))) return null;
  // Discovery does not enter a folder that is not a package.
  const start = ['tests', 'test'].find((name) => folder.has(name) && !folder.has(`${name}/__init__.py`));
  return `${pythonIn(folder)} -m unittest discover${start ? ` -s ${start}` : ''}`;
}
