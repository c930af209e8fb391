import { code } from '../mutator.ts';
import type { Surroundings } from '../mutator.ts';
import { isCall } from '../../languages/javascript/syntax/codebase.ts';
import type { Call, Codebase, Placed } from '../../languages/javascript/syntax/codebase.ts';
import {
  ancestorsOf,
  contains,
  descendantsOf,
  functionOf,
  nameOf,
  rootOf,
} from '../../languages/javascript/syntax/nodes.ts';
import type { FunctionNode } from '../../languages/javascript/syntax/nodes.ts';
import { variableOf } from '../../languages/javascript/syntax/scopes.ts';
import type { Node, Source } from '../../languages/javascript/syntax/source.ts';

/** Code and where it stands, as a sentence quotes it. */
export const quoted = ({ source, node }: Placed): string =>
  `${code(source, node)} at ${source.file}:${source.lineOf(node.start)}`;

export const within = (nodes: Node[], sameFunction = false): Node[] =>
  nodes.flatMap((node) => descendantsOf(node, sameFunction));

/** The outermost pieces of a node's function that stand wholly on one side of it. */
export function beside(node: Node, side: 'before' | 'after'): Node[] {
  const isBeside = (other: Node | null | undefined) =>
    !!other && (side === 'before' ? other.end <= node.start : other.start >= node.end);
  const body = functionOf(node)?.body ?? ancestorsOf(node).at(-1) ?? node;
  return descendantsOf(body, true).filter((other) => isBeside(other) && !isBeside(other.parent));
}

/** The first call that `isWanted`, in this code or in any function that it may reach by name. */
export function reachedCall(
  { source, nodes }: { source: Source; nodes: Node[] },
  codebase: Codebase,
  isWanted: (call: Placed<Call>) => boolean,
): Placed<Call> | undefined {
  const callsIn = (where: Source, list: Node[]) =>
    within(list).flatMap((node) => (isCall(node) ? { source: where, node } : []));
  const [calls, seen] = [callsIn(source, nodes), new Set<Node>()];
  for (const call of calls) {
    if (isWanted(call)) return call;
    for (const callee of codebase.named(nameOf(call.node))) {
      if (!seen.has(callee.node)) calls.push(...callsIn(callee.source, [callee.node]));
      seen.add(callee.node);
    }
  }
  return undefined;
}

/** The function and the position of the parameter that a value comes from. */
export function parameterOf(value: Node, source: Source): { fn: FunctionNode; position: number } | null {
  const variable = variableOf(rootOf(value), source);
  const fn = variable?.kind === 'parameter' ? functionOf(variable.declaration) : undefined;
  if (!variable || !fn) return null;
  return { fn, position: fn.params.findIndex((parameter) => contains(parameter, variable.declaration)) };
}

/** The calls of a function that neither the repro nor a passing test makes. */
export const unrunCallers = (fn: Placed<FunctionNode>, { codebase, isRun }: Surroundings): Placed<Call>[] =>
  codebase.callersOf(fn).filter(({ node }) => !isRun(node));
