import { applyEdits } from '../../../text/edits.ts';
import type { Text } from '../../../text/text.ts';
import { markOf } from '../../scenarios.ts';
import type { Lines } from '../../scenarios.ts';
import { statementsOf } from '../syntax/nodes.ts';
import { Source } from '../syntax/source.ts';
import type { Node } from '../syntax/source.ts';
import { touchedIn } from './touched.ts';

/** A declaration at the end is there before any code runs, and moves no line. It does nothing in a build or a child process. */
const HOOK = '\n;function __rx(id) { var host = globalThis.process; if (host && host.__rxMark) host.__rxMark(id); }\n';

/** The marks stand in the source, so they pass through whatever compiles it. */
export function marked(code: Text, lines: Lines[], fileIndex: number): string {
  if (!(code instanceof Source)) return code.text;
  const { nodes, changedAt } = touchedIn(code, lines);
  const counts = new Map<number, number>();
  const wraps = nodes.flatMap((node) => {
    const form = formOf(node);
    if (!form) return [];
    const line = changedAt.get(node) ?? code.lineOf(node.start);
    counts.set(line, (counts.get(line) ?? 0) + 1);
    const call = `__rx(${markOf(fileIndex, line, counts.get(line) ?? 0)})`;
    return {
      open: code.insert(node.start, `${form.open}${call}${form.close === ')' ? ',' : ';'}`),
      close: code.insert(node.end, form.close),
    };
  });
  if (wraps.length === 0) return code.text;
  const text = applyEdits(code.text, [...wraps.map(({ close }) => close).reverse(), ...wraps.map(({ open }) => open)]);
  return text.replace(/^(#!.*\n)?/, '$1// @ts-nocheck\n') + HOOK;
}

function formOf(node: Node): { open: string; close: string } | undefined {
  const { parent } = node;
  if (
    !parent ||
    node.type === 'BlockStatement' ||
    node.type.startsWith('TS') ||
    ('directive' in node && node.directive)
  )
    return undefined;
  if (statementsOf(parent)?.includes(node))
    return /^Function|Declare/.test(node.type) ? undefined : { open: '', close: '' };
  if (/^(If|For\w*|While|DoWhile)Statement$/.test(parent.type))
    return node.type.endsWith('Statement') ? { open: '{', close: '}' } : undefined;
  const isBranch =
    (parent.type === 'ConditionalExpression' && parent.test !== node) ||
    (parent.type === 'LogicalExpression' && parent.right === node) ||
    (parent.type === 'ArrowFunctionExpression' && parent.body === node);
  return isBranch ? { open: '(', close: ')' } : undefined;
}
