import type { Framework, Model } from './model.ts';

export interface Wanted {
  title: string;
  command: string;
  seconds: number;
  /** How many folders lie between the project's and the test. */
  depth: number;
}

/** A test that runs the command and wants exit code 0, written as the model test is. */
export const testText = (model: Model, wanted: Wanted): string => {
  const lines = model.file.endsWith('.py') ? pythonLines(model, wanted) : scriptLines(model, wanted);
  return [...lines, ''].join(model.text.includes('\r\n') ? '\r\n' : '\n');
};

function pythonLines({ framework }: Model, { title, command, seconds, depth }: Wanted): string[] {
  const name = `test_${wordsIn(title).join('_') || 'repro'}`;
  const body = [
    `    command = ${JSON.stringify(command)}`,
    `    project = Path(__file__).resolve().parents[${depth}]`,
    `    subprocess.run(command, shell=True, cwd=project, check=True, timeout=${seconds})`,
  ];
  if (framework === 'pytest')
    return ['import subprocess', 'from pathlib import Path', '', '', `def ${name}():`, ...body];
  const head = ['import subprocess', 'import unittest', 'from pathlib import Path', '', ''];
  const method = [`def ${name}(self):`, ...body].map((line) => `    ${line}`);
  return [...head, 'class RegressionTest(unittest.TestCase):', ...method];
}

// A project's test script may run its linter, so quotes, semicolons and indentation are the model's.
function scriptLines({ framework, text }: Model, { title, command, seconds }: Wanted): string[] {
  const mark = /(?:from |require\()(['"])/.exec(text)?.[1] ?? "'";
  const end = /;\r?$/m.test(text) ? ';' : '';
  const indent = /^(\t| {2,4})[^\s*]/m.exec(text)?.[1] ?? '  ';
  const quoted = (value: string) =>
    mark === '"' || value.includes("'")
      ? JSON.stringify(value)
      : `'${JSON.stringify(value).slice(1, -1).replaceAll('\\"', '"')}'`;
  const load = (names: string, from: string) =>
    /^import\b/m.test(text)
      ? `import ${names} from ${quoted(from)}${end}`
      : `const ${names} = require(${quoted(from)})${end}`;

  const [name, timeout] = [quoted(title), seconds * 1000];
  const asserting = { imports: [], checks: ['assert.strictEqual(run.status, 0, output)'] };
  const forms: Partial<Record<Framework, { imports: string[]; open: string; checks: string[]; close?: string }>> = {
    'node:test': {
      ...asserting,
      imports: [load('{ test }', 'node:test')],
      open: `test(${name}, () => {`,
    },
    vitest: {
      imports: [load('{ expect, test }', 'vitest')],
      open: `test(${name}, () => {`,
      checks: ['expect(run.status, output).toBe(0)'],
      close: `}, ${timeout})`,
    },
    jest: {
      imports: text.includes('@jest/globals') ? [load('{ expect, test }', '@jest/globals')] : [],
      open: `test(${name}, () => {`,
      checks: ['expect({ status: run.status, output }).toEqual({ status: 0, output })'],
    },
    mocha: {
      ...asserting,
      open: `${/\bit\(/.test(text) ? 'it' : 'test'}(${name}, () => {`,
      close: `}).timeout(${timeout})`,
    },
    tape: {
      imports: [load('test', 'tape')],
      open: `test(${name}, (t) => {`,
      checks: ['t.equal(run.status, 0, run.status === 0 ? undefined : output)', 't.end()'],
    },
  };
  const form = forms[framework];
  if (!form) throw new Error(`${framework} runs no JavaScript.`);
  const body = [
    `const command = ${quoted(command)}`,
    `const run = spawnSync(command, { shell: true, encoding: ${quoted('utf8')}, timeout: ${timeout} })`,
    'const output = run.stdout + run.stderr',
    ...form.checks,
  ];
  return [
    ...(form.checks === asserting.checks ? [load('assert', 'node:assert')] : []),
    load('{ spawnSync }', 'node:child_process'),
    ...form.imports,
    '',
    form.open,
    ...body.map((line) => indent + line + end),
    (form.close ?? '})') + end,
  ];
}

/** The first words of a text, fit for a name in any language. */
export const wordsIn = (text: string): string[] => (text.toLowerCase().match(/[a-z\d]+/g) ?? []).slice(0, 6);
