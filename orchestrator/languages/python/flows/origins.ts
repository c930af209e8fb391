// What the text of an expression is made of.
import { MAKES_SAFE, reaching, viaNodes } from '../../flows.ts';
import type { Origin, Write } from '../../flows.ts';
import {
  ancestorsOf,
  childOf,
  declaredBy,
  descendantsOf,
  isAssignment,
  isVariable,
  nameOf,
  nextOf,
  partsOf,
} from '../scenarios/tree.ts';
import type { Node, Tree } from '../scenarios/tree.ts';

type Origins = Origin<Node>[];
type Written = Write & { names: string[]; values: Node[] };

const OUTSIDE = /^(sys\.(argv|stdin)|(self\.|flask\.)?request\.\w+(\.get(list)?\(["']\w+["']|\[["']\w+["']\])?)/;
const ASKS = /^(input|parse_(known_)?args)$/;
/** A query builder binds its arguments as parameters. */
const BINDS = /^(select|insert|update|delete|values|where|filter(_by)?|bindparams|Identifier|Literal)$/;
const ADDS = /^(append|extend|insert|add|update)$/;
const PASSES_ON =
  /^(Array|Tuple|Set|Dictionary|Parenthesized|Await|Named)Expression$|^(ContinuedString|FormatReplacement)$/;

/** The argument in this place, or else the one of this name. */
export function argumentOf(call: Node, at: number, name: string): Node[] {
  const list = childOf(call, 'ArgList');
  const parts = list ? partsOf(list) : [];
  const named = parts.find(([key, sign]) => isAssignment(sign) && key?.text === name);
  return named?.slice(2) ?? parts.filter(([, sign]) => !isAssignment(sign))[at] ?? [];
}

const functionOf = (node: Node): Node | undefined =>
  ancestorsOf(node).find(({ type }) => type === 'FunctionDefinition');

/** A method of the same object goes by its name alone. */
const calleeOf = ({ children }: Node): string => children[0]?.text.replace(/^(self|cls)\./, '') ?? '';

function grouped<T, K>(all: T[], keyOf: (one: T) => K): (key: K) => T[] {
  const groups = new Map<K, T[]>();
  for (const one of all) {
    const key = keyOf(one);
    if (!groups.get(key)?.push(one)) groups.set(key, [one]);
  }
  return (key) => groups.get(key) ?? [];
}

export function originsIn({ nodes }: Tree): (node: Node) => Origins {
  const having = (type: string) => nodes.filter((node) => node.type === type);
  const writesIn = grouped(
    nodes.flatMap((node) => writeOf(node) ?? []),
    ({ node }) => functionOf(node),
  );
  const [functionsNamed, callsTo] = [
    grouped(having('FunctionDefinition'), nameOf),
    grouped(having('CallExpression'), calleeOf),
  ];
  const returnsOf = grouped(having('ReturnStatement'), functionOf);

  function ofCall(call: Node): Origins {
    const [name, [callee, list]] = [nameOf(call), call.children];
    const receiver = callee?.type === 'MemberExpression' ? callee.children[0] : undefined;
    if (MAKES_SAFE.test(name)) return [];
    if (ASKS.test(name)) return [{ input: `${name}()`, owner: nameOf(functionOf(call)) }];
    const [own] = functionsNamed(calleeOf(call));
    if (own) return viaNodes(returnsOf(own).flatMap(({ children }) => children));
    if (BINDS.test(name)) return viaNodes([receiver?.type === 'CallExpression' ? receiver : null]);
    // A key only chooses among what the dictionary holds.
    return viaNodes(name === 'get' ? [receiver, ...argumentOf(call, 1, 'default')] : [receiver, list]);
  }

  function ofVariable(use: Node): Origins {
    const loop = ancestorsOf(use).find((outer) => isComprehension(outer) && declaredBy(outer).includes(use.text));
    const source = loop && nextOf(childOf(loop, 'in') ?? loop);
    if (source && !descendantsOf(source).includes(use)) return viaNodes([source]);
    const scopes = [...ancestorsOf(use).filter(({ type }) => type === 'FunctionDefinition'), undefined];
    for (const scope of scopes) {
      const writes = writesIn(scope).filter((write) => write.names.includes(use.text));
      const { live, isReplaced } = reaching(writes, use);
      const given = scope && ofParameter(scope, use);
      if (given ?? writes.length > 0)
        return [...viaNodes(live.flatMap(({ values }) => values)), ...(given && !isReplaced ? given : [])];
    }
    return [];
  }

  /** What the file's own calls give it. It is an input too unless the function is private, and they are its only calls. */
  function ofParameter(fn: Node, use: Node): Origins | undefined {
    const list = childOf(fn, 'ParamList');
    const all = list ? declaredBy(list) : [];
    if (!all.includes(use.text)) return undefined;
    const at = all.filter((name) => name !== 'self' && name !== 'cls').indexOf(use.text);
    if (at < 0 || new RegExp(String.raw`\b${use.text}: *(int|float|bool)\b`).test(list?.text ?? '')) return [];
    const calls = callsTo(nameOf(fn));
    const isOpen = calls.length === 0 || !nameOf(fn).startsWith('_');
    const given = viaNodes(calls.flatMap((call) => argumentOf(call, at, use.text)));
    return isOpen ? [...given, { input: use.text, owner: nameOf(fn) }] : given;
  }

  return (node) => {
    const { type, text, children } = node;
    const [outside] = (/^(Member|Call)Expression$/.test(type) && OUTSIDE.exec(text)) || [];
    if (outside) return [{ input: outside.replace(/["']$/, '$&)'), owner: nameOf(functionOf(node)) }];
    if (type === 'String' || type === 'FormatString')
      return [{ literal: text.replace(/^\w+/, '') }, ...viaNodes(children)];
    if (type === 'CallExpression') return ofCall(node);
    if (type === 'VariableName') return isVariable(node) ? ofVariable(node) : [];
    if (type === 'MemberExpression') return viaNodes(children.slice(0, 1));
    if (type === 'ConditionalExpression') return viaNodes([children[0], children.at(-1)]);
    if (type === 'BinaryExpression') {
      const [left, sign, right] = children;
      if (sign?.text === '*') return viaNodes([left]);
      return /^([+%/]|or|and)$/.test(sign?.text ?? '') ? viaNodes([left, right]) : [];
    }
    if (isComprehension(node))
      return viaNodes(
        children.slice(
          0,
          children.findIndex((one) => one.type === 'for'),
        ),
      );
    return type === 'ArgList' || PASSES_ON.test(type) ? viaNodes(children) : [];
  };
}

const isComprehension = (node: Node): boolean =>
  /Comprehension|^ArgList$/.test(node.type) && childOf(node, 'for') !== undefined;

function writeOf(node: Node): (Written & { node: Node }) | undefined {
  const { type, children, end, parent = null } = node;
  const [first] = children;
  const after = (at: number) => children.slice(at + 1).filter((one) => one.type !== 'Body');
  const adding = (names: string[], values: Node[]) => ({ node, names, values, end, block: null });
  if (type === 'AssignStatement' && first?.type === 'MemberExpression')
    return adding([first.children[0]?.text ?? ''], after(children.findLastIndex(isAssignment)));
  if (type === 'AssignStatement')
    return { ...adding(declaredBy(node), after(children.findLastIndex(isAssignment))), block: parent };
  if (type === 'UpdateStatement' || type === 'NamedExpression') return adding([first?.text ?? ''], after(1));
  if (type === 'ForStatement') return adding(declaredBy(node), after(children.findIndex((one) => one.type === 'in')));
  if (type === 'WithStatement')
    return adding(
      declaredBy(node),
      children.filter((one) => nextOf(one)?.type === 'as'),
    );
  const isAdding = type === 'CallExpression' && first?.type === 'MemberExpression' && ADDS.test(nameOf(node));
  return isAdding ? adding([first.children[0]?.text ?? ''], after(0)) : undefined;
}
