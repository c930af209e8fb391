import type { Failure } from '../../contracts/evidence.ts';
import { SYMPTOM_ERRORS } from '../../contracts/telemetry.ts';
import { grownCollection, receiverOf } from '../../languages/javascript/syntax/growth.ts';
import { code } from '../mutator.ts';
import type { Mutation } from '../mutator.ts';
import {
  contains,
  descendantsOf,
  functionOf,
  nameOf,
  rootOf,
  statementsOf,
  targetOf,
} from '../../languages/javascript/syntax/nodes.ts';
import type { Node, Source } from '../../languages/javascript/syntax/source.ts';

const MOST_ENTRIES = 100;
/** A map may remember that something was done, so that it is done only once. */
const ACTS =
  /^(send|charge|pay|refund|create|insert|save|write|post|put|update|delete|remove|publish|emit|notify|enqueue|submit|process|handle|run|exec|open|connect|start|spawn|register|subscribe|acquire|reserve|issue|generate|random|uuid|next|set)/i;

export const isMemoryGrowth = ({ name }: Failure): boolean => name === SYMPTOM_ERRORS.memory.name;

/**
 * A map remembers every result that a function has worked out. Only such a cache may forget: a map that other code
 * uses, or whose values are changed in place, is a store, and dropping from it loses data.
 */
export function boundCache(node: Node, source: Source): Mutation[] {
  if (node.type !== 'ExpressionStatement' || node.expression.type !== 'CallExpression') return [];
  const [call, fn] = [node.expression, functionOf(node)];
  const map = nameOf(call) === 'set' ? grownCollection(call, source) : null;
  const [key, value] = call.arguments;
  if (!map || !fn || !key || !value) return [];

  const name = source.of(map);
  const inside = descendantsOf(fn);
  const uses = source.nodes.filter(
    (other) => other.type === 'MemberExpression' && source.of(other.object) === name && other.parent,
  );
  const isLookUp = (other: Node) =>
    other.type === 'CallExpression' &&
    /^(get|has)$/.test(nameOf(other) ?? '') &&
    uses.includes(other.callee) &&
    other.arguments.some((argument) => source.of(argument) === source.of(key));
  const isOnlyCache = uses.every((use) => contains(fn, use) && /^(get|has|set)$/.test(nameOf(use) ?? ''));
  if (!isOnlyCache || !inside.some(isLookUp) || isShared(name, source) || !isWorkedOut(value, inside, source))
    return [];
  if (inside.some((other) => other !== call && changesInPlace(other, [name, source.of(value)], source))) return [];

  const evict = `if (${name}.size >= ${MOST_ENTRIES}) ${name}.delete(${name}.keys().next().value);`;
  const line = source.breakBefore(node);
  const text = statementsOf(node.parent)
    ? `${evict}${line}${source.of(node)}`
    : `{${line}  ${evict}${line}  ${source.of(node)}${line}}`;
  return [
    {
      claim: `${code(source, map)} gains an entry for each new ${code(source, key)} and never drops one`,
      change: `Keep the newest ${MOST_ENTRIES} entries of ${code(source, map)}`,
      edits: [source.replace(node, text)],
    },
  ];
}

/** Exported, or handed to other code. */
const isShared = (name: string, source: Source): boolean =>
  source.nodes.some(({ parent, start, end }) => {
    if (!parent || source.of({ start, end }) !== name) return false;
    if (parent.type === 'VariableDeclarator' && parent.id.start === start)
      return parent.parent?.parent?.type === 'ExportNamedDeclaration';
    return parent.type !== 'MemberExpression' && targetOf(parent)?.start !== start;
  });

/** The result of a call with arguments, as opposed to an empty list, a counter or something handed in. */
function isWorkedOut(value: Node, inside: Node[], source: Source): boolean {
  if (value.type === 'AwaitExpression') return isWorkedOut(value.argument, inside, source);
  if (value.type !== 'Identifier')
    return value.type === 'CallExpression' && value.arguments.length > 0 && !ACTS.test(nameOf(value) ?? '');
  const given = inside.flatMap((node) => {
    if (node.type === 'VariableDeclarator' && source.of(node.id) === value.name) return node.init ?? [];
    return node.type === 'AssignmentExpression' && source.of(node.left) === value.name ? node.right : [];
  });
  const made = given.filter((node) => !receiverOf(node, /^get$/) && node.type !== 'Identifier');
  return made.length > 0 && made.every((node) => isWorkedOut(node, inside, source));
}

function changesInPlace(node: Node, names: string[], source: Source): boolean {
  const target = targetOf(node);
  const changed = target?.type === 'MemberExpression' ? target : receiverOf(node, /^(push|add|set|unshift|splice)$/);
  return (
    changed !== null &&
    names.some((name) => source.of(rootOf(changed)) === name || source.of(changed).startsWith(`${name}.`))
  );
}
