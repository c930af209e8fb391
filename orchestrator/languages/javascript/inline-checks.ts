import type { InlineChecks, Part } from '../language.ts';
import { assertionsIn } from './syntax/assertions.ts';
import { contains, testsIn } from './syntax/nodes.ts';
import { parseSource } from './syntax/source.ts';
import { anySign, RUNNER_PACKAGES } from '../../runners/index.ts';

const RUNNER_GUARD = new RegExp(anySign('inlineGuard'));
const HINTS = [
  anySign('inlineGuard'),
  String.raw`require\.main`,
  ...RUNNER_PACKAGES.filter((name) => name.startsWith('node:')),
];

export const inlineChecks: InlineChecks = { hint: new RegExp(HINTS.join('|')), findParts };

function findParts(text: string, file: string): Part[] {
  const source = parseSource(file, text);
  if (!source) return [];
  const [assertions, tests] = [assertionsIn(source), testsIn(source)];
  return source.program.body.flatMap((statement) => {
    const guard = statement.type === 'IfStatement' ? source.of(statement.test) : '';
    const isTest = statement.type === 'ExpressionStatement' && tests.some(({ call }) => contains(statement, call));
    const isGuarded =
      RUNNER_GUARD.test(guard) ||
      (/require\.main/.test(guard) && assertions.some(({ node }) => contains(statement, node)));
    const { start, end } = statement;
    return isTest || isGuarded ? { key: guard || 'test', start, end, checks: true, isDoc: false } : [];
  });
}
