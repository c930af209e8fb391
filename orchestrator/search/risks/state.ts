import { code } from '../mutator.ts';
import type { Risk, Surroundings } from '../mutator.ts';
import { isCall } from '../../languages/javascript/syntax/codebase.ts';
import type { Placed } from '../../languages/javascript/syntax/codebase.ts';
import { changedBy, effectIn, initOf } from '../../languages/javascript/syntax/effects.ts';
import { contains, functionOf, isVariable, nameOf, targetOf } from '../../languages/javascript/syntax/nodes.ts';
import { variableOf } from '../../languages/javascript/syntax/scopes.ts';
import type { Node, Source } from '../../languages/javascript/syntax/source.ts';
import { beside, parameterOf, quoted, reachedCall, within } from './places.ts';

/** Whoever looks at the original later may rely on the change. */
export const hiddenChange =
  (shared: Node, source: Source): Risk =>
  (around) => {
    const { declaration } = variableOf(shared, source) ?? {};
    const original = declaration && initOf(declaration);
    const values = original && isNamed(original) ? [shared, original] : [shared];
    const [use] = values.flatMap((node) => laterUses({ source, node }, shared.parent ?? shared, around, new Set()));
    const shown = use && { ...use, node: isCall(use.node) ? use.node : (use.node.parent ?? use.node) };
    return shown && `${quoted(shown)} may rely on the change to ${code(source, shared)}.`;
  };

/** What reads a value once `change` is made: the code right after it, and whatever else the repro does not judge. */
function laterUses({ source, node: value }: Placed, change: Node, around: Surroundings, followed: Set<Node>): Placed[] {
  const isUse = ({ source: where, node }: Placed) =>
    node !== value &&
    isRead(node) &&
    (node.type === 'MemberExpression' && value.type === 'MemberExpression'
      ? nameOf(node) !== null && nameOf(node) === nameOf(value)
      : isVariable(node) && where.of(node) === source.of(value));
  const next = functionOf(change) ? within(beside(change, 'after')).map((node) => ({ source, node })) : [];
  const { declaration } = variableOf(value, source) ?? {};
  const owner = declaration && functionOf(declaration);
  const elsewhere = (owner ? [source] : around.codebase.sources).flatMap((where) =>
    (owner === functionOf(change) && owner ? [] : where.nodes)
      .map((node) => ({ source: where, node }))
      .filter((use) => isUse(use) && !around.isInRepro(use.node)),
  );
  const uses = [...next.filter(isUse), ...elsewhere];

  const { fn, position = 0 } = parameterOf(value, source) ?? {};
  if (!fn || followed.has(fn)) return uses;
  followed.add(fn);
  const inCallers = around.codebase.callersOf({ source, node: fn }).flatMap((caller) => {
    const argument = caller.node.arguments[position];
    if (isDropped(caller.node)) return [caller];
    return argument && isNamed(argument) ? laterUses({ ...caller, node: argument }, caller.node, around, followed) : [];
  });
  return [...uses, ...inCallers];
}

const isNamed = ({ type }: Node): boolean => type === 'Identifier' || type === 'MemberExpression';

const isRead = (node: Node): boolean =>
  !!node.parent &&
  nameOf(node.parent) !== 'length' &&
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
