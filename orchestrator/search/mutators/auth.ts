import { code } from '../mutator.ts';
import type { Mutation } from '../mutator.ts';
import { descendantsOf, nameOf } from '../../languages/javascript/syntax/nodes.ts';
import type { Node, Source } from '../../languages/javascript/syntax/source.ts';
import { otherUnit } from '../risks/values.ts';

const EXPIRY = /^(exp|expires(At|On)?|expiry|expiration|validUntil|expires_at)$/;
const CREDENTIAL = /token|session|credential|ticket|cached|entry/i;

/** A held credential is returned whenever there is one. The expiry's name and the clock are the file's own. */
export function checkExpiry(node: Node, source: Source): Mutation[] {
  if (node.type !== 'IfStatement' || !/^(Identifier|MemberExpression)$/.test(node.test.type)) return [];
  const held = source.of(node.test);
  const returnsIt = descendantsOf(node.consequent, true).some(
    (exit) => exit.type === 'ReturnStatement' && source.of(exit).includes(held),
  );
  if (!returnsIt || !CREDENTIAL.test(held)) return [];
  const fields = new Set(
    source
      .all('Identifier')
      .map(({ name }) => name)
      .filter((name) => EXPIRY.test(name)),
  );
  const clock = source.all('CallExpression').find((call) => /^(now|clock)$/.test(nameOf(call) ?? ''));
  return [...fields.add('expiresAt')].map((field) => ({
    claim: `\`${held}\` is reused without a look at its expiry`,
    change: `Reuse \`${held}\` only before its \`${field}\``,
    edits: [source.insert(node.test.end, ` && ${clock ? source.of(clock) : 'Date.now()'} < ${held}.${field}`)],
  }));
}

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
