// What the text of an expression is made of.
import { MAKES_SAFE, reaching, viaNodes } from '../../flows.ts';
import type { Origin, Write } from '../../flows.ts';
import {
  ancestorsOf,
  contains,
  descendantsOf,
  functionName,
  functionOf,
  isFunction,
  nameOf,
  rootOf,
} from '../syntax/nodes.ts';
import type { FunctionNode } from '../syntax/nodes.ts';
import type { Variable } from '../syntax/scopes.ts';
import { childrenOf } from '../syntax/source.ts';
import type { Node, NodeOf, Source } from '../syntax/source.ts';
import { propertyOf, valueOf, variableNamed } from './names.ts';

type Origins = Origin<Node>[];

const OUTSIDE = /^(process\.(argv|stdin)|(window\.|document\.)?location\b|this\.(req|request|ctx)\b)/;
const ADDS = /^(push|unshift|add|set|append)$/;
/** Methods that hand their callback what they are called on. The first four answer with what it makes of that. */
const MAPS = /^(map|flatMap|then|from)$/;
const ITERATES = /^(map|flatMap|then|forEach|filter|find|some|every|reduce)$/;
const PASSES_ON =
  /^(Array|Object|Await|Chain|Logical|Sequence|TS(As|NonNull|Satisfies))Expression$|^(SpreadElement|TemplateLiteral)$/;

export function originsOf(node: Node, source: Source): Origins {
  if (node.type === 'Literal') return typeof node.value === 'string' ? [{ literal: node.value }] : [];
  if (node.type === 'Identifier') return ofVariable(node, source);
  if (node.type === 'CallExpression' || node.type === 'NewExpression') return ofCall(node, source);
  if (node.type === 'MemberExpression') {
    if (OUTSIDE.test(source.of(node))) return [{ input: source.of(node), owner: ownerOf(functionOf(node), source) }];
    // A key only chooses among what the object holds.
    return nameOf(node) === 'length' ? [] : viaNodes([propertyOf(node.object, nameOf(node), source) ?? node.object]);
  }
  if (node.type === 'BinaryExpression') return node.operator === '+' ? viaNodes([node.left, node.right]) : [];
  if (node.type === 'ConditionalExpression') return viaNodes([node.consequent, node.alternate]);
  if (node.type === 'LogicalExpression' && node.operator === '&&') return viaNodes([node.right]);
  if (node.type === 'Property') return viaNodes([node.value]);
  const literal = node.type === 'TemplateLiteral' ? [{ literal: source.of(node) }] : [];
  return PASSES_ON.test(node.type) ? [...literal, ...viaNodes(childrenOf(node))] : [];
}

function ofCall({ callee, arguments: all }: NodeOf<'CallExpression' | 'NewExpression'>, source: Source): Origins {
  const name = nameOf(callee) ?? '';
  if (MAKES_SAFE.test(name)) return [];
  const receiver = callee.type === 'MemberExpression' ? callee.object : null;
  const own = MAPS.test(name) ? all.find(isFunction) : functionNamed(callee, source);
  if (own) return viaNodes(resultsOf(own));
  if (name === 'fill') return viaNodes(all.slice(0, 1));
  const isTable = receiver && name === 'get' && valueOf(receiver, source).type === 'NewExpression';
  return viaNodes(isTable || name === 'repeat' ? [receiver] : [receiver, ...all]);
}

function functionNamed(name: Node, source: Source): FunctionNode | undefined {
  const holder = variableNamed(name, source);
  return [holder?.kind === 'other' ? holder.declaration.parent : null, valueOf(name, source)].find(isFunction);
}

const resultsOf = (fn: FunctionNode): (Node | null)[] =>
  fn.body?.type === 'BlockStatement'
    ? descendantsOf(fn, true).flatMap((node) => (node.type === 'ReturnStatement' ? [node.argument] : []))
    : [fn.body];

function ofVariable(node: Node, source: Source): Origins {
  const variable = variableNamed(node, source);
  if (!variable) return [];
  const { live, isReplaced } = reaching(writesOf(variable), node);
  const written = live.flatMap(({ values, field }) =>
    values.flatMap((value) => (field ? ofField(value, field, source) : viaNodes([value]))),
  );
  return variable.kind === 'parameter' && !isReplaced ? [...written, ...ofParameter(variable, node, source)] : written;
}

