import { isCall } from './codebase.ts';
import type { Call, Codebase, Placed } from './codebase.ts';
import { ancestorsOf, contains, descendantsOf, isFunction, nameOf, rootOf, targetOf } from './nodes.ts';
import type { FunctionNode } from './nodes.ts';
import { variableOf } from './scopes.ts';
import type { Node, Source } from './source.ts';

const names = (words: string) => new Set(words.trim().split(/\s+/));

/** The methods of the language's own values that change nothing. */
const READERS = names(`
  at catch charAt charCodeAt codePointAt concat endsWith entries every filter finally find findIndex findLast flat flatMap
  forEach get getTime has hasOwnProperty includes indexOf join keys lastIndexOf localeCompare map match matchAll normalize
  padEnd padStart reduce repeat replace replaceAll slice some split startsWith substr substring test then toFixed toISOString
  toLowerCase toReversed toSorted toString toUpperCase trim trimEnd trimStart valueOf values`);
/** Any other that is awaited belongs to something else, as `join` may to a room. */
const AWAITED_READERS = names('catch finally find get has then');
/** Those that change a collection. */
const CHANGERS = names('add clear delete fill pop push reverse set shift sort splice unshift');
const QUIET_GLOBALS = names(`
  Array BigInt Boolean Buffer Date Intl JSON Map Math Number Object Promise RegExp Set String Symbol URL URLSearchParams WeakMap
  WeakSet console decodeURIComponent encodeURIComponent isFinite isNaN parseFloat parseInt performance queueMicrotask require
  setImmediate setTimeout structuredClone`);
const QUIET_MODULE = /^(node:)?(assert|crypto|path|querystring|timers|url|util)(\/\w+)?$/;
/** These run the function that they are given. */
const RUNNERS = names('catch finally flatMap forEach map Promise queueMicrotask setImmediate setTimeout then');
/** A function of such a name acts, even where its body only stands in for the real thing. */
const ACTS =
  /^(bill|capture|charge|debit|e?mail|insert|notify|pay|post|publish|refund|save|send|ship|submit|transfer|write)([A-Z_]|$)/;
const CHANGES_ARGUMENT = /^Object\.(assign|defineProperty|defineProperties|setPrototypeOf|freeze)$/;

/** What an assignment, a `delete` or a call such as `push` changes. */
export function changedBy(node: Node, source: Source): Node | null {
  if (node.type === 'UnaryExpression' && node.operator === 'delete') return node.argument;
  if (node.type !== 'CallExpression') return targetOf(node);
  if (CHANGES_ARGUMENT.test(source.of(node.callee))) return node.arguments[0] ?? null;
  return node.callee.type === 'MemberExpression' && CHANGERS.has(nameOf(node) ?? '') ? node.callee.object : null;
}

/** The first thing in this code, or in what it calls, that may outlast it. A call that cannot be followed is one. */
export function effectIn(
  nodes: Node[],
  source: Source,
  codebase: Codebase,
  { seen = new Set<Node>(), except }: { seen?: Set<Node>; except?: (node: Node) => boolean } = {},
): Placed | undefined {
  const isOwn = (changed: Node) => {
    const root = rootOf(changed);
    const { declaration, kind } = variableOf(root, source) ?? {};
    const isInside = declaration && nodes.some((node) => contains(node, declaration));
    const isAssigned = changed === root && !!changed.parent && targetOf(changed.parent) === changed;
    if (isInside) return isAssigned || (kind === 'value' && isFresh(initOf(declaration)));
    return isFresh(changed);
  };
  for (const node of nodes.flatMap((each) => descendantsOf(each))) {
    if (except?.(node)) continue;
    const changed = changedBy(node, source);
    if (changed ? !isOwn(changed) : node.type === 'TaggedTemplateExpression') return { source, node };
    if (changed || !isCall(node) || isQuiet({ source, node })) continue;
    const callees = ACTS.test(nameOf(node) ?? '') ? [] : ownCalleesOf({ source, node }, codebase);
    const hasEffect = (callee: Placed) =>
      !seen.has(callee.node) && effectIn([callee.node], callee.source, codebase, { seen: seen.add(callee.node) });
    if (callees.length === 0 || callees.some(hasEffect)) return { source, node };
  }
  return undefined;
}

