// Python code as a tree of plain objects.
import { parser } from '@lezer/python';
import type { Span } from '../../scenarios.ts';

export interface Node extends Span {
  type: string;
  text: string;
  parent?: Node;
  children: Node[];
}

export interface Tree {
  root: Node;
  /** Outer nodes come first. */
  nodes: Node[];
  /** The parser reads on after what it does not understand. */
  hasErrors: boolean;
}

export function parse(text: string): Tree {
  const root: Node = { type: 'Script', text, start: 0, end: text.length, children: [] };
  const tree: Tree = { root, nodes: [], hasErrors: false };
  let parent = root;
  parser.parse(`${text}\n`).iterate({
    enter({ type, from, to }) {
      tree.hasErrors ||= type.isError;
      if (type.isError || type.name === 'Comment') return false;
      if (type.isTop) return true;
      // A block takes the line breaks after it along.
      const own = text.slice(from, to).trimEnd();
      const node = { type: type.name, text: own, start: from, end: from + own.length, parent, children: [] };
      parent.children.push(node);
      tree.nodes.push(node);
      parent = node;
      return true;
    },
    leave() {
      parent = parent.parent ?? root;
    },
  });
  return tree;
}

export const descendantsOf = (node: Node): Node[] => [node, ...node.children.flatMap(descendantsOf)];

export const ancestorsOf = ({ parent }: Node): Node[] => (parent ? [parent, ...ancestorsOf(parent)] : []);

export const childOf = (node: Node | undefined, type: string): Node | undefined =>
  node?.children.find((child) => child.type === type);

export const statementsOf = (block: Node | undefined): Node[] =>
  block?.children.filter(({ type }) => /(Statement|Definition|StatementGroup)$/.test(type)) ?? [];

/** The function or class that a statement defines, under any decorators. */
export const definitionIn = (node: Node): Node | undefined =>
  [node, ...node.children].find(({ type }) => /^(Function|Class)Definition$/.test(type));

/** Of a variable, a field, a definition, or what a call calls. */
export function nameOf(node: Node | undefined): string {
  if (node?.type === 'CallExpression') return nameOf(node.children[0]);
  if (node?.type === 'VariableName') return node.text;
  return childOf(node, node?.type === 'MemberExpression' ? 'PropertyName' : 'VariableName')?.text ?? '';
}

/** The start of `a.b().c`. */
export const rootOf = (node: Node): Node =>
  /^(Call|Member)Expression$/.test(node.type) && node.children[0] ? rootOf(node.children[0]) : node;

/** The nodes between the commas in a pair of brackets. */
export function partsOf({ children }: Node): Node[][] {
  const parts: Node[][] = [[]];
  for (const child of children.slice(1, -1))
    if (child.type === ',') parts.push([]);
    else parts.at(-1)?.push(child);
  return parts.filter((part) => part.length > 0);
}

export const nextOf = (node: Node, step = 1): Node | undefined =>
  node.parent?.children[node.parent.children.indexOf(node) + step];

/** The names that a statement, a function's parameters or a comprehension binds. */
export function declaredBy(node: Node): string[] {
  const { type, children } = node;
  const variables = (some: Node[]): string[] =>
    some.flatMap((one) =>
      one.type === 'VariableName'
        ? one.text
        : /^(Tuple|Array)Expression$/.test(one.type)
          ? variables(one.children)
          : [],
    );
  const at = (wanted: string) => children.findIndex((child) => child.type === wanted);
  if (type === 'AssignStatement') return variables(children.slice(0, children.findLastIndex(isAssignment)));
  if (type === 'ParamList') return variables(children.filter((child) => !isAssignment(nextOf(child, -1))));
  if (at('for') >= 0) return variables(children.slice(at('for'), at('in')));
  if (type === 'ImportStatement')
    return children
      .slice(at('import') + 1)
      .map(({ text }) => text)
      .join(' ')
      .split(',')
      .flatMap((one) => (/ as (\w+)/.exec(one) ?? /(\w+)/.exec(one))?.[1] ?? []);
  if (/^(With|Try)Statement$/.test(type))
    return variables(children.filter((child) => nextOf(child, -1)?.type === 'as'));
  const definition = /Definition$|^DecoratedStatement$/.test(type) ? definitionIn(node) : undefined;
  return definition ? [nameOf(definition)] : [];
}

export const isAssignment = (node: Node | undefined): boolean => node?.type === 'AssignOp';

/** Whether it names a variable, and not a named argument or a module. */
export const isVariable = (node: Node): boolean =>
  node.type === 'VariableName' &&
  node.parent?.type !== 'ImportStatement' &&
  nextOf(node, -1)?.type !== '.' &&
  !(node.parent?.type === 'ArgList' && isAssignment(nextOf(node)));
