import { code } from '../mutator.ts';
import type { Mutation } from '../mutator.ts';
import { ancestorsOf, functionOf, isFunction, nameOf } from '../../languages/javascript/syntax/nodes.ts';
import type { Node, Source } from '../../languages/javascript/syntax/source.ts';

/** Asks whether a text, a pattern or a number decides the failure, by putting one there that matches nothing. */
export function otherLiteral(node: Node, source: Source): Mutation[] {
  const { parent } = node;
  if (node.type !== 'Literal' || !parent || !functionOf(node) || !isOperand(node, parent)) return [];
  const others =
    'regex' in node
      ? ['/(?!)/']
      : typeof node.value === 'string'
        ? ["'\\0'"]
        : typeof node.value === 'number' && node.value > 1
          ? [node.value + 1, node.value - 1]
          : [];
  return others.map((other) => ({
    claim: `The ${code(source, node)} in ${code(source, parent)} decides the failure`,
    change: `Use ${other} for ${code(source, node)} in ${code(source, parent)}`,
    edits: [source.replace(node, String(other))],
  }));
}

/** Not a key, a module's name or a message, nor a comparison that forcing its condition already asks about. */
const isOperand = (node: Node, parent: Node): boolean =>
  !('key' in parent && parent.key === node) &&
  !/^(ExpressionStatement|TS)/.test(parent.type) &&
  !(parent.type === 'BinaryExpression' && /^[=!]=/.test(parent.operator)) &&
  nameOf(parent) !== 'require' &&
  !ancestorsOf(node).some(({ type }) => type === 'ThrowStatement');

/** Asks whether a step in working out a value decides the failure, by leaving the step out. */
export function skipStep(node: Node, source: Source): Mutation[] {
  if (!functionOf(node) || node.parent?.type === 'ExpressionStatement') return [];
  return inputsOf(node).map((input) => ({
    claim: `${code(source, node)} decides the failure`,
    change: `Use ${code(source, input)} for ${code(source, node)}`,
    edits: [
      source.replace(
        node,
        /^(Identifier|MemberExpression|CallExpression)$/.test(input.type) ? source.of(input) : `(${source.of(input)})`,
      ),
    ],
  }));
}

function inputsOf(node: Node): Node[] {
  if (node.type === 'BinaryExpression' && /^[-+*/%]$/.test(node.operator))
    return [node.left, node.right].filter(({ type }) => type !== 'Literal');
  if (node.type !== 'CallExpression') return [];
  const receiver = node.callee.type === 'MemberExpression' ? node.callee.object : null;
  const isValue = receiver && !/^(This|Super)/.test(receiver.type) && !/^[A-Z]/.test(nameOf(receiver) ?? '');
  const input = isValue ? receiver : node.arguments[0];
  return input && !isFunction(input) && input.type !== 'SpreadElement' && input.type !== 'Literal' ? [input] : [];
}
