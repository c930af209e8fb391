import { code } from '../../../evidence/operator.ts';
import type { Risk } from '../../../evidence/operator.ts';
import { isCall } from '../../../evidence/syntax/codebase.ts';
import type { Placed } from '../../../evidence/syntax/codebase.ts';
import { changedBy, effectIn, initOf } from '../../../evidence/syntax/effects.ts';
import { contains, functionOf, isVariable, nameOf, rootOf, targetOf } from '../../../evidence/syntax/nodes.ts';
import { variableOf } from '../../../evidence/syntax/scopes.ts';
import type { Node, Source } from '../../../evidence/syntax/source.ts';
import { beside, parameterOf, quoted, reachedCall, within } from './places.ts';

/** Whoever looks at the original later may rely on the change. Only what the repro runs is known not to. */
export const hiddenChange =
  (shared: Node, source: Source): Risk =>
  ({ codebase, isInRepro }) => {
    const laterUses = (value: Placed, after: Node): Placed[] => {
      const variable = variableOf(rootOf(value.node), value.source);
      const isLocal = !!variable && !!functionOf(variable.declaration);
      const nodes =
        isLocal && functionOf(variable.declaration) === functionOf(after)
          ? within(beside(after, 'after'))
          : value.source.nodes;
      const isAlike = ({ source: where, node }: Placed) =>
        node.type === 'MemberExpression' && value.node.type === 'MemberExpression'
          ? nameOf(node) !== null && nameOf(node) === nameOf(value.node)
          : isVariable(node) && where.of(node) === value.source.of(value.node);
      const here = nodes.map((node) => ({ source: value.source, node }));
      const isPrivate = isLocal && value.node.type === 'Identifier';
      const others = isPrivate ? [] : codebase.sources.filter((other) => other !== value.source);
      const uses = [...here, ...others.flatMap((other) => other.nodes.map((node) => ({ source: other, node })))].filter(
        (use) => use.node !== value.node && isAlike(use) && isRead(use.node),
      );

      const { fn, position } = parameterOf(value.node, value.source) ?? {};
      if (!fn || position === undefined || followed.has(fn)) return uses;
      followed.add(fn);
      const callers = codebase.callersOf({ source: value.source, node: fn }).flatMap((caller) => {
        const argument = caller.node.arguments[position];
        if (isDropped(caller.node)) return [caller];
        return argument && /^(Identifier|MemberExpression|ThisExpression)$/.test(argument.type)
          ? laterUses({ source: caller.source, node: argument }, caller.node)
          : [];
      });
      return [...uses, ...callers];
    };
    const followed = new Set<Node>();
    const aliased = variableOf(shared, source)?.declaration;
    const original = aliased && initOf(aliased);
    const values = original && /^(Identifier|MemberExpression)$/.test(original.type) ? [shared, original] : [shared];
    const use = values
      .flatMap((node) => laterUses({ source, node }, shared.parent ?? shared))
      .find(({ node }) => !isInRepro(node));
    const shown = use && { ...use, node: isCall(use.node) ? use.node : (use.node.parent ?? use.node) };
    return (
      shown && `${quoted(shown)} may rely on the change to ${code(source, shared)}, and the repro does not run it.`
    );
  };

const isRead = (node: Node): boolean =>
  !!node.parent &&
  targetOf(node.parent) !== node &&
  !('id' in node.parent && node.parent.id === node) &&
  !node.parent.type.endsWith('Specifier');

const isDropped = ({ parent }: Node): boolean =>
  parent?.type === 'ExpressionStatement' || (parent?.type === 'AwaitExpression' && isDropped(parent));

/** Only a cache whose entries can all be worked out again, with no effect, may be emptied. */
export const lostEntries =
  (cache: Node, filler: Node, source: Source): Risk =>
  ({ codebase }) => {
    const fills = (node: Node) => source.of(changedBy(node, source) ?? node) === source.of(cache) && isCall(node);
    const other = source.nodes.find((node) => fills(node) && nameOf(node) === 'set' && !contains(filler, node));
    if (other) return `it also drops what ${quoted({ source, node: other })} stores.`;
    const again = effectIn([filler], source, codebase, { except: fills });
    if (again) return `${quoted(again)} may have an effect, and would now run again for every entry.`;
    const isChance = ({ node }: Placed) => /random|uuid|^now$|^Date$/i.test(nameOf(node) ?? '');
    const chance = reachedCall({ source, nodes: [filler] }, codebase, isChance);
    return chance && `an entry that ${quoted(chance)} went into would not come back the same.`;
  };
