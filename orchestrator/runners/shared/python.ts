// What the runners of Python have in common.
import type { Folder, Tests, WantedTest } from '../runner.ts';

export const PYTHON_TESTS = {
  files: /\.py$/,
  declares: /\bdef test/,
  place: 'Put a new file beside the existing tests, and name it `test_NAME.py`.',
  separator: '_',
  usualName: (stem) => `test_${stem}.py`,
} satisfies Partial<Tests>;

export const TEST_START = /^\s*(?:async )?def (?<title>test\w*)\(/;

export const pythonIn = ({ has }: Folder): string => (has('.venv/bin/python') ? '.venv/bin/python' : 'python3');

export const someTestMatches = async ({ tracked, read }: Folder, pattern: RegExp): Promise<boolean> =>
  (await tracked()).some((file) => /(^|\/)(test[^/]*|[^/]*_test)\.py$/.test(file) && pattern.test(read(file)));

export function writePython({ words, command, seconds, depth }: WantedTest, isClass: boolean): string[] {
  const test = [
    `def test_${words.join('_') || 'repro'}(${isClass ? 'self' : ''}):`,
    `    command = ${JSON.stringify(command)}`,
    `    project = Path(__file__).resolve().parents[${depth}]`,
    `    subprocess.run(command, shell=True, cwd=project, check=True, timeout=${seconds})`,
  ];
  const head = ['import subprocess', ...(isClass ? ['import unittest'] : []), 'from pathlib import Path', '', ''];
  if (!isClass) return [...head, ...test];
  return [...head, 'class RegressionTest(unittest.TestCase):', ...test.map((line) => `    ${line}`)];
}
