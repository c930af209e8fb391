import { code } from '../mutator.ts';
import type { Mutation, Mutator } from '../mutator.ts';
import { ancestorsOf, atomsOf, functionOf, testOf } from '../../languages/javascript/syntax/nodes.ts';
import type { Node, Source } from '../../languages/javascript/syntax/source.ts';

const BOUNDARIES: Record<string, string[]> = { '<': ['<='], '<=': ['<'], '>': ['>='], '>=': ['>'] };
const OPPOSITES: Record<string, string[]> = {
  '<': ['>'],
  '>': ['<'],
  '<=': ['>='],
  '>=': ['<='],
  '===': ['!=='],
  '!==': ['==='],
  '==': ['!='],
  '!=': ['=='],
  '+': ['-'],
  '-': ['+'],
  '*': ['/'],
  '/': ['*'],
  '+=': ['-=', '='],
  '-=': ['+='],
  '&&': ['||'],
  '||': ['&&'],
};

/** Edits that ask what a line decides. The search uses them as evidence, and a proof to see what the checks leave open. */
export const BASIC_MUTATORS: Mutator[] = [
  { name: 'force-condition', isEvidenceOnly: true, at: forceCondition },
  { name: 'skip-statement', isEvidenceOnly: true, at: skipStatement },
  {
    name: 'move-boundary',

    at: (node, source) => swapOperator(node, source, BOUNDARIES, 'is wrong at its boundary'),
  },
  {
    name: 'swap-operator',

    at: (node, source) => swapOperator(node, source, OPPOSITES, 'uses the wrong operator'),
  },
  { name: 'off-by-one', at: offByOne },
  { name: 'flip-value', isEvidenceOnly: true, at: flipValue },
];

/** `== null` and `??` decide about null and about undefined. The code may mean only one, so the checks must cover both. */
export function countNullAsValue(node: Node, source: Source): Mutation[] {
  if (node.type !== 'BinaryExpression' && node.type !== 'LogicalExpression') return [];
  const [left, right] = [source.of(node.left), source.of(node.right)];
  // An empty default only keeps the next step from throwing, as it would on null too.
  const text =
    node.operator === '??' && !/^(\[]|\{}|'')$/.test(right)
      ? `((${left}) === undefined ? (${right}) : (${left}))`
      : /^[=!]=$/.test(node.operator) && right === 'null' && `${left} ${node.operator}= undefined`;
  if (!text) return [];
  const claim = `${code(source, node)} takes null for missing`;
  return [{ claim, change: `Count null as a value in ${code(source, node)}`, edits: [source.replace(node, text)] }];
}

/** The branch or loop whose condition this node is one part of. */
export function branchOf(node: Node): Node | undefined {
  const branch = ancestorsOf(node).find(
    (ancestor) => ancestor.type !== 'LogicalExpression' && ancestor.type !== 'UnaryExpression',
  );
  const test = branch && testOf(branch);
  return test && atomsOf(test).includes(node) ? branch : undefined;
}

function forceCondition(node: Node, source: Source): Mutation[] {
  const branch = branchOf(node);
  if (!branch || node.type === 'Literal') return [];
  const isWholeLoopTest = /While|For/.test(branch.type) && testOf(branch) === node;
  return (isWholeLoopTest ? [false] : [true, false]).map((value) => ({
    claim: `The condition ${code(source, node)} decides the failure`,
    change: `Take ${code(source, node)} as always ${value}`,
    edits: [source.replace(node, String(value))],
  }));
}

function skipStatement(node: Node, source: Source): Mutation[] {
  const acts =
    node.type === 'ExpressionStatement' ? !node.directive : /^(Return|Throw|Break|Continue)Statement$/.test(node.type);
  if (!acts || !functionOf(node)) return [];
  return [
    {
      claim: `${code(source, node)} decides the failure`,
      change: `Skip ${code(source, node)}`,
      edits: [source.replace(node, ';')],
    },
  ];
}

/** The same expression with each of the other operators that `table` gives for its own. */
export function swapOperator(node: Node, source: Source, table: Record<string, string[]>, fault: string): Mutation[] {
  if (node.type !== 'BinaryExpression' && node.type !== 'LogicalExpression' && node.type !== 'AssignmentExpression')
    return [];
  const { left, right, operator } = node;
  if (operator === '+' && [left, right].some((side) => /^['"`]/.test(source.of(side)))) return [];
  const start = source.text.indexOf(operator, left.end);
  return (table[operator] ?? []).map((other) => ({
    claim: `${code(source, node)} ${fault}`,
    change: `Use \`${other}\` for \`${operator}\` in ${code(source, node)}`,
    edits: [source.replace({ start, end: start + operator.length }, other)],
  }));
}

function offByOne(node: Node, source: Source): Mutation[] {
  const { parent } = node;
  if (node.type !== 'Literal' || node.value !== 1 || !parent || !functionOf(node)) return [];
  const isAdjustment = parent.type === 'BinaryExpression' && parent.right === node && /^[+-]$/.test(parent.operator);
  const [edit, change] = isAdjustment
    ? [
        source.replace(
          parent,
          source.text.slice(parent.start, source.text.lastIndexOf(parent.operator, node.start)).trimEnd(),
        ),
        `Drop the \`${parent.operator} 1\` of`,
      ]
    : [source.replace(node, '0'), 'Use 0 for 1 in'];
  return [
    { claim: `${code(source, parent)} is off by one`, change: `${change} ${code(source, parent)}`, edits: [edit] },
  ];
}

/** Starting a loop at 1 passes many a repro by skipping what fails, so that is a question and not a repair. */
function flipValue(node: Node, source: Source): Mutation[] {
  if (node.type !== 'Literal' || !node.parent || testOf(node.parent) === node) return [];
  const other =
    typeof node.value === 'boolean' ? String(!node.value) : node.value === 0 && functionOf(node) ? '1' : null;
  if (!other) return [];
  const place = code(source, node.parent);
  return [
    {
      claim: `The ${code(source, node)} in ${place} decides the failure`,
      change: `Use ${other} in ${place}`,
      edits: [source.replace(node, other)],
    },
  ];
}
