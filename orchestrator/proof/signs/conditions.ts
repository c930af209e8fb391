import { sameFailure } from '../../checks/failure/failure.ts';
import { outcomeOf } from '../../checks/outcome.ts';
import { failureIn, rewritesFor, settleRepro } from '../../checks/subject.ts';
import type { Witness } from '../../contracts/proof.ts';
import type { Edit } from '../../contracts/theory.ts';
import {
  ancestorsOf,
  descendantsOf,
  isFunction,
  isVariable,
  nameOf,
  statementOf,
  statementsOf,
  targetOf,
} from '../../languages/javascript/syntax/nodes.ts';
import { Source } from '../../languages/javascript/syntax/source.ts';
import type { Node } from '../../languages/javascript/syntax/source.ts';
import { branchOf } from '../../search/mutators/basic.ts';
import type { CodeChange } from '../../text/hunks.ts';
import { memoizeWeak } from '../../util/memoize.ts';
import { addedNodes } from '../code-change.ts';
import type { ReproReview } from '../review.ts';
import { failsSomeTest, passesEveryCheck } from '../survivors.ts';
import { witnessWith } from '../witness.ts';

/** One answer to a condition. */
interface Answer {
  /** Give it every time. */
  edits: Edit[];
  /** Throws wherever that would change the answer. */
  trap: Edit;
}

/** A yes-or-no question that the patch asks and the base did not. */
export interface Condition {
  source: Source;
  node: Node;
  /** The condition, and the values of the patch's own variables and functions that it reads. */
  parts: Node[];
  /** Its two answers. */
  forced: Answer[];
}

export const newConditions = memoizeWeak((code: CodeChange[]): Condition[] => {
  const added = addedNodes(code);
  const definitions = added.flatMap(({ node }) => {
    if (node.type === 'VariableDeclarator' && node.init)
      return descendantsOf(node.id).map((id) => ({ name: nameOf(id), value: node.init ?? node }));
    if (node.type === 'AssignmentExpression' && node.left.type === 'Identifier')
      return { name: node.left.name, value: node.right };
    return node.type === 'FunctionDeclaration' ? { name: nameOf(node.id), value: node } : [];
  });
  const partsOf = (node: Node): Node[] => {
    const parts = new Set(descendantsOf(node));
    for (const part of parts) {
      if (!isVariable(part)) continue;
      for (const { name, value } of definitions)
        if (name === part.name) for (const inner of descendantsOf(value)) parts.add(inner);
    }
    return [...parts];
  };

  const tableOf = (node: Node) =>
    node.type === 'MemberExpression' && node.computed && !targetOf(node.parent ?? node)
      ? [node.object, ...definitions.filter(({ name }) => name === nameOf(node.object)).map(({ value }) => value)].find(
          (table) => table.type === 'ObjectExpression' && table.properties.length === 1,
        )
      : undefined;

  return added.flatMap(({ source, node, change }) => {
    const table = tableOf(node);
    if (!table && (!isQuestion(node) || asksAlready(change, source, node))) return [];
    return { source, node, parts: partsOf(node), forced: answersTo(source, node, table) };
  });
});

const THROWS = "(() => { throw new Error('Reached.'); })()";

/** Looking a key up in a new table of one row asks whether it is that row's. A loop cannot always go on, only for longer. */
function answersTo(source: Source, node: Node, table: Node | undefined): Answer[] {
  const text = source.of(node);
  const bound = /While|For/.test(branchOf(node)?.type ?? '') ? /^(.*<=? *)(\d+)$/s.exec(text) : null;
  const yes =
    table && 'object' in node
      ? `Object.values(${source.of(node.object)})[0]`
      : bound
        ? `${bound[1]}${bound[2]}000`
        : 'true';
  return [
    { edits: [source.replace(node, yes)], trap: source.replace(node, `((${text}) || ${THROWS})`) },
    {
      edits: [source.replace(node, table ? 'undefined' : 'false')],
      trap: source.replace(node, `((${text}) && ${THROWS})`),
    },
  ];
}

function isQuestion(node: Node): boolean {
  if (node.type === 'BinaryExpression' && /^([=!]==?|[<>]=?|in)$/.test(node.operator)) return true;
  if (node.type === 'CallExpression' && /^(test|includes|startsWith|endsWith|has)$/.test(nameOf(node) ?? ''))
    return true;
  return node.type !== 'Literal' && branchOf(node) !== undefined;
}

