import { changedBy } from '../languages/javascript/syntax/effects.ts';
import { descendantsOf, statementsOf } from '../languages/javascript/syntax/nodes.ts';
import type { Node, NodeOf, Source } from '../languages/javascript/syntax/source.ts';

/** A guard that leaves the function, and the first later statement that changes what it read. */
export interface Guarded {
  guard: NodeOf<'IfStatement'>;
  between: Node[];
  act: Node;
  /** All that the guard reads and later statements change. */
  changed: Node[];
}

export function checkThenAct(guard: Node, source: Source): Guarded | null {
  const block = statementsOf(guard.parent);
  if (guard.type !== 'IfStatement' || guard.alternate || !block) return null;
  const exit = statementsOf(guard.consequent)?.at(-1) ?? guard.consequent;
  if (exit.type !== 'ThrowStatement' && exit.type !== 'ReturnStatement') return null;

  const read = new Set(descendantsOf(guard.test).map(source.of));
  const changesOf = (statement: Node) =>
    descendantsOf(statement, true)
      .flatMap((node) => changedBy(node, source) ?? [])
      .filter((target) => read.has(source.of(target)));
  const later = block.slice(block.indexOf(guard) + 1);
  const act = later.find((statement) => changesOf(statement).length > 0);
  return act ? { guard, between: later.slice(0, later.indexOf(act)), act, changed: later.flatMap(changesOf) } : null;
}

export const hasAwait = (node: Node): boolean =>
  descendantsOf(node, true).some(({ type }) => type === 'AwaitExpression');
