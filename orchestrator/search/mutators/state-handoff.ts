import { receiverOf } from '../../languages/javascript/syntax/growth.ts';
import { code } from '../mutator.ts';
import type { Mutation } from '../mutator.ts';
import { descendantsOf, functionOf, nameOf, statementOf, targetOf } from '../../languages/javascript/syntax/nodes.ts';
import { fitsAt } from '../../languages/javascript/syntax/scopes.ts';
import type { Node, Source } from '../../languages/javascript/syntax/source.ts';
import { memoizeWeak } from '../../util/memoize.ts';
import { hiddenChange, lostEntries } from '../risks/state.ts';

/** A call that changes its subject in place is used for its result, on a value that others hold too. */
export function copyBeforeChange(node: Node, source: Source): Mutation[] {
  if (node.type !== 'CallExpression' || node.parent?.type === 'ExpressionStatement') return [];
  const merges = source.of(node.callee) === 'Object.assign';
  const reorders =
    node.callee.type === 'MemberExpression' && /^(sort|reverse)$/.test(nameOf(node) ?? '') ? node.callee.object : null;
  const shared = merges ? node.arguments[0] : reorders;
  if (shared?.type !== 'Identifier' && shared?.type !== 'MemberExpression') return [];
  return [
    {
      claim: `${code(source, node)} changes ${code(source, shared)} in place, and the change reaches its next user`,
      change: `Work on a copy of ${code(source, shared)}`,
      rationale: `The result of ${code(source, node)} is used as if it were a copy.`,
      risk: hiddenChange(shared, source),
      edits: [merges ? source.insert(shared.start, '{}, ') : source.insert(shared.end, '.slice()')],
    },
  ];
}

/** One function remembers what it computed from a store, and another changes that store and leaves the memory standing. */
export function invalidateCache(node: Node, source: Source): Mutation[] {
  const [store, fn, statement] = [changedStore(node), functionOf(node), statementOf(node)];
  if (!store || !fn || !statement || statement.type === 'ReturnStatement') return [];
  return cachesIn(source)
    .filter(({ cache, filler }) => filler !== fn && fitsAt(cache, node, source))
    .filter(({ cache, filler }) => names(filler, store, source) && !names(fn, cache, source))
    .map(({ cache, filler }) => ({
      claim: `${code(source, node)} leaves what ${code(source, cache)} holds stale`,
      change: `Empty ${code(source, cache)} after ${code(source, node)}`,
      rationale: `${code(source, cache)} is filled from ${code(source, store)} at line ${source.lineOf(filler.start)}.`,
      risk: lostEntries(cache, filler, source),
      edits: [source.insert(statement.end, `${source.breakBefore(statement)}${source.of(cache)}.clear();`)],
      alsoCites: [cache],
    }));
}

function changedStore(node: Node): Node | null {
  const target = targetOf(node);
  if (target) return target.type === 'MemberExpression' && target.computed ? target.object : target;
  return receiverOf(node, /^(set|add|push|splice|delete|remove|update|insert|save|put|write)/);
}

const names = (scope: Node, wanted: Node, source: Source): boolean =>
  descendantsOf(scope).some((inner) => inner.type === wanted.type && source.of(inner) === source.of(wanted));

/** The maps in which one function both looks a key up and sets it. */
const cachesIn = memoizeWeak((source: Source): { cache: Node; filler: Node }[] =>
  source.all('CallExpression').flatMap((call) => {
    const [cache, filler] = [receiverOf(call, /^set$/), functionOf(call)];
    const isMemory = cache && /cache|memo/i.test(source.of(cache));
    return isMemory && filler && source.of(filler).includes(`${source.of(cache)}.get(`) ? { cache, filler } : [];
  }),
);
