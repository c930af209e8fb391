import { code } from '../../../evidence/operator.ts';
import type { Mutation } from '../../../evidence/operator.ts';
import type { Codebase } from '../../../evidence/syntax/codebase.ts';
import {
  ancestorsOf,
  atomsOf,
  contains,
  descendantsOf,
  functionName,
  functionOf,
  nameOf,
  statementsOf,
  targetOf,
} from '../../../evidence/syntax/nodes.ts';
import { variableOf } from '../../../evidence/syntax/scopes.ts';
import type { Node, NodeOf, Source } from '../../../evidence/syntax/source.ts';

const CHANGES_COLLECTION = /^(set|add|push|delete|shift|pop|splice|unshift)$/;

const GAP = 'An `await` stands between the check and the change that relies on it.';

interface Gap {
  guard: NodeOf<'IfStatement'>;
  wait: Node;
  act: Node;
}

/** A guard, then an `await`, then a change to what the guard read. */
function checkThenAct(guard: Node, source: Source): Gap | null {
  const siblings = statementsOf(guard.parent);
  if (guard.type !== 'IfStatement' || guard.alternate || !siblings) return null;
  const exit = statementsOf(guard.consequent)?.at(-1) ?? guard.consequent;
  if (exit.type !== 'ThrowStatement' && exit.type !== 'ReturnStatement') return null;

  const read = new Set(descendantsOf(guard.test).map(source.of));
  const changed = (node: Node): Node | null => {
    const isChange = node.type === 'CallExpression' && CHANGES_COLLECTION.test(nameOf(node) ?? '');
    return isChange && node.callee.type === 'MemberExpression' ? node.callee.object : targetOf(node);
  };
  const later = siblings.slice(siblings.indexOf(guard) + 1);
  const act = later.find((statement) =>
    descendantsOf(statement, true).some((node) => read.has(source.of(changed(node) ?? { start: 0, end: 0 }))),
  );
  const wait =
    act &&
    later
      .slice(0, later.indexOf(act))
      .findLast((statement) => descendantsOf(statement, true).some(({ type }) => type === 'AwaitExpression'));
  return act && wait ? { guard, wait, act } : null;
}

const claimOf = ({ guard, wait, act }: Gap, source: Source): string =>
  `${code(source, guard.test)} is checked before ${code(source, wait)} and acted on after it by ${code(source, act)}, so two calls can both pass the check`;

export function checkAgain(node: Node, source: Source): Mutation[] {
  const gap = checkThenAct(node, source);
  if (!gap) return [];
  const edit = source.insert(gap.act.start, source.of(node) + source.breakBefore(gap.act));
  return [
    {
      claim: claimOf(gap, source),
      change: `Check ${code(source, gap.guard.test)} again after the wait`,
      ground: GAP,
      edits: [edit],
      alsoCites: [gap.wait, gap.act],
    },
  ];
}

/** Makes each call of the function wait for the one before it. */
export function queueCalls(node: Node, source: Source): Mutation[] {
  const [gap, fn] = [checkThenAct(node, source), functionOf(node)];
  const [first, last] = [statementsOf(fn?.body)?.[0], statementsOf(fn?.body)?.at(-1)];
  if (!gap || fn?.type !== 'FunctionDeclaration' || !first || !last || source.of(fn).includes('`')) return [];
  const declaration = fn.parent?.type.startsWith('Export') ? fn.parent : fn;
  const siblings = statementsOf(declaration.parent) ?? [];
  const before = siblings[siblings.indexOf(declaration) - 1];
  const [name, outer, inner] = [`${functionName(fn)}Queue`, source.breakBefore(declaration), source.breakBefore(first)];
  const step = inner.slice(outer.length);
  const body = source.text.slice(first.start, last.end).replaceAll(/\n(?=[ \t]*\S)/g, `\n${step}`);
  const queue = `let ${name}${/\.[cm]?tsx?$/.test(source.file) ? ': Promise<unknown>' : ''} = Promise.resolve();`;
  const queued = [
    `const turn = ${name}.then(async () => {`,
    step + body,
    '});',
    `${name} = Promise.allSettled([turn]);`,
    'return turn;',
  ];
  const edits = [
    before
      ? source.insert(before.end, outer.trimEnd() + outer.replace(/[ \t]+$/, '') + outer + queue)
      : source.insert(declaration.start, queue + outer),
    source.replace({ start: first.start, end: last.end }, queued.join(inner)),
  ];
  return [
    {
      claim: claimOf(gap, source),
      change: `Run calls of \`${functionName(fn)}\` one at a time`,
      ground: GAP,
      edits,
      alsoCites: [gap.wait, gap.act],
    },
  ];
}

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
    ground: `The \`if\` at line ${source.lineOf(guard.start)} tests it together with each of the loop's conditions.`,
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
      ...(again && { ground: `Line ${source.lineOf(again.start)} answers through \`${callback.name}\` again.` }),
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
      ...((isAsync || isAwaitedElsewhere) && { ground: `${code(source, node.callee)} answers a promise.` }),
      edits: [source.insert(node.start, 'await ')],
    },
  ];
}

const SYNCHRONOUS =
  /^(require|set|get|has|add|push|pop|shift|delete|find|map|filter|slice|join|split|trim|now|log|keys|entries|values|assign|is[A-Z]\w*|to[A-Z]\w*|\w+Sync)$/;