/** A field that is taken out of a parameter is an input of its own. */
function ofField(value: Node, field: string, source: Source): Origins {
  const [root, known] = [rootOf(value), propertyOf(value, field, source)];
  if (known || variableNamed(root, source)?.kind !== 'parameter') return viaNodes([known ?? value]);
  return ofVariable(root, source).map((one) => ('input' in one ? { ...one, input: `${one.input}.${field}` } : one));
}

function writesOf({ writes, reads }: Variable): (Write & { values: Node[]; field?: string | null })[] {
  const assigned = writes.flatMap((target) => {
    const holder = ancestorsOf(target).find(({ type }) => !/Pattern$|^Property$|^RestElement$/.test(type));
    const field = target.parent?.type === 'Property' ? nameOf(target.parent.key) : null;
    if (holder?.type === 'AssignmentExpression') {
      const isWhole = holder.operator === '=' && holder.parent?.type === 'ExpressionStatement';
      return { end: holder.end, block: (isWhole && holder.parent?.parent) || null, values: [holder.right], field };
    }
    if (holder?.type !== 'VariableDeclarator') return [];
    const loop = holder.parent?.parent;
    const value = holder.init ?? (loop && 'right' in loop ? loop.right : null);
    return value ? { end: holder.end, block: null, values: [value], field } : [];
  });
  const added = reads.flatMap(({ parent: member }) => {
    const use = member?.type === 'MemberExpression' ? member.parent : null;
    if (use?.type === 'AssignmentExpression' && use.left === member)
      return { end: use.end, block: null, values: [use.right] };
    const adds = use?.type === 'CallExpression' && use.callee === member && ADDS.test(nameOf(use) ?? '');
    return adds ? { end: use.end, block: null, values: use.arguments } : [];
  });
  return [...assigned, ...added];
}

/** What the file's own calls give it. It is an input too unless those are the only calls there can be. */
function ofParameter({ declaration }: Variable, use: Node, source: Source): Origins {
  const fn = functionOf(declaration);
  if (!fn || /^: *(number|boolean|bigint)$/.test(source.of(declaration).replace(/^[\w$]+\??/, ''))) return [];
  const call = fn.parent?.type === 'CallExpression' ? fn.parent.callee : null;
  if (call?.type === 'MemberExpression' && ITERATES.test(nameOf(call) ?? '')) return viaNodes([call.object]);

  const at = fn.params.findIndex((param) => contains(param, declaration));
  const { calls, isOpen } = callsOf(fn, source);
  const given = calls.flatMap((one) =>
    one.arguments.slice(at, fn.params[at]?.type === 'RestElement' ? undefined : at + 1),
  );
  const chain = ancestorsOf(use).findLast(
    (outer) => outer.type === 'MemberExpression' && outer.start === use.start && /^[\w$.?]+$/.test(source.of(outer)),
  );
  const isCalled = chain?.parent?.type === 'CallExpression' && chain.parent.callee === chain;
  const input = source.of(chain ?? use).replace(isCalled ? /\??\.[\w$]+$/ : /$/, '');
  return [...viaNodes<Node>(given), ...(isOpen ? [{ input, owner: ownerOf(fn, source) }] : [])];
}

function callsOf(fn: FunctionNode, source: Source): { calls: NodeOf<'CallExpression'>[]; isOpen: boolean } {
  const [name, holder] = [functionName(fn), fn.parent?.type === 'VariableDeclarator' ? fn.parent : fn];
  const calls = source
    .all('CallExpression')
    .filter(({ callee }) => name && nameOf(callee) === name)
    .filter(
      ({ callee }) => functionNamed(callee, source) === fn || /^(this|exports)\.[#\w$]+$/.test(source.of(callee)),
    );
  const uses = (holder.id && variableNamed(holder.id, source)?.reads) ?? [];
  const isExported = [holder.parent, holder.parent?.parent].some((outer) => outer?.type.startsWith('Export'));
  const isOnlyCalled = uses.length > 0 && uses.every((use) => calls.some(({ callee }) => callee === use));
  return { calls, isOpen: isExported || !isOnlyCalled };
}

/** A handler has no name, and goes by its route. */
function ownerOf(fn: FunctionNode | undefined, source: Source): string {
  const route = fn?.parent?.type === 'CallExpression' ? fn.parent.arguments[0] : null;
  return (fn && functionName(fn)) ?? (route?.type === 'Literal' ? source.of(route) : '');
}
