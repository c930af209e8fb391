import { isCall } from '../../languages/javascript/syntax/codebase.ts';
import { contains, functionOf, isFunction, targetOf } from '../../languages/javascript/syntax/nodes.ts';
import { fitsAt, variableOf, variablesAt } from '../../languages/javascript/syntax/scopes.ts';
import type { Variable } from '../../languages/javascript/syntax/scopes.ts';
import type { Node, Source } from '../../languages/javascript/syntax/source.ts';
import { wordsOf } from '../../text/words.ts';
import { memoizeWeak } from '../../util/memoize.ts';
import { code } from '../mutator.ts';
import type { Mutation } from '../mutator.ts';
import { otherCallers } from '../risks/values.ts';

const MOST_A_PLACE = 3;

/** A variable stands where one like it was meant: one made from it, one of a like name, or one that nothing reads. */
export function otherVariable(node: Node, source: Source): Mutation[] {
  const [own, fn, { parent }] = [variableOf(node, source), functionOf(node), node];
  if (!own?.reads.includes(node) || own.kind === 'other' || !fn || !parent) return [];
  if (targetOf(parent) === node || (parent.type === 'Property' && parent.shorthand)) return [];
  const others = variablesAt(node, source).filter(
    (other) =>
      other !== own &&
      other.kind !== 'other' &&
      contains(fn, other.declaration) &&
      (other.kind === 'parameter' || (other.declaration.parent?.end ?? 0) <= node.start),
  );
  return others
    .filter(
      (other) => isMadeFrom(other, own) || isMadeFrom(own, other) || shareWord(own.name, other.name) || isUnread(other),
    )
    .slice(0, MOST_A_PLACE)
    .map((other) => {
      const rationale = isUnread(other) && `\`${other.name}\` is worked out, and nothing reads it.`;
      return {
        claim: `${code(source, parent)} uses \`${own.name}\` where \`${other.name}\` is meant`,
        change: `Use \`${other.name}\` for \`${own.name}\` in ${code(source, parent)}`,
        ...(rationale && { rationale, risk: otherCallers(node, source) }),
        edits: [source.replace(node, other.name)],
      };
    });
}

const isUnread = ({ kind, reads, declaration: { parent } }: Variable): boolean =>
  kind === 'value' &&
  reads.length === 0 &&
  parent?.type === 'VariableDeclarator' &&
  !!parent.init &&
  !isFunction(parent.init);

const isMadeFrom = ({ kind, declaration: { parent } }: Variable, origin: Variable): boolean =>
  kind === 'value' &&
  !!parent &&
  origin.reads.some((read) => contains(parent, read) && functionOf(read) === functionOf(parent));

const shareWord = (a: string, b: string): boolean => wordsOf(a).some((word) => wordsOf(b).includes(word));

/** `a.b` becomes a `c.b` or an `a.likeB` that the file has elsewhere. */
export function otherMember(node: Node, source: Source): Mutation[] {
  if (node.type !== 'MemberExpression' || node.computed || !functionOf(node)) return [];
  const [holder, name] = [source.of(node.object), node.property.name];
  const isAlike = (other: Member) =>
    other.holder === holder
      ? other.name !== name && shareWord(name, other.name)
      : other.name === name && isLocal(other.node);
  const isLocal = ({ object }: Member['node']) =>
    /^(Identifier|MemberExpression|ThisExpression)$/.test(object.type) && fitsAt(object, node, source);
  const isCallee = (member: Node) => isCall(member.parent) && member.parent.callee === member;
  return membersOf(source)
    .filter((other) => isCallee(other.node) === isCallee(node) && name !== 'length' && isAlike(other))
    .toSorted((a, b) => Math.abs(a.node.start - node.start) - Math.abs(b.node.start - node.start))
    .slice(0, MOST_A_PLACE - 1)
    .map((other) => ({
      claim: `${code(source, node)} stands where ${code(source, other.node)} is meant`,
      change: `Use ${code(source, other.node)} for ${code(source, node)}`,
      edits: [source.replace(node, source.of(other.node))],
    }));
}

type Member = ReturnType<typeof membersOf>[number];

/** Each distinct `a.b` of a file. */
const membersOf = memoizeWeak((source: Source) => {
  const members = source
    .all('MemberExpression')
    .flatMap((node) => (node.computed ? [] : { node, holder: source.of(node.object), name: node.property.name }));
  return [...new Map(members.map((member) => [source.of(member.node), member])).values()];
});
