import type { Citation } from '../contracts/theory.ts';
import type { Coverage } from './spectrum/coverage.ts';
import { executedNodes } from './spectrum/executed.ts';
import { Codebase, isCall } from '../languages/javascript/syntax/codebase.ts';
import type { Placed } from '../languages/javascript/syntax/codebase.ts';
import { descendantsOf, functionOf, nameOf, storedName, testOf } from '../languages/javascript/syntax/nodes.ts';
import { variableOf } from '../languages/javascript/syntax/scopes.ts';
import type { Node } from '../languages/javascript/syntax/source.ts';

const MOST_STEPS = 3;
const FADING = 0.7;

export interface Origin extends Citation {
  /** From 0 to 1: nearer is more, and a value with many sources says less of each. */
  strength: number;
  /** The line whose value this one feeds. */
  of: Citation;
}

/** Follows the values used on these lines back to the executed code that made them. */
export function sliceBackwards(coverage: Coverage, lines: Citation[]): Origin[] {
  const executed = executedNodes(coverage);
  const ran = new Set(executed.map(({ node }) => node));
  const codebase = new Codebase(coverage.sources);
  const stores = executed.filter(({ node }) => storedName(node) !== null);

  /** Where the value of one name or call comes from. */
  const originsOf = ({ source, node }: Placed): Placed[] => {
    if (isCall(node))
      return codebase.calleesOf({ source, node }).flatMap((callee) =>
        descendantsOf(callee.node, true)
          .filter(({ type }) => type === 'ReturnStatement')
          .map((exit) => ({ source: callee.source, node: exit })),
      );
    if (node.type === 'MemberExpression') return stores.filter((store) => storedName(store.node) === nameOf(node));
    const variable = variableOf(node, source);
    const writes = (variable?.writes ?? []).flatMap(({ parent }) => (parent ? { source, node: parent } : []));
    const fn = variable?.kind === 'parameter' ? functionOf(variable.declaration) : undefined;
    if (!fn || !variable) return writes;
    const position = fn.params.findIndex(({ end }) => variable.declaration.end <= end);
    const given = codebase.callersOf({ source, node: fn }).flatMap((call) => {
      const argument = call.node.arguments[position];
      return { source: call.source, node: argument ?? call.node.callee };
    });
    return [...writes, ...given];
  };

  const found = new Map<Node, Origin>();
  const follow = ({ source, node }: Placed, strength: number, of: Citation, step: number): void => {
    for (const part of descendantsOf(testOf(node) ?? node, true).filter((inner) => ran.has(inner))) {
      const origins = originsOf({ source, node: part }).filter((origin) => ran.has(origin.node));
      const share = strength / Math.sqrt(origins.length);
      for (const origin of origins) {
        if (origin.node === node || share <= (found.get(origin.node)?.strength ?? 0)) continue;
        found.set(origin.node, { ...origin.source.cite(origin.source.lineOf(origin.node.start)), strength: share, of });
        if (step < MOST_STEPS) follow(origin, share * FADING, of, step + 1);
      }
    }
  };
  for (const of of lines) {
    const onLine = executed.filter(
      ({ source, node }) => source.file === of.file && source.lineOf(node.start) === of.line,
    );
    const outermost = onLine.find(({ node }) => node.type !== 'BlockStatement');
    if (outermost) follow(outermost, 1, of, 1);
  }
  return [...found.values()].filter(({ file, line, of }) => file !== of.file || line !== of.line);
}
