import { code } from '../mutator.ts';
import type { Mutation } from '../mutator.ts';
import {
  descendantsOf,
  functionName,
  functionOf,
  isFunction,
  nameOf,
  statementsOf,
  targetOf,
} from '../../languages/javascript/syntax/nodes.ts';
import { fitsAt } from '../../languages/javascript/syntax/scopes.ts';
import type { Node, Source } from '../../languages/javascript/syntax/source.ts';
import { memoizeWeak } from '../../util/memoize.ts';
import { doubledStep } from '../risks/flow.ts';

const MOST_A_PLACE = 3;
/** Two functions do the same kind of job when they share this many statements. */
const LEAST_SHARED = 3;

/** Elsewhere in the file this statement has a neighbour that this function lacks. */
export function missingStep(node: Node, source: Source): Mutation[] {
  const fn = functionOf(node);
  if (!fn || !statementsOf(node.parent)?.includes(node)) return [];
  const own = stepsOf(fn, source);
  const copies = (statementsByText(source).get(source.of(node)) ?? []).filter((copy) => copy !== node);
  const found = new Map<string, Mutation>();
  for (const [copy, side] of copies.flatMap((copy) => [-1, 1].map((offset) => [copy, offset] as const))) {
    const [block, model] = [statementsOf(copy.parent) ?? [], functionOf(copy)];
    const step = block[block.indexOf(copy) + side];
    if (!step || !model || !isStep(step) || own.has(source.of(step)) || !fitsAt(step, node, source)) continue;
    const shared = [...stepsOf(model, source)].filter((text) => own.has(text)).length;
    const [text, gap] = [source.of(step), source.breakBefore(node)];
    const name = functionName(model) ?? `the function at line ${source.lineOf(model.start)}`;
    if (!found.get(text)?.rationale)
      found.set(text, {
        claim: `${code(source, step)} is missing ${side < 0 ? 'before' : 'after'} ${code(source, node)}`,
        change: `Add ${code(source, step)} ${side < 0 ? 'before' : 'after'} ${code(source, node)}`,
        ...(shared >= LEAST_SHARED && {
          rationale: `\`${name}\` shares ${shared} statements with this function, and takes that step there.`,
          risk: doubledStep(step, node, source),
        }),
        edits: [side < 0 ? source.insert(node.start, text + gap) : source.insert(node.end, gap + text)],
      });
  }
  return [...found.values()].toSorted((a, b) => Number(!a.rationale) - Number(!b.rationale)).slice(0, MOST_A_PLACE);
}

/** A call or an assignment on one line. */
const isStep = (node: Node): boolean =>
  node.type === 'ExpressionStatement' && !node.directive && !descendantsOf(node).some(isFunction);

const stepsOf = (fn: Node, source: Source): Set<string> =>
  new Set(
    descendantsOf(fn, true)
      .flatMap((node) => statementsOf(node) ?? [])
      .map(source.of),
  );

const statementsByText = memoizeWeak((source: Source): Map<string, Node[]> => {
  const byText = new Map<string, Node[]>();
  for (const node of source.nodes.flatMap((block) => statementsOf(block) ?? []))
    if (!byText.get(source.of(node))?.push(node)) byText.set(source.of(node), [node]);
  return byText;
});

/** A statement that changes something runs after a later one that leaves the function or touches the same thing. */
export function runLater(node: Node, source: Source): Mutation[] {
  const block = statementsOf(node.parent);
  if (!block?.includes(node) || !functionOf(node) || !/^(Expression|Variable)/.test(node.type)) return [];
  const changed = changedNames(node);
  const later = block.slice(block.indexOf(node) + 1, block.indexOf(node) + 1 + MOST_A_PLACE);
  const interacts = (other: Node) =>
    descendantsOf(other, true).some((inner) => inner !== other && /^(Return|Throw)/.test(inner.type)) ||
    descendantsOf(other, true).some((inner) => changed.has(nameOf(inner))) ||
    descendantsOf(node, true).some((inner) => changedNames(other).has(nameOf(inner)));
  const other = later.find((one) => !/^(Return|Throw|Break|Continue|Function)/.test(one.type) && interacts(one));
  if (!other || !later[0] || (node.type === 'VariableDeclaration' && changed.size === 0)) return [];
  return [
    {
      claim: `${code(source, node)} runs too early`,
      change: `Move ${code(source, node)} after ${code(source, other)}`,
      edits: [
        source.replace({ start: node.start, end: later[0].start }, ''),
        source.insert(other.end, source.breakBefore(node) + source.of(node)),
      ],
      alsoCites: [other],
    },
  ];
}

const changedNames = (node: Node): Set<string | null> =>
  new Set(descendantsOf(node, true).flatMap((inner) => nameOf(targetOf(inner)) ?? []));

/** A call stands where another call of the same function was meant, as `resolve` may for `reject`. */
export function otherCall(node: Node, source: Source): Mutation[] {
  const fn = functionOf(node);
  const isCallStep = (step: Node) =>
    isStep(step) && step.type === 'ExpressionStatement' && step.expression.type === 'CallExpression';
  if (!fn || !isCallStep(node) || statementsOf(node.parent)?.at(-1) !== node) return [];
  const endings = descendantsOf(fn, true).filter(
    (other) =>
      isCallStep(other) && other.parent !== node.parent && (statementsOf(other.parent)?.at(-1) ?? other) === other,
  );
  return endings
    .filter((other) => source.of(other) !== source.of(node) && fitsAt(other, node, source))
    .slice(0, MOST_A_PLACE)
    .map((other) => ({
      claim: `This branch ends in ${code(source, node)} where ${code(source, other)} is meant`,
      change: `Use ${code(source, other)} for ${code(source, node)}`,
      edits: [source.replace(node, source.of(other))],
    }));
}
