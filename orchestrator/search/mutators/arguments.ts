import { code } from '../mutator.ts';
import type { Mutation } from '../mutator.ts';
import { isCall, parameterNames } from '../../languages/javascript/syntax/codebase.ts';
import type { Codebase } from '../../languages/javascript/syntax/codebase.ts';
import { functionOf, isFunction, nameOf } from '../../languages/javascript/syntax/nodes.ts';
import { fitsAt, variablesAt } from '../../languages/javascript/syntax/scopes.ts';
import type { Node, Source } from '../../languages/javascript/syntax/source.ts';
import { otherCallers, otherSenders } from '../risks/values.ts';

/** A call leaves out an argument that its callee takes under a name the caller holds, or that a like call passes. */
export function passArgument(node: Node, source: Source, codebase: Codebase): Mutation[] {
  if (!isCall(node) || node.arguments.some(({ type }) => type === 'SpreadElement')) return [];
  const [position, last, callee] = [node.arguments.length, node.arguments.at(-1), code(source, node.callee)];
  if (!last && !source.of(node).endsWith(')')) return [];
  const held = variablesAt(node, source)
    .filter(({ kind, declaration }) => kind !== 'other' && functionOf(declaration) && declaration.start < node.start)
    .map(({ name }) => name);
  const rationales = new Map<string, string>();
  for (const other of codebase.callsLike({ source, node })) {
    const extra = other.arguments[position];
    if (extra && /^(Identifier|MemberExpression)$/.test(extra.type) && fitsAt(extra, node, source))
      rationales.set(source.of(extra), `The call of ${callee} at line ${source.lineOf(other.start)} passes it.`);
  }
  for (const { node: fn } of codebase.calleesOf({ source, node })) {
    const wanted = parameterNames(fn)[position];
    if (wanted && held.includes(wanted))
      rationales.set(wanted, `${callee} takes \`${wanted}\`, and the caller holds one.`);
  }
  return [...rationales]
    .filter(([wanted]) => !node.arguments.some((argument) => source.of(argument) === wanted))
    .map(([wanted, rationale]) => ({
      claim: `${code(source, node)} does not hand on \`${wanted}\``,
      change: `Pass \`${wanted}\` to \`${nameOf(node)}\``,
      rationale,
      risk: otherSenders(node, wanted, source),
      edits: [last ? source.insert(last.end, `, ${wanted}`) : source.insert(node.end - 1, wanted)],
    }));
}

/** Two arguments each bear the name of the other's parameter. */
export function swapArguments(node: Node, source: Source, codebase: Codebase): Mutation[] {
  if (!isCall(node)) return [];
  const parameters = parameterNames(codebase.calleesOf({ source, node })[0]?.node);
  return node.arguments.flatMap((first, index) => {
    const place = nameOf(first) === null ? -1 : parameters.indexOf(nameOf(first));
    const second = place > index ? node.arguments[place] : undefined;
    if (!second || nameOf(second) !== parameters[index]) return [];
    return {
      claim: `${code(source, node)} passes two arguments in each other's place`,
      change: `Swap ${code(source, first)} and ${code(source, second)}`,
      rationale: `${code(source, node.callee)} names its parameters in the other order.`,
      risk: otherCallers(node, source),
      edits: [source.replace(first, source.of(second)), source.replace(second, source.of(first))],
    };
  });
}

export function dropArgument(node: Node, source: Source): Mutation[] {
  if (!isCall(node) || !functionOf(node)) return [];
  return node.arguments.flatMap((argument, index) => {
    const before = node.arguments[index - 1];
    if (!before || isFunction(argument)) return [];
    return {
      claim: `The argument ${code(source, argument)} of ${code(source, node.callee)} decides the failure`,
      change: `Leave ${code(source, argument)} out of ${code(source, node)}`,
      edits: [source.replace({ start: before.end, end: argument.end }, '')],
    };
  });
}
