// Ways to shorten a scenario that only JavaScript has.
import type { Replacement } from '../../scenarios.ts';
import { isFunction, isVariable, nameOf } from '../syntax/nodes.ts';
import type { Node, NodeOf, Source } from '../syntax/source.ts';

export const isSee = (node: Node | null | undefined): node is NodeOf<'CallExpression'> =>
  node?.type === 'CallExpression' && node.callee.type === 'Identifier' && node.callee.name === 'see';

/** A call of `see` with its `await`, and the expression that it looks at. */
export function seesIn(source: Source): { whole: Node; looked: Node }[] {
  return source.nodes.filter(isSee).flatMap((call) => {
    const [read] = call.arguments;
    const whole = call.parent?.type === 'AwaitExpression' && isFunction(read) && read.async ? call.parent : call;
    return isFunction(read) && read.body ? { whole, looked: read.body } : [];
  });
}

export function shorteningsOf(source: Source): Replacement[][] {
  const to = (node: Node, other: Node) => [source.replace(node, source.of(other))];
  const sees = seesIn(source).flatMap(({ whole, looked }) => [
    to(whole, looked),
    ...(looked.type === 'ArrayExpression' ? looked.elements.flatMap((one) => (one ? [to(looked, one)] : [])) : []),
  ]);
  const others = source.nodes.flatMap((node): Replacement[][] => {
    // A call in a chain.
    if (
      node.type === 'CallExpression' &&
      node.callee.type === 'MemberExpression' &&
      node.callee.object.type === 'CallExpression'
    )
      return node.parent?.type === 'MemberExpression' || !isSee(node.parent?.parent)
        ? [to(node, node.callee.object)]
        : [];
    if (node.type === 'BlockStatement' && node.parent?.type === 'Program')
      return [[source.replace(node, source.of(node).slice(1, -1).trim())]];
    if (node.type === 'ForStatement' || node.type === 'ForOfStatement') return [to(node, node.body)];
    if (node.type !== 'VariableDeclaration' || node.declarations.length > 1) return [];
    const [{ id, init } = { id: null, init: null }] = node.declarations;
    const uses = source.nodes.filter((one) => isVariable(one) && one !== id && one.name === nameOf(id));
    const [use] = uses;
    if (!init || !use || uses.length > 1 || isFunction(init) || source.of(init).includes('await ')) return [];
    const isShorthand = use.parent?.type === 'Property' && use.parent.shorthand;
    const value =
      /^(Object|Binary|Logical|Conditional)/.test(init.type) &&
      !/^(Call|New|Array|Property)/.test(use.parent?.type ?? '')
        ? `(${source.of(init)})`
        : source.of(init);
    const end = node.end + (/^\s*/.exec(source.text.slice(node.end))?.[0].length ?? 0);
    return [
      [
        source.replace({ start: node.start, end }, ''),
        source.replace(use, isShorthand ? `${nameOf(use)}: ${value}` : value),
      ],
    ];
  });
  return [...sees, ...others];
}
