// What a name stands for, as far as its own file says.
import { nameOf } from '../syntax/nodes.ts';
import { variableOf, variablesAt } from '../syntax/scopes.ts';
import type { Variable } from '../syntax/scopes.ts';
import type { Node, Source } from '../syntax/source.ts';

const MOST_ALIASES = 8;

/** Also under `as` and `!`. */
export const variableNamed = (node: Node, source: Source): Variable | undefined =>
  node.type === 'Identifier' && node.parent?.type.startsWith('TS')
    ? variablesAt(node, source).find(({ name }) => name === node.name)
    : variableOf(node, source);

/** What a variable is given once and for all. Anything else stands for itself. */
export function valueOf(node: Node, source: Source): Node {
  const { declaration, writes = [] } = variableNamed(node, source) ?? {};
  const holder = declaration?.parent;
  return (writes.length === 1 && holder?.type === 'VariableDeclarator' && holder.init) || node;
}

export function propertyOf(node: Node, name: string | null, source: Source): Node | undefined {
  const object = valueOf(node, source);
  const properties = object.type === 'ObjectExpression' ? object.properties : [];
  return properties.flatMap((one) => (one.type === 'Property' && nameOf(one.key) === name ? one.value : []))[0];
}

/** Such as `child_process.exec`, however it was imported. Empty for what the file defines itself. */
export const fullName = (node: Node, source: Source): string =>
  resolve(node, source, MOST_ALIASES)
    .replace(/^(node:|globalThis\.|window\.)/, '')
    .replace('.default', '');

function resolve(node: Node, source: Source, left: number): string {
  const inner = (other: Node | null | undefined) => (other && left > 0 ? resolve(other, source, left - 1) : '');
  if (node.type === 'MemberExpression') return `${inner(node.object)}.${nameOf(node)}`;
  if (node.type === 'AwaitExpression') return inner(node.argument);
  if (node.type === 'ImportExpression') return inner(node.source);
  if (node.type === 'Literal') return String(node.value);
  if (node.type === 'CallExpression') {
    if (/^(require|promisify)$/.test(nameOf(node) ?? '')) return inner(node.arguments[0]);
    return /\.(create|extend)$/.test(source.of(node.callee)) ? inner(node.callee).replace(/\.\w+$/, '') : '';
  }
  if (node.type !== 'Identifier') return '';
  const holder = variableNamed(node, source)?.declaration.parent;
  if (!holder) return node.name;
  const outer = holder.parent;
  if (outer?.type === 'ImportDeclaration')
    return outer.source.value + (holder.type === 'ImportSpecifier' ? `.${nameOf(holder.imported)}` : '');
  if (holder.type === 'Property' && outer?.parent?.type === 'VariableDeclarator')
    return `${inner(outer.parent.init)}.${nameOf(holder.key)}`;
  return holder.type === 'VariableDeclarator' ? inner(holder.init) : '';
}