/** A call of the language or of Node that only works out a value, logs or waits. */
export function isQuiet({ source, node }: Placed<Call>): boolean {
  const [{ callee }, name] = [node, nameOf(node) ?? ''];
  if (changedBy(node, source) || isCall(callee)) return false;
  if (node.type === 'NewExpression' && node.parent?.type === 'ThrowStatement') return true;
  const root = rootOf(callee);
  const variable = variableOf(root, source);
  const from = variable && moduleOf(variable.declaration, source);
  if (from) return QUIET_MODULE.test(from);

  const [given] = node.arguments;
  if (RUNNERS.has(name) && given && !isFunction(given) && !isQuietName(given, source)) return false;
  if (callee.type !== 'MemberExpression') return isQuietName(callee, source);
  const readers = node.parent?.type === 'AwaitExpression' ? AWAITED_READERS : READERS;
  return readers.has(name) || (callee.object === root && !variable && isQuietName(root, source));
}

/** A quiet global, or what settles a new promise. */
function isQuietName(node: Node, source: Source): boolean {
  if (node.type !== 'Identifier') return false;
  const variable = variableOf(node, source);
  if (!variable) return QUIET_GLOBALS.has(node.name) || node.name.endsWith('Error');
  const promise = variable.kind === 'parameter' ? variable.declaration.parent?.parent : null;
  return promise?.type === 'NewExpression' && nameOf(promise) === 'Promise';
}

/** The project's functions that a call is sure to be among. What a caller hands in may be anything, whatever its name. */
export function ownCalleesOf({ source, node }: Placed<Call>, codebase: Codebase): Placed<FunctionNode>[] {
  const root = rootOf(node.callee);
  const { declaration } = variableOf(root, source) ?? {};
  const isDirect = node.callee === root || (node.callee.type === 'MemberExpression' && node.callee.object === root);
  if (!isDirect) return [];
  if (declaration && node.callee === root) {
    const fn = declaration.parent?.type === 'FunctionDeclaration' ? declaration.parent : initOf(declaration);
    if (isFunction(fn) && !fn.params.some((parameter) => parameter === declaration)) return [{ source, node: fn }];
  }
  if (declaration && moduleOf(declaration, source)?.startsWith('.')) return codebase.named(nameOf(node));
  const isOwnMember = root.type === 'ThisExpression' || source.of(root) === 'exports';
  return isOwnMember ? codebase.named(nameOf(node)).filter((callee) => callee.source === source) : [];
}

/** The value that a variable starts with. */
export const initOf = ({ parent }: Node): Node | null => (parent?.type === 'VariableDeclarator' ? parent.init : null);

/** A value that nothing else holds yet. */
const isFresh = (node: Node | null): boolean =>
  /^(Array|Object|New)Expression$/.test(node?.type ?? '') ||
  (node?.type === 'CallExpression' && /^(slice|map|filter|concat|split|keys|values|entries)$/.test(nameOf(node) ?? ''));

/** The module that a name is imported or required from. */
function moduleOf(declaration: Node, source: Source): string | undefined {
  const holder = ancestorsOf(declaration).find(
    (node) => isFunction(node) || node.type === 'ImportDeclaration' || node.type === 'VariableDeclarator',
  );
  if (holder?.type === 'ImportDeclaration') return holder.source.value;
  const value = holder?.type === 'VariableDeclarator' ? holder.init : null;
  const required = value?.type === 'MemberExpression' ? value.object : value;
  if (required?.type !== 'CallExpression' || source.of(required.callee) !== 'require') return undefined;
  return required.arguments.map((argument) => source.of(argument).slice(1, -1))[0];
}
