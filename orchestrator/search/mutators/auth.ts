import { nameOf } from '../../languages/javascript/syntax/nodes.ts';
import type { Node, Source } from '../../languages/javascript/syntax/source.ts';
import { code } from '../mutator.ts';
import type { Mutation } from '../mutator.ts';
import { otherUnit } from '../risks/values.ts';

/** A JWT's `exp` counts seconds, and `Date.now()` milliseconds. */
export function secondsToMilliseconds(node: Node, source: Source): Mutation[] {
  if (node.type !== 'BinaryExpression' || !/^([<>]=?|\+)$/.test(node.operator) || !/\bnow\(\)/.test(source.of(node)))
    return [];
  return [node.left, node.right]
    .filter(
      (side) =>
        side.type !== 'CallExpression' && /^(exp|nbf|iat|expires_?[iI]n|\w*[sS]econds)$/.test(nameOf(side) ?? ''),
    )
    .map((side) => ({
      claim: `${code(source, node)} mixes seconds with milliseconds`,
      change: `Turn ${code(source, side)} into milliseconds`,
      rationale: `${code(source, side)} is the name of a count of seconds.`,
      risk: otherUnit(side),
      edits: [source.insert(side.end, ' * 1000')],
    }));
}
