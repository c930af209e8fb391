import { code } from '../mutator.ts';
import type { Mutation } from '../mutator.ts';
import type { Codebase } from '../../languages/javascript/syntax/codebase.ts';
import {
  ancestorsOf,
  atomsOf,
  contains,
  functionOf,
  nameOf,
  statementsOf,
} from '../../languages/javascript/syntax/nodes.ts';
import { variableOf } from '../../languages/javascript/syntax/scopes.ts';
import type { Node, Source } from '../../languages/javascript/syntax/source.ts';
import { newWait, skippedWork, workLeftOver } from '../risks/flow.ts';

/** An `if` tests a loop's conditions and one more, which the loop's body can change and the loop never tests again. */
export function checkEachTurn(loop: Node, source: Source): Mutation[] {
  const guard = ancestorsOf(loop)
    .slice(0, 2)
    .find(({ type }) => type === 'IfStatement');
  if (loop.type !== 'WhileStatement' || guard?.type !== 'IfStatement' || !contains(guard.consequent, loop)) return [];
  const own = termsOf(loop.test).map(source.of);
  const [shared, missing] = [true, false].map((wanted) =>
    termsOf(guard.test).filter((term) => own.includes(source.of(term)) === wanted),
  );
  if (shared?.length !== own.length) return [];
  return (missing ?? []).map((term) => ({
    claim: `${code(source, term)} is checked before the loop, and not on each turn`,
    change: `Check ${code(source, term)} on each turn of the loop`,
    rationale: `The \`if\` at line ${source.lineOf(guard.start)} tests it together with each of the loop's conditions.`,
    risk: workLeftOver(loop, guard, term, source),
    edits: [source.insert(loop.test.start, `${source.of(term)} && `)],
    alsoCites: [guard],
  }));
}

/** The operands of `&&`. None when an `||` would change its meaning beside another. */
function termsOf(test: Node): Node[] {
  if (test.type === 'LogicalExpression' && test.operator === '&&') return [test.left, test.right].flatMap(termsOf);
  return atomsOf(test).length === 1 ? [test] : [];
}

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