/** The base compared the same things, if with another operator. */
function asksAlready({ before, hunks }: CodeChange, source: Source, node: Node): boolean {
  if (!(before instanceof Source)) return false;
  const operandsOf = (text: Source, question: Node) =>
    question.type === 'BinaryExpression' ? `${text.of(question.left)} ${text.of(question.right)}` : text.of(question);
  const wasReplaced = ({ start }: Node) =>
    hunks.some(({ from, to }) => from <= before.lineOf(start) && before.lineOf(start) < to);
  return before.nodes.some(
    (other) =>
      other.type === node.type &&
      wasReplaced(other) &&
      isQuestion(other) &&
      operandsOf(before, other) === operandsOf(source, node),
  );
}

/** The real command's proof that the bug returns under these edits of the patch. */
export async function bugReturns(review: ReproReview, edits: Edit[]): Promise<Witness | null> {
  const { subject, checkedTree: tree } = review;
  const rewrites = await rewritesFor(subject.workspace, tree, edits);
  const { receipt } = await settleRepro(subject, { label: 'sign', tree, rewrites });
  if (outcomeOf(receipt, subject.repro) !== 'red') return null;
  const returns = sameFailure(await failureIn(subject.workspace, receipt, subject.repro), subject.failure);
  return returns ? witnessWith(review, receipt, rewrites) : null;
}

/** The bug, back under one answer to the condition. */
export const bugReturnsUnder = async (review: ReproReview, { forced }: Condition): Promise<Witness | null> =>
  (await Promise.all(forced.map(({ edits }) => bugReturns(review, edits)))).find(Boolean) ?? null;

/** For a condition that the fix depends on and no check does: the bug, back under one answer, and the other answer. */
export async function needlessly(
  review: ReproReview,
  { forced }: Condition,
): Promise<{ witness: Witness; widened: Answer } | null> {
  const witnesses = await Promise.all(forced.map(({ edits }) => bugReturns(review, edits)));
  const index = witnesses.findIndex(Boolean);
  const [witness, widened] = [witnesses[index], forced[1 - index]];
  return witness && widened && (await passesEveryCheck(review, widened.edits)) ? { witness, widened } : null;
}

/**
 * How much it means that the tests pass under one answer: some of them would get the other, they only run the
 * function that asks, or they never come near.
 */
export async function testedness(
  review: ReproReview,
  { source, node }: Condition,
  { trap }: Answer,
): Promise<'other-answer' | 'function' | 'none'> {
  if (await failsSomeTest(review, [trap])) return 'other-answer';
  const holder = ancestorsOf(node).find((outer) => isFunction(outer) && outer.body?.type === 'BlockStatement');
  const first = (isFunction(holder) ? statementsOf(holder.body)?.[0] : null) ?? statementOf(node) ?? node;
  return (await failsSomeTest(review, [source.insert(first.start, `;${THROWS};`)])) ? 'function' : 'none';
}

/** It picks out what is turned away or looked for. Given always the same answer, it passes any test that expects that. */
export function isGuard({ source, node }: Condition): boolean {
  const branch = branchOf(node);
  if (branch?.type === 'IfStatement')
    return /\b(return|throw|continue)\b|\berrors?\b/.test(source.of(branch.consequent));
  return !branch || branch.type === 'ConditionalExpression';
}

/** The base already tells values of the same thing apart, so the patch adds a case to those that the code has. */
export function addsCase(code: CodeChange[], { source, node }: Pick<Condition, 'source' | 'node'>): boolean {
  const before = code.find(({ file }) => file === source.file)?.before;
  const subject = subjectOf(source, node);
  return (
    subject !== null && before instanceof Source && before.nodes.some((other) => subjectOf(before, other) === subject)
  );
}

/** What is compared with a constant, other than with nothing. */
function subjectOf(source: Source, node: Node): string | null {
  const isConstant = (side: Node | undefined) => side?.type === 'Literal' && Boolean(side.value) && side.value !== true;
  if (node.type === 'SwitchStatement') return source.of(node.discriminant);
  if (node.type === 'BinaryExpression' && /^([=!]==?|[<>]=?)$/.test(node.operator))
    return isConstant(node.right) ? source.of(node.left) : isConstant(node.left) ? source.of(node.right) : null;
  const asksForPart = node.type === 'CallExpression' && /^(startsWith|endsWith)$/.test(nameOf(node) ?? '');
  return asksForPart && isConstant(node.arguments[0]) ? source.of(node.callee) : null;
}
