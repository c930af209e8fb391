// The functions that a change is about.
import type { Lines } from '../../scenarios.ts';
import { isFunction, isVariable, nameOf, statementOf, targetOf } from '../syntax/nodes.ts';
import type { Node, Source } from '../syntax/source.ts';
import { declaredBy } from './test-file.ts';

interface Touched {
  /** The nodes whose nearest function holds a changed line, or reads a changed constant. */
  nodes: Node[];
  /** For each statement that is changed, or reads a changed constant, the changed line. */
  changedAt: Map<Node, number>;
  isChanged: (node: Node) => boolean;
}

export function touchedIn(source: Source, lines: Lines[]): Touched {
  const changed = new Set(lines.flatMap(({ from, to }) => Array.from({ length: to - from }, (_, at) => from + at)));
  const isChanged = (node: Node) => changed.has(source.lineOf(node.start));
  const owners = new Map<Node, Node | undefined>();
  for (const node of source.nodes)
    if (node.parent) owners.set(node, isFunction(node.parent) ? node.parent : owners.get(node.parent));

  const changedAt = new Map<Node, number>();
  const constants = new Map<string, number>();
  for (const node of source.nodes.filter(isChanged)) {
    const [statement, line] = [statementOf(node), source.lineOf(node.start)];
    if (!statement || changedAt.has(statement)) continue;
    changedAt.set(statement, line);
    const owner = owners.get(statement);
    const runsOnce = !owner || (owner.parent?.type === 'CallExpression' && !owners.get(owner));
    const target = statement.type === 'ExpressionStatement' ? nameOf(targetOf(statement.expression)) : null;
    const isData = owners.get(node) === owner && !isFunction(statement) && statement.type !== 'ClassDeclaration';
    if (runsOnce && isData)
      for (const name of [...declaredBy(statement), target ?? []].flat()) constants.set(name, line);
  }
  const readers = source.nodes.filter((node) => isVariable(node) && constants.has(node.name) && owners.get(node));
  for (const node of readers) {
    const statement = statementOf(node);
    if (statement && !changedAt.has(statement)) changedAt.set(statement, constants.get(nameOf(node) ?? '') ?? 0);
  }

  // Where lines were only taken out, the function around the gap is touched.
  const gaps = lines.filter(({ from, to }) => from === to).map(({ from }) => source.startOf(from));
  const around = gaps.map((at) =>
    source.nodes.findLast((node) => isFunction(node) && node.start < at && at < node.end),
  );
  const functions = new Set([
    ...[...source.nodes.filter(isChanged), ...readers].map((node) => owners.get(node)),
    ...around,
  ]);
  // A callback is part of the function that it stands in.
  for (const fn of functions)
    if (fn?.parent?.type === 'CallExpression' && owners.get(owners.get(fn) ?? fn)?.parent?.type !== 'CallExpression')
      functions.add(owners.get(fn));
  functions.delete(undefined);
  return { nodes: source.nodes.filter((node) => functions.has(owners.get(node))), changedAt, isChanged };
}
