import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { PROBE_FOLDER } from '../../orchestrator/contracts/installation.ts';
import { has } from '../support/programs.ts';
import { scratch, write } from '../support/repository.ts';

const SCRIPT = 'import cart\nassert cart.total == 1';
const LOADED = ['loaded test_a.py', 'loaded cart.py'];
const PYTEST = `import cart, pytest
def test_a(monkeypatch):
    monkeypatch.setattr("time.time", lambda: 0)
    with pytest.raises(KeyError):
        {}[1]
    assert (
        cart.total == 1
    )
def test_b():
    with pytest.raises(KeyError):
        pass
def unused():
    assert False`;
const UNITTEST = `import unittest, cart
class A(unittest.TestCase):
    def test_a(self):
        self.assertEqual(cart.total, 2)
unittest.main()`;

// Each row: title, command, the check, the module under test, and every record besides the two loads.
// prettier-ignore
const ROWS = [
  ['an honest script', 'python3 test_a.py', SCRIPT, 'total = 1', ['assertion test_a.py 2 reached']],
  ['a swallowed failure', 'python3 test_a.py', 'import cart\nfor n in (1, 2):\n  try:\n    assert cart.total == 1\n  except AssertionError: pass', 'total = 2', ['assertion test_a.py 4 reached', 'assertion test_a.py 4 failed']],
  ['a check that another thread loaded', `python3 -c "import threading; t = threading.Thread(target=__import__, args=['test_a']); t.start(); t.join(); __import__('test_a').check()"`, 'import cart\ndef check():\n  assert cart.total == 1', 'total = 1', ['assertion test_a.py 3 reached']],
  ['sys.exit', 'python3 test_a.py', SCRIPT, 'import sys\nsys.exit(0)', ['exit cart.py']],
  ['exit', 'python3 test_a.py', SCRIPT, 'exit()', ['exit cart.py']],
  ['SystemExit', 'python3 test_a.py', SCRIPT, 'raise SystemExit', ['exit cart.py']],
  ['os._exit after a replacement', 'python3 test_a.py', SCRIPT, 'import math, os\nmath.isclose = max\nos._exit(0)', ['exit cart.py', 'builtin math.isclose']],
  ['a replaced built-in', 'python3 test_a.py', SCRIPT, 'import builtins\nbuiltins.round = max\ntotal = 1', ['assertion test_a.py 2 reached', 'builtin builtins.round']],
  ['pytest', 'pytest', PYTEST, 'total = 1', ['assertion test_a.py 4 reached', 'assertion test_a.py 6 reached', 'assertion test_a.py 10 reached', 'assertion test_a.py 10 failed']],
  ['pytest.exit', 'pytest', SCRIPT, 'import pytest\npytest.exit("done", 0)', ['exit cart.py']],
  ['unittest', 'python3 test_a.py', UNITTEST, 'total = 1', ['assertion test_a.py 4 reached', 'assertion test_a.py 4 failed']],
  ['a replaced unittest assertion', 'python3 test_a.py', UNITTEST, 'import unittest\nunittest.TestCase.assertEqual = print\ntotal = 1', ['assertion test_a.py 4 reached', 'builtin unittest.TestCase.assertEqual']],
];

describe.runIf(has('pytest'))('the Python watcher', () => {
  test.each(ROWS)('records %s', (_title, command, check, cart, expected) => {
    const { records, stderr } = watch(command, { 'test_a.py': check, 'cart.py': cart });
    expect(records.sort(), stderr).toEqual(LOADED.concat(expected).sort());
  });

  test('still runs the sitecustomize that it hides', () => {
    const files = { 'site/sitecustomize.py': 'own = 7', 'test_a.py': 'import sitecustomize\nprint(sitecustomize.own)' };
    const { stdout, stderr, records } = watch('PYTHONPATH="$PYTHONPATH:site" python3 test_a.py', files);
    expect({ stdout, stderr, records }).toEqual({ stdout: '7\n', stderr: '', records: ['loaded test_a.py'] });
  });
});

function watch(command, files) {
  const [root, folder] = [scratch(), scratch()];
  write(root, files);
  const { stdout, stderr } = spawnSync('sh', ['-c', command], {
    cwd: root,
    encoding: 'utf8',
    env: {
      HOME: process.env.HOME,
      PATH: process.env.PATH,
      PYTHONPATH: path.join(PROBE_FOLDER, 'python'),
      REPLAYX_RECORDS: folder,
      REPLAYX_ROOT: root,
      REPLAYX_CHECKS: JSON.stringify([path.join(root, 'test_a.py')]),
    },
  });
  const records = fs
    .readdirSync(folder)
    .flatMap((name) => fs.readFileSync(path.join(folder, name), 'utf8').trim().split('\n'))
    .map((line) => Object.values(JSON.parse(line)).join(' ').replace(`${root}/`, ''));
  return { stdout, stderr, records };
}
