import { analyze } from 'eslint-scope';
import { visitorKeys } from 'oxc-parser';
import { memoizeWeak } from '../../../util/memoize.ts';
import { ancestorsOf, descendantsOf, isVariable } from './nodes.ts';
import type { Node, Source } from './source.ts';

export interface Variable {
  name: string;
  /** The identifier that declares it. */
  declaration: Node;
  kind: 'parameter' | 'value' | 'other';
  reads: Node[];
  writes: Node[];
}

/** The variables that code at `node` can name, innermost first. */
export function variablesAt(node: Node, source: Source): Variable[] {
  const visible = [node, ...ancestorsOf(node)].flatMap((block) => scopesOf(source).get(block) ?? []);
  return visible.filter((variable) => visible.find(({ name }) => name === variable.name) === variable);
}

export function variableOf(node: Node, source: Source): Variable | undefined {
  if (!isVariable(node)) return undefined;
  return ancestorsOf(node)
    .flatMap((block) => scopesOf(source).get(block) ?? [])
    .find(({ name }) => name === node.name);
}

/** Whether `borrowed` could stand at `place`: each variable that it names has been declared there. */
export function fitsAt(borrowed: Node, place: Node, source: Source): boolean {
  const visible = variablesAt(place, source).filter(
    ({ kind, declaration }) => kind !== 'value' || declaration.start < place.start,
  );
  return descendantsOf(borrowed)
    .filter(isVariable)
    .every(({ name }) => name in globalThis || visible.some((variable) => variable.name === name));
}

const scopesOf = memoizeWeak((source: Source): Map<Node, Variable[]> => {
  for (const node of source.nodes) node.range = [node.start, node.end];
  const { scopes } = analyze(source.program as Parameters<typeof analyze>[0], {
    ecmaVersion: 2026,
    sourceType: source.isModule ? 'module' : 'commonjs',
    ignoreEval: true,
    childVisitorKeys: visitorKeys,
  });
  const byBlock = new Map<Node, Variable[]>();
  for (const { block, variables } of scopes) {
    const own = variables.flatMap(({ name, defs: [definition], references }): Variable[] => {
      if (!definition) return [];
      const kind = definition.type === 'Parameter' ? 'parameter' : definition.type === 'Variable' ? 'value' : 'other';
      const [reads = [], writes = []] = [
        references.filter((reference) => reference.isRead()),
        references.filter((reference) => reference.isWrite()),
      ].map((list) => list.map(({ identifier }) => identifier as Node));
      return [{ name, declaration: definition.name as Node, kind, reads, writes }];
    });
    byBlock.set(block as Node, [...own, ...(byBlock.get(block as Node) ?? [])]);
  }
  return byBlock;
});
