import type { Placed } from '../../languages/javascript/syntax/codebase.ts';
import { effectIn } from '../../languages/javascript/syntax/effects.ts';
import { functionOf, nameOf, storedName } from '../../languages/javascript/syntax/nodes.ts';
import { variablesAt } from '../../languages/javascript/syntax/scopes.ts';
import type { Node, Source } from '../../languages/javascript/syntax/source.ts';
import type { Risk } from '../mutator.ts';
import { parameterOf, quoted, unrunCallers, within } from './places.ts';

/** A caller that no check runs may have made up for the fault, or may want the old result. */
export const otherCallers =
  (node: Node, source: Source): Risk =>
  (around) => {
    const fn = functionOf(node);
    const [caller] = fn ? unrunCallers({ source, node: fn }, around) : [];
    return caller && `it also changes what ${quoted(caller)} gets, and no check runs that.`;
  };

/** A parameter that was ignored starts to count for all who fill it, such as `map` with its index. */
export const otherSenders =
  (call: Node, wanted: string, source: Source): Risk =>
  (around) => {
    const variable = variablesAt(call, source).find(({ name }) => name === /^[\w$]+/.exec(wanted)?.[0]);
    const { fn, position = 0 } = (variable && parameterOf(variable.declaration, source)) ?? {};
    if (!fn) return undefined;
    const senders = [
      ...unrunCallers({ source, node: fn }, around).filter(
        ({ node }) => node.arguments.length > position || node.arguments.some(({ type }) => type === 'SpreadElement'),
      ),
      ...around.codebase
        .mentionsOf({ source, node: fn })
        .flatMap(({ source: where, node }) =>
          around.isInRepro(node) ? [] : { source: where, node: node.parent ?? node },
        ),
    ];
    const sender = senders.find((placed) => placed.source !== source || functionOf(placed.node) !== fn);
    return sender && `it also hands on what ${quoted(sender)} passes, and no check shows that to be meant.`;
  };

/** A name says nothing of the unit where the project fills it from the clock. */
export const otherUnit =
  (side: Node): Risk =>
  (around) => {
    const isMilliseconds = ({ source: where, node }: Placed) =>
      storedName(node) === nameOf(side) &&
      /\b(now|getTime)\(\)|\*\s*1_?000\b/.test(where.of(node)) &&
      !/\/\s*(1_?000|1e3)\b/.test(where.of(node));
    const filled = around.codebase.sources
      .flatMap((where) => where.all('Property', 'AssignmentExpression').map((node) => ({ source: where, node })))
      .find(isMilliseconds);
    return filled ? `${quoted(filled)} stores milliseconds under that name.` : undefined;
  };

/** Null is turned away from the whole branch, so the branch must have had no use for it. */
export const handledNull =
  (value: Node, branch: Node, source: Source): Risk =>
  ({ codebase }) => {
    const twice = effectIn([value], source, codebase);
    if (twice) return `${quoted(twice)} may have an effect, and would now run twice.`;
    const asksForNull = ({ parent, start }: Node) =>
      (parent?.type === 'BinaryExpression' && /^(null|undefined)$/.test(source.of(parent.right))) ||
      (parent?.type === 'MemberExpression' && parent.optional && parent.start === start) ||
      (parent?.type === 'UnaryExpression' && parent.operator === '!') ||
      /^(Logical|Conditional)Expression$|^IfStatement$/.test(parent?.type ?? '');
    const taken = 'consequent' in branch ? within([branch.consequent].flat()) : [];
    const handled = taken.find((node) => source.of(node) === source.of(value) && asksForNull(node))?.parent;
    return handled ? `null no longer reaches ${quoted({ source, node: handled })}, which provides for it.` : undefined;
  };
