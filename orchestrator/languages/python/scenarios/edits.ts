// The ways to vary and to shorten a scenario that only Python has.
import type { Replacement, Span } from '../../scenarios.ts';
import { ancestorsOf, childOf, isVariable, nameOf, partsOf, statementsOf } from './tree.ts';
import type { Node, Tree } from './tree.ts';

export const isSee = (node: Node | undefined): boolean =>
  node?.type === 'CallExpression' && node.children[0]?.text === 'see';

const to = ({ start, end }: Span, text: string): Replacement => ({ start, end, text });

export function twistsOf({ nodes }: Tree): Replacement[][] {
  return nodes.flatMap((node): Replacement[][] => {
    // A callback fails.
    const first = statementsOf(childOf(node, 'Body'))[0];
    if (node.type === 'FunctionDefinition' && first && !nameOf(node).startsWith('__'))
      return ['ValueError', 'RuntimeError'].map((error) => [
        to({ ...first, end: node.end }, `raise ${error}('failed')`),
      ]);
    // The scenario looks at what a step answers, and goes on if it fails.
    const [value] = node.children;
    if (node.type === 'ExpressionStatement' && /^(Call|Await)Expression$/.test(value?.type ?? '') && !isSee(value))
      return [[to(node, `see(${node.text})`)]];
    // It looks at all of a result, or at a variable again in the end.
    if (node.type === 'AssignStatement' && !node.parent?.parent && value?.type === 'VariableName') {
      const end = node.parent?.end ?? 0;
      return [[to({ start: end, end }, `\nsee(${value.text})`)]];
    }
    return [];
  });
}

export function shorteningsOf({ nodes, root }: Tree): Replacement[][] {
  return nodes.flatMap((node): Replacement[][] => {
    const [first, second] = node.children;
    if (node.type === 'CallExpression' && second) {
      const [[only] = [], more] = partsOf(second);
      if (isSee(node)) return node.parent?.type === 'ExpressionStatement' ? [[to(node, second.text.slice(1, -1))]] : [];
      // A call around another, or one in a chain.
      const inner = [more ? undefined : only, first?.type === 'MemberExpression' ? first.children[0] : undefined];
      return inner.flatMap((one) => (one?.type === 'CallExpression' ? [[to(node, one.text)]] : []));
    }
    if (/^(For|With|If)Statement$/.test(node.type)) {
      const body = childOf(node, 'Body');
      return body ? [[to(node, body.text.slice(1).trim().replaceAll('\n    ', '\n'))]] : [];
    }
    // A variable that is used once is put in its place.
    const value = node.children[2];
    if (node.type !== 'AssignStatement' || first?.type !== 'VariableName' || node.children.length !== 3 || !value)
      return [];
    const end = node.end + (/^\s*/.exec(root.text.slice(node.end))?.[0].length ?? 0);
    const without = to({ start: node.start, end }, '');
    const [use, another] = nodes.filter((one) => one !== first && isVariable(one) && one.text === first.text);
    // One that is set again may not need this value at all.
    if (!use || another || use.start < node.end || ancestorsOf(use).some(({ type }) => type === 'FormatString'))
      return [[without]];
    const isLoose = /^(Binary|Unary|Conditional|Lambda|Await)/.test(value.type) && use.parent?.type !== 'ArgList';
    return [[without, to(use, isLoose ? `(${value.text})` : value.text)]];
  });
}
