import { descendantsOf, functionOf, nameOf } from './nodes.ts';
import type { Node, Source } from './source.ts';

const ADDS = /^(set|add|push|unshift|on|addListener|addEventListener)$/;
const REMOVES = /^(delete|clear|shift|pop|splice)$/;

/** The collection that a call adds to, unless the calling function makes it and so lets go of it. */
export function grownCollection(node: Node, source: Source): Node | null {
  const collection = receiverOf(node, ADDS);
  const fn = functionOf(node);
  if (!collection || !fn) return null;
  const isOwn = descendantsOf(fn, true).some(
    (inner) => inner.type === 'VariableDeclarator' && source.of(inner.id) === source.of(collection),
  );
  return isOwn ? null : collection;
}

/** Whether this is the `cache.size >= 100` of a branch or loop that does nothing but take from that cache. */
export function isEvictionBound(node: Node, source: Source): boolean {
  const { parent } = node;
  if (node.type !== 'BinaryExpression' || !/^>=?$/.test(node.operator)) return false;
  if (node.left.type !== 'MemberExpression' || !/^(size|length)$/.test(nameOf(node.left) ?? '')) return false;
  const isPlainIf = parent?.type === 'IfStatement' && !parent.alternate;
  const body = isPlainIf ? parent.consequent : parent?.type === 'WhileStatement' ? parent.body : null;
  const last = body?.type === 'BlockStatement' ? body.body.at(-1) : body;
  const emptied = last?.type === 'ExpressionStatement' ? receiverOf(last.expression, REMOVES) : null;
  const leaves = body && descendantsOf(body).some(({ type }) => /^(Return|Throw)Statement$/.test(type));
  return emptied !== null && !leaves && source.of(emptied) === source.of(node.left.object);
}

/** The `a` of `a.method()`. */
export function receiverOf(node: Node, method: RegExp): Node | null {
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return null;
  return method.test(nameOf(node) ?? '') ? node.callee.object : null;
}
