import type { Witness } from '../../contracts/proof.ts';
import type { Edit } from '../../contracts/theory.ts';
import { sameFailure } from '../../evidence/failure.ts';
import { isGreen } from '../../evidence/green.ts';
import { branchOf } from '../../evidence/mutations.ts';
import { failureIn, rewritesFor, settleRepro } from '../../evidence/subject.ts';
import {
  descendantsOf,
  functionOf,
  isVariable,
  nameOf,
  statementOf,
  statementsOf,
} from '../../evidence/syntax/nodes.ts';
import { Source } from '../../evidence/syntax/source.ts';
import type { Node } from '../../evidence/syntax/source.ts';
import { memoizeWeak } from '../../workspace/memoize.ts';
import { witnessWith } from '../finding.ts';
import { addedNodes } from '../review.ts';
import type { CodeChange, Review } from '../review.ts';
import { pastTests } from '../survivors.ts';

/** A yes-or-no question that the patch asks and the base did not. */
export interface Condition {
  source: Source;
  node: Node;
  /** The condition, and the values of the patch's own variables and functions that it reads. */
  parts: Node[];
  /** The edits that take it as always true, and as always false. */
  forced: { value: boolean; edits: Edit[] }[];
}

export const newConditions = memoizeWeak((review: Review): Condition[] => {
  const added = addedNodes(review.code);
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

  return added
    .filter(({ node, source, change }) => isQuestion(node) && !asksAlready(change, source, node))
    .map(({ source, node }) => ({
      source,
      node,
      parts: partsOf(node),
      forced: [true, false].map((value) => ({ value, edits: [source.replace(node, String(value))] })),
    }));
});

function isQuestion(node: Node): boolean {
  if (node.type === 'BinaryExpression' && /^([=!]==?|[<>]=?|in)$/.test(node.operator)) return true;
  if (node.type === 'CallExpression' && /^(test|includes|startsWith|endsWith|has)$/.test(nameOf(node) ?? ''))
    return true;
  return node.type !== 'Literal' && branchOf(node) !== undefined;
}

/** The base compared the same things, if with another operator. */
function asksAlready({ before, hunks }: CodeChange, source: Source, node: Node): boolean {
  if (!(before instanceof Source)) return false;
  const subjectOf = (text: Source, question: Node) =>
    question.type === 'BinaryExpression' ? `${text.of(question.left)} ${text.of(question.right)}` : text.of(question);
  const wasReplaced = ({ start }: Node) =>
    hunks.some(({ from, to }) => from <= before.lineOf(start) && before.lineOf(start) < to);
  return before.nodes.some(
    (other) =>
      other.type === node.type &&
      wasReplaced(other) &&
      isQuestion(other) &&
      subjectOf(before, other) === subjectOf(source, node),
  );
}

/** The real command's proof that the bug returns under these edits of the patch. */
export async function bugReturns(review: Review, edits: Edit[]): Promise<Witness | null> {
  const { subject, checkedTree: tree } = review;
  const rewrites = await rewritesFor(subject.workspace, tree, edits);
  const { receipt } = await settleRepro(subject, { label: 'sign', tree, rewrites });
  if (isGreen(receipt, subject.repro)) return null;
  const returns = sameFailure(await failureIn(subject.workspace, receipt, subject.repro), subject.failure);
  return returns ? witnessWith(review, receipt, rewrites) : null;
}

/** The answer to the condition under which the bug returns, and the one under which the patch applies everywhere. */
export async function decides(
  review: Review,
  { forced }: Condition,
): Promise<{ witness: Witness; widened: Edit[] } | null> {
  const witnesses = await Promise.all(forced.map(({ edits }) => bugReturns(review, edits)));
  const index = witnesses.findIndex(Boolean);
  const [witness, other] = [witnesses[index], forced[1 - index]];
  return witness && other ? { witness, widened: other.edits } : null;
}

/** That no test needs a condition means something only where tests run the function that holds it. */
export async function isTested(review: Review, { source, node }: Condition): Promise<boolean> {
  const first = statementsOf(functionOf(node)?.body)?.[0] ?? statementOf(node) ?? node;
  const trap = { edits: [source.insert(first.start, "throw new Error('Reached.');")] };
  return (await pastTests(review, 'sign.reach', [trap])).length === 0;
}
