// Values of the type that code takes a variable or a field for.
import { descendantsOf, functionOf, isVariable, nameOf } from '../syntax/nodes.ts';
import type { Node, Source } from '../syntax/source.ts';
import { literalOf } from './outline.ts';

const [TEXTS, NUMBERS, BOOLEANS] = [
  ["'a'", "''"],
  ['2', '0', '10'],
  ['true', 'false'],
];

/** By the name that `typeof`, `instanceof` or a function such as `isArray` gives the type. */
export const SAMPLES: Record<string, string[] | undefined> = Object.assign(Object.create(null) as object, {
  string: TEXTS,
  number: NUMBERS,
  boolean: BOOLEANS,
  undefined: ['undefined'],
  object: ['{}', '{ a: 1 }', 'null'],
  plainobject: ['{}', '{ a: 1 }'],
  array: ['[]', '[1]', "['a', 'b']"],
  buffer: ["Buffer.from('a')"],
  date: ['new Date(0)'],
  regexp: ['/a/'],
  map: ['new Map()'],
  set: ['new Set()'],
  error: ["new Error('failed')"],
  integer: ['1.5'],
  finite: ['Infinity'],
});

const OF_TEXT =
  /^(trim\w*|to(Lower|Upper)Case|split|replace\w*|(starts|ends)With|charAt|charCodeAt|pad\w+|match|substring)$/;

/** A setting whose name says that it is a number. */
export const valuesByName = (key: string): string[] =>
  /^(max|min)[A-Z_]|[a-z_](size|limit|timeout|ttl|depth|millis)$/i.test(key) ? NUMBERS : [];

/** Empty where the code does not show the type. */
export function valuesLike(node: Node, source: Source, depth = 0): string[] {
  const { parent } = node;
  const like = (other: Node) => {
    const literal = literalOf(other);
    return literal === null || literal === undefined ? [] : [source.of(other), ...(SAMPLES[typeof literal] ?? [])];
  };
  if (node.type === 'AssignmentPattern')
    return [like(node.right), valuesLike(node.left, source, depth)].find((some) => some.length > 0) ?? [];
  if (parent?.type === 'ChainExpression') return valuesLike(parent, source, depth);
  if (parent?.type === 'BinaryExpression') {
    const compared = like(parent.left === node ? parent.right : parent.left);
    return /^([-*/%]|[<>]=?)$/.test(parent.operator) && compared.length === 0
      ? NUMBERS
      : parent.operator === '+'
        ? []
        : compared;
  }
  if (parent?.type === 'UnaryExpression' && parent.operator === 'typeof' && parent.parent?.type === 'BinaryExpression')
    return SAMPLES[String(literalOf(parent.parent.right))] ?? [];
  if (parent?.type === 'MemberExpression' && parent.object === node)
    return OF_TEXT.test(nameOf(parent) ?? '') ? TEXTS : [];
  if (parent?.type === 'LogicalExpression' && parent.left === node && like(parent.right).length > 0)
    return like(parent.right);
  if (parent?.type === 'ConditionalExpression' && parent.consequent === node && like(parent.alternate).length > 0)
    return like(parent.alternate);

  const name =
    parent?.type === 'VariableDeclarator'
      ? nameOf(parent.id)
      : /Function|Pattern|Property/.test(parent?.type ?? '') && isVariable(node)
        ? node.name
        : null;
  if (name && depth === 0) {
    const uses = descendantsOf(functionOf(node) ?? source.program).filter(
      (one) => isVariable(one) && one.name === name && one.start >= node.end,
    );
    const found = uses.map((use) => valuesLike(use, source, 1));
    return (
      found.find((some) => some.length > 0 && some !== BOOLEANS) ??
      (found.every((some) => some === BOOLEANS) ? (found[0] ?? []) : [])
    );
  }
  const isAsked =
    (parent && 'test' in parent && parent.test === node) ||
    nameOf(parent) === 'Boolean' ||
    /^(Unary|Logical)Expression$/.test(parent?.type ?? '');
  // What is first asked for and then used is no flag.
  const isUsedToo =
    node.type === 'MemberExpression' &&
    source.text
      .split(source.of(node))
      .slice(1)
      .some((rest) => /^[.[(,;]/.test(rest));
  return isAsked && !isUsedToo ? BOOLEANS : [];
}
