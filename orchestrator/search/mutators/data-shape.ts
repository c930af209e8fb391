import { nameOf, testOf } from '../../languages/javascript/syntax/nodes.ts';
import type { Node, Source } from '../../languages/javascript/syntax/source.ts';
import { code } from '../mutator.ts';
import type { Mutation } from '../mutator.ts';
import { handledNull } from '../risks/values.ts';
import { branchOf, swapOperator } from './basic.ts';

const LIST_METHOD = /^(map|filter|reduce|forEach|some|every|find|flatMap|join|includes|slice|concat|length)$/;
const TEXT_METHOD = /^(trim|toLowerCase|toUpperCase|split|replace|replaceAll|startsWith|endsWith|padStart|padEnd)$/;

/** The way a value is used tells which empty value stands for null. */
export function defaultForNull(node: Node, source: Source): Mutation[] {
  const empty = /^(Identifier|MemberExpression|CallExpression)$/.test(node.type) ? emptyValueFor(node, source) : null;
  if (!empty) return [];
  const guarded = `${source.of(node)} ${isModern(source) ? '??' : '||'} ${empty}`;
  const needsParentheses = node.parent?.type === 'MemberExpression' || node.parent?.type === 'SpreadElement';
  return [
    {
      claim: `${code(source, node)} can be null, and is used as if it never were`,
      change: `Read a null ${code(source, node)} as \`${empty}\``,
      edits: [source.replace(node, needsParentheses ? `(${guarded})` : guarded)],
    },
  ];
}

export function optionalChain(node: Node, source: Source): Mutation[] {
  if (
    node.type !== 'MemberExpression' ||
    node.optional ||
    node.computed ||
    node.object.type === 'ThisExpression' ||
    !isModern(source)
  )
    return [];
  return [
    {
      claim: `${code(source, node.object)} can be null, and its \`${node.property.name}\` is read all the same`,
      change: `Read ${code(source, node)} only when ${code(source, node.object)} is there`,
      edits: [source.insert(source.text.lastIndexOf('.', node.property.start), '?')],
    },
  ];
}

export function excludeNull(node: Node, source: Source): Mutation[] {
  const branch = branchOf(node);
  if (node.type !== 'BinaryExpression' || !/^===?$/.test(node.operator) || !branch) return [];
  const sides = [node.left, node.right];
  const asked = sides.find((side) => side.type === 'UnaryExpression' && side.operator === 'typeof');
  if (asked?.type !== 'UnaryExpression' || !sides.some((side) => side.type === 'Literal' && side.value === 'object'))
    return [];
  return [
    {
      claim: `${code(source, node)} holds for null too`,
      change: `Leave null out of ${code(source, node)}`,
      rationale: 'The type of null is `object`, and the branch uses the value as one.',
      risk: handledNull(asked.argument, branch, source),
      edits: [source.insert(node.start, `${source.of(asked.argument)} !== null && `)],
    },
  ];
}

export function keepFalsy(node: Node, source: Source): Mutation[] {
  const isDefault = node.parent && node.parent.type !== 'LogicalExpression' && testOf(node.parent) !== node;
  return isDefault && isModern(source)
    ? swapOperator(node, source, { '||': ['??'] }, 'replaces 0, false and the empty text too')
    : [];
}

/** A test for "is there one" takes 0, false and the empty text for none. */
export function testForNull(node: Node, source: Source): Mutation[] {
  if (!/^(Identifier|MemberExpression)$/.test(node.type) || !branchOf(node) || nameOf(node) === 'length') return [];
  const negation = node.parent?.type === 'UnaryExpression' ? node.parent : null;
  if (negation?.parent?.type === 'UnaryExpression') return [];
  return [
    {
      claim: `${code(source, node)} counts as missing when it is 0, false or empty`,
      change: `Take ${code(source, node)} as missing only when it is null or undefined`,
      edits: [source.replace(negation ?? node, `${source.of(node)} ${negation ? '==' : '!='} null`)],
    },
  ];
}

export function replaceEvery(node: Node, source: Source): Mutation[] {
  const pattern = node.type === 'CallExpression' && nameOf(node) === 'replace' ? node.arguments[0] : undefined;
  if (!pattern || !('regex' in pattern) || pattern.regex.flags.includes('g')) return [];
  return [
    {
      claim: `${code(source, node)} replaces only the first match`,
      change: `Replace every match of ${code(source, pattern)}`,
      edits: [source.insert(pattern.end, 'g')],
    },
  ];
}

function emptyValueFor(node: Node, source: Source): string | null {
  const { parent } = node;
  if (parent?.type === 'ForOfStatement') return parent.right === node ? '[]' : null;
  if (parent?.type === 'SpreadElement') return parent.parent?.type === 'ObjectExpression' ? null : '[]';
  if (parent?.type === 'VariableDeclarator' && parent.init === node)
    return parent.id.type === 'ObjectPattern' ? '{}' : parent.id.type === 'ArrayPattern' ? '[]' : null;
  if (parent?.type === 'CallExpression' && parent.callee !== node)
    return /^Object\.(keys|values|entries)$/.test(source.of(parent.callee)) ? '{}' : null;
  if (parent?.type !== 'MemberExpression' || parent.object !== node) return null;
  const member = nameOf(parent) ?? '';
  return LIST_METHOD.test(member) ? '[]' : TEXT_METHOD.test(member) ? "''" : null;
}

/** A file written for old engines must not get new syntax. */
const isModern = (source: Source): boolean => source.isModule || /\b(const|let) /.test(source.text);
