import { applyEdits } from '../../../text/edits.ts';
import type { Scenarios, Syntax } from '../../scenarios.ts';
import { show } from '../runtime/observe.js';
import { cluesIn } from './clues.ts';
import { harnesses } from './harness.ts';
import { marked } from './marks.ts';
import { outline, parseScenario } from './outline.ts';
import { seesIn } from './shortenings.ts';
import { callsOf } from './signatures.ts';

const syntax: Syntax = {
  literal: (value) =>
    typeof value === 'string' && /\n +at |:\d{5}|\/tmp\//.test(value) ? JSON.stringify(value) : show(value),
  field: (key, value) => `${key}: ${value}`,
  record: (fields) => `{ ${fields.join(', ')} }`,
  part: (expression, key) =>
    (/^[\w$]/.test(expression) && !/^await |^[^(]* [^\w(]/.test(expression) ? expression : `(${expression})`) +
    (/^[a-z_$][\w$]*$/i.test(String(key)) ? `.${key}` : `[${show(key)}]`),
  apart: (steps) => `{\n${steps}\n}`,
  declare: (name, value) => `const ${name} = ${value};`,
  see: (expression) =>
    /\bawait\b/.test(expression) ? `await see(async () => ${expression});` : `see(() => ${expression});`,
  wait: (milliseconds) => `await new Promise((resolve) => setTimeout(resolve, ${milliseconds}));`,
  repeat: (step, times) => `for (let again = 0; again < ${times}; again++) ${step}`,
  stopClock: 'stopClock(globalThis);',
  empty: ';',
};

export const scenarios: Scenarios = { harnesses, outline, syntax, cluesIn, marked, callsOf, readable };

function readable(text: string): string {
  const source = parseScenario(text);
  if (!source) return text;
  const sees = seesIn(source).filter(
    (see, _, all) => !all.some(({ whole }) => whole.start < see.whole.start && see.whole.end <= whole.end),
  );
  const isLast = (statement: unknown) => sees.length === 1 && statement === source.program.body.at(-1);
  const edits = sees.map(({ whole, looked }) => {
    if (isLast(whole.parent)) return source.replace(whole, source.of(looked));
    // The next step does not wait for a `see` that is not itself awaited.
    const text = whole.type === 'AwaitExpression' ? source.of(looked) : source.of(looked).replace(/^await /, '');
    return source.replace(whole, `/* this: */ ${text}`);
  });
  const lines = applyEdits(text, edits)
    .split('\n')
    .filter((line) => !/^\s*;?$/.test(line));
  return lines.length === 1 ? lines.join('').replace(/;$/, '') : lines.join('\n');
}
