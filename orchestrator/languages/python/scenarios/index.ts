import type { CodeChange } from '../../../text/hunks.ts';
import type { Scenarios, Syntax } from '../../scenarios.ts';
import { cluesIn } from './clues.ts';
import { harnesses } from './harness.ts';
import { codeOf } from './literals.ts';
import { outline } from './outline.ts';
import { SEE, SEE_BLOCK } from './saved-test.ts';
import { callsOf } from './signatures.ts';

const syntax: Syntax = {
  literal: codeOf,
  field: (key, value) => `${codeOf(key)}: ${value}`,
  keyword: (key, value) => `${key}=${value}`,
  record: (fields) => `{${fields.join(', ')}}`,
  declare: (name, value) => `${name} = ${value}`,
  see: (expression) => `see(${expression})`,
  wait: (milliseconds) => `await __import__('asyncio').sleep(${milliseconds / 1000})`,
  repeat: (step, times) => `for again in range(${times}):\n    ${step.replaceAll('\n', '\n    ')}`,
  empty: 'pass',
};

function readable(text: string): string {
  const isLastOnly = text.match(/\bsee\(/g)?.length === 1 && /(^|\n)see\(.*$/.test(text);
  return text
    .replaceAll(SEE, isLastOnly ? '$2' : '$1$2  # this')
    .replaceAll(SEE_BLOCK, '$1with suppress(Exception):  # this')
    .replaceAll(/^pass\n|\npass$/gm, '');
}

/** The order of a set of texts is chosen as a process starts. */
const mayHangOnProcess: Scenarios['mayHangOnProcess'] = (results, code) => isReordered(results) || changesSets(code);

export const scenarios: Scenarios = {
  harnesses,
  outline,
  syntax,
  cluesIn,
  callsOf,
  readable,
  mayHangOnProcess,
};

function isReordered(results: string[]): boolean {
  const [base, patch] = results.map((text) => text.split('').sort().join(''));
  return base === patch;
}

const changesSets = (code: CodeChange[]): boolean =>
  code.some(({ before, hunks }) =>
    hunks.some(({ from, to }) =>
      /set\(|\bhash\(|(?<!['"\w])\{[^:{}]+( for |, )[^:{}]+\}/.test(
        before.text.slice(before.startOf(from), before.startOf(to)),
      ),
    ),
  );
