import fs from 'node:fs';
import path from 'node:path';
import { readJunit } from '../junit/parse.ts';
import { quoteOption } from '../reports/log.ts';
import type { Folder, Runner } from '../runner.ts';
import { asSuite } from '../shared/as-suite.ts';
import { functionsIn, quoted } from '../shared/by-name.ts';
import { PYTHON_TESTS, pythonIn, someTestMatches, TEST_START, writePython } from '../shared/python.ts';

const MANIFESTS = ['pyproject.toml', 'setup.cfg', 'tox.ini', 'requirements.txt', 'requirements-dev.txt'];
const SECTION = /^\[(tool[.:])?pytest[^\n]*\n(?:(?!\[)[^\n]*\n?)*/gm;
/** Written when a command keeps the probe from loading. */
const XML = 'pytest.xml';

export const pytest: Runner = {
  name: 'pytest',
  programs: ['pytest'],
  packages: ['pytest', '_pytest'],
  detect: {
    files: MANIFESTS,
    suite: async (folder) => ((await isUsedIn(folder)) ? `${pythonIn(folder)} -m pytest` : null),
  },
  caches: ['.pytest_cache', 'pytest-of-*'],
  tests: {
    ...PYTHON_TESTS,
    isDefault: true,
    byName: { start: TEST_START, flags: (names) => ['-k', quoted(functionsIn(names).join(' or '))] },
    focus: (paths, suite) =>
      asSuite(suite, /pytest/, /\S*python\S* -m pytest|\S*pytest/.exec(suite)?.[0] ?? 'pytest', paths),
    write: (wanted, model) => writePython(wanted, model.includes('TestCase')),
    scenarios: {
      head: [],
      driver: [
        'def pytest_generate_tests(metafunc):',
        '    from replayx_probe.pytest_scenarios import take_over',
        '    take_over(metafunc.config, SCRIPTS)',
        'def test_scenarios(): pass',
      ],
      collectsTests: true,
      module: 'pytest',
      equal: (value, wanted) => `assert ${value} == ${wanted}`,
      is: (value, wanted) => `assert ${value} is ${wanted}`,
      raises: (step, error, message) => [
        `with pytest.raises(${error})${message ? ' as raised' : ''}:`,
        `    ${step}`,
        ...(message ? [`assert str(raised.value) == ${message}`] : []),
      ],
    },
  },
  results: {
    environment: (commandText, outFolder): Record<string, string> =>
      commandText.includes('PYTHONPATH=')
        ? { PYTEST_ADDOPTS: `--junitxml=${quoteOption(path.join(outFolder, XML))}` }
        : {},
    read({ outFolder }) {
      const file = path.join(outFolder, XML);
      return fs.existsSync(file) ? readJunit(file).map((result) => ({ ...result, runner: 'pytest' })) : [];
    },
  },
  settings: {
    files: ['{conftest.py,pytest.ini,.pytest.ini,pytest.toml,tox.ini,sitecustomize.py,usercustomize.py}'],
    swap(name, code, checks) {
      if (name !== 'pyproject.toml' && name !== 'setup.cfg') return undefined;
      const [wanted, own] = [checks, code].map((text) => text?.match(SECTION)?.join('') ?? '');
      return wanted === own ? code : `${code.replace(SECTION, '')}\n${wanted}`;
    },
  },
  signs: {
    bail: /--maxfail|--exitfirst|\bpytest\b.* -x\b/,
    variables: /PYTEST/,
    loadError: /fixture '\w+' not found/,
    failureHeading: /^_{3,} \S.* _{3,}\n/gm,
    errorLines,
  },
};

const isUsedIn = async (folder: Folder): Promise<boolean> =>
  (await folder.tracked()).some((file) => /(^|\/)(pytest\.ini|conftest\.py)$/.test(file)) ||
  MANIFESTS.some((file) => folder.read(file).includes('pytest')) ||
  someTestMatches(folder, /^(import pytest|from pytest|def test_)/m);

/** The last lines that start with `E`. A plain `assert` is printed without its error's name. */
function errorLines(lines: string[]): string[] | null {
  const marked = (line: string) => /^E(?: {3}|$)/.test(line);
  const end = lines.findLastIndex(marked) + 1;
  const start = lines.slice(0, end).findLastIndex((line) => !marked(line)) + 1;
  const [first, ...rest] = lines.slice(start, end).map((line) => line.slice(1).trim());
  return first ? [first.replace(/^(?=assert |Failed: DID NOT)/, 'AssertionError: '), ...rest] : null;
}
