import type { Codebase } from '../../languages/javascript/syntax/codebase.ts';
import { contains, functionOf, nameOf, statementsOf } from '../../languages/javascript/syntax/nodes.ts';
import { variableOf } from '../../languages/javascript/syntax/scopes.ts';
import type { Node, Source } from '../../languages/javascript/syntax/source.ts';
import { code } from '../mutator.ts';
import type { Mutation } from '../mutator.ts';
import { newWait, skippedWork } from '../risks/flow.ts';

/** A branch answers through a callback and then falls through to the code that answers again. */
export function returnAfterAnswer(node: Node, source: Source): Mutation[] {
  if (node.type !== 'IfStatement' || node.alternate) return [];
  const answer = statementsOf(node.consequent)?.at(-1) ?? node.consequent;
  if (answer.type !== 'ExpressionStatement' || answer.expression.type !== 'CallExpression') return [];
  const callback = variableOf(answer.expression.callee, source);
  const later = statementsOf(node.parent)?.find((statement) => statement.start >= node.end);
  if (callback?.kind !== 'parameter' || !later) return [];
  const again = callback.reads.find((read) => read.start >= node.end && contains(node.parent ?? node, read));
  return [
    {
      claim: `The function goes on after ${code(source, answer)}`,
      change: `Return after ${code(source, answer)}`,
      ...(again && { rationale: `Line ${source.lineOf(again.start)} answers through \`${callback.name}\` again.` }),
      risk: skippedWork(node, callback, source),
      edits: [source.insert(answer.start, 'return ')],
    },
  ];
}

export function addAwait(node: Node, source: Source, codebase: Codebase): Mutation[] {
  const { parent } = node;
  const isUsedAsResult =
    /^(ExpressionStatement|VariableDeclarator|IfStatement|UnaryExpression|AssignmentExpression)$/.test(
      parent?.type ?? '',
    );
  const isReturnedFromTry = parent?.type === 'ReturnStatement' && parent.parent?.parent?.type === 'TryStatement';
  if (node.type !== 'CallExpression' || !functionOf(node)?.async || !(isUsedAsResult || isReturnedFromTry)) return [];
  // Awaiting anything reorders other tasks, which can hide a race without mending it.
  const callees = codebase.calleesOf({ source, node });
  const isAsync = callees.some((callee) => callee.node.async || /Promise|\.then\(/.test(callee.source.of(callee.node)));
  const mayBeAsync = callees.length === 0 && !SYNCHRONOUS.test(nameOf(node) ?? 'get');
  if (!isAsync && !mayBeAsync && !isReturnedFromTry) return [];
  const isAwaitedElsewhere = codebase
    .callsLike({ source, node })
    .some((other) => other.parent?.type === 'AwaitExpression');
  return [
    {
      claim: `${code(source, node)} is not awaited`,
      change: `Await ${code(source, node)}`,
      ...((isAsync || isAwaitedElsewhere) && { rationale: `${code(source, node.callee)} answers a promise.` }),
      risk: newWait(node, source),
      edits: [source.insert(node.start, 'await ')],
    },
  ];
}

const SYNCHRONOUS =
  /^(require|set|get|has|add|push|pop|shift|delete|find|map|filter|slice|join|split|trim|now|log|keys|entries|values|assign|is[A-Z]\w*|to[A-Z]\w*|\w+Sync)$/;
