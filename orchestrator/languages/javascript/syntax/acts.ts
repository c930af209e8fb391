import { isCall } from './codebase.ts';
import type { Call } from './codebase.ts';
import { changedBy, isQuiet } from './effects.ts';
import { HOOKS, Wrapper } from './instrument.ts';
import { functionOf, isFunction, nameOf, rootOf } from './nodes.ts';
import { variableOf } from './scopes.ts';
import type { Node, Source } from './source.ts';

interface Acts {
  /** Whether a call stays in the project's own code, which is watched in its turn. */
  isInner: (call: Call, source: Source) => boolean;
  /** The number that an act of this name is recorded under, the same in every version of the code. */
  siteOf: (text: string) => number;
  /** State whose changes count as acts too, as the code writes it. */
  changes?: Set<string>;
  /** A function whose results count as acts too. */
  results?: Node;
}

/** The file, rewritten to record each call that leaves the project's code, with its arguments. */
export function withActs(source: Source, { isInner, siteOf, changes, results }: Acts): string {
  const wrapper = new Wrapper(source);
  const recorder = (label: string) => `(${HOOKS}?.__rxAct??((_,all)=>all))(${siteOf(label)},[`;
  for (const node of source.nodes) {
    const isResult =
      node.parent?.type === 'ReturnStatement' ||
      (isFunction(node.parent) && node.parent.body === node && node.type !== 'BlockStatement');
    if (results && isResult && functionOf(node) === results) wrapper.wrap(node, `${recorder('return ')}(`, ')])[0]');
    const changed = changedBy(node, source);
    if (changed && !changes?.has(source.of(changed)) && !isLogged(node, changed, source)) continue;
    if (node.type === 'AssignmentExpression') wrapper.wrap(node.right, `${recorder(labelOf(node.left))}(`, ')])[0]');
    if (!isCall(node) || node.type === 'NewExpression' || node.callee.type === 'Super' || nameOf(node) === 'eval')
      continue;
    if (!changed && (isFunction(rootOf(node)) || isQuiet({ source, node }) || isInner(node, source))) continue;
    const start = source.text.indexOf('(', (node.typeArguments ?? node.callee).end) + 1;
    const opening = `...${recorder(labelOf(node.callee))}`;
    if (node.arguments.length === 0) wrapper.wrap({ start, end: start }, `${opening}])`, '');
    else wrapper.wrap({ start, end: node.end - 1 }, opening, '])');
  }
  return wrapper.finish();
}

/** A callee's or a target's name, without the code in it that an edit may have changed. */
function labelOf(node: Node): string {
  if (node.type === 'MemberExpression')
    return labelOf(node.object) + (node.computed ? '[…]' : `.${node.property.name}`);
  if (isCall(node)) return `${labelOf(node.callee)}(…)`;
  return node.type === 'ThisExpression' ? 'this' : (nameOf(node) ?? '…');
}

/** An entry in a list that outlasts the call, such as an outbox, is how code acts in memory. */
function isLogged(node: Node, list: Node, source: Source): boolean {
  const variable = variableOf(rootOf(list), source);
  const isLocal = variable?.kind === 'value' && functionOf(variable.declaration) === functionOf(node);
  return nameOf(node) === 'push' && !isLocal;
}
