import { once } from '../../../util/memoize.ts';
import type { Call, Item, Outline, Piece, Step, Value, ValueType } from '../../scenarios.ts';
import { isSee, shorteningsOf, twistsOf } from './edits.ts';
import { literalOf } from './literals.ts';
import { childOf, declaredBy, descendantsOf, isAssignment, isVariable, nameOf, nextOf } from './tree.ts';
import { parse, partsOf, rootOf, statementsOf } from './tree.ts';
import type { Node } from './tree.ts';

const BUILT_IN =
  /^(see|__import__|abs|all|any|bool|bytearray|bytes|callable|chr|dict|dir|enumerate|filter|float|format|frozenset|getattr|hasattr|hash|id|int|isinstance|issubclass|iter|len|list|map|max|min|next|object|open|ord|print|property|range|repr|reversed|round|set|setattr|sorted|staticmethod|classmethod|str|sum|super|tuple|type|vars|zip|(Type|Value|Key|Index|Runtime|OS|Lookup|Attribute|NotImplemented)Error|Exception|StopIteration)$/;
/** Their arguments set the scene, and are no input of the project. */
const SETS_THE_SCENE =
  /^(see|__import__|open|Path|print|isinstance|[gs]etattr|hasattr|patch|chdir|connect|create_connection|bind|listen|mkd?temp|import_module|\w+skip|\w*filter(warnings)?|decode|encode)$/;
const TYPES: Record<string, ValueType> = {
  string: 'text',
  number: 'number',
  boolean: 'boolean',
  object: 'nothing',
  ArrayExpression: 'list',
  TupleExpression: 'list',
  DictionaryExpression: 'record',
  LambdaExpression: 'function',
};

export function outline(text: string): Outline | null {
  const tree = parse(text);
  if (tree.hasErrors) return null;
  // A block on its header's line has no room for another step.
  const blocks = [tree.root, ...tree.nodes.filter((node) => node.type === 'Body' && node.text.startsWith(':\n'))];
  const steps = blocks.flatMap((node, block) =>
    statementsOf(node).map((step): Step => ({
      ...pieceOf(step),
      declares: declaredBy(step),
      block,
      isSee: isSee(step.children[step.type === 'WithStatement' ? 1 : 0]),
    })),
  );
  return {
    text,
    values: tree.nodes.flatMap((node) => valueOf(node, tree.nodes)),
    calls: tree.nodes.flatMap(callOf),
    steps,
    twists: once(() => twistsOf(tree)),
    shortenings: () => shorteningsOf(tree),
  };
}

function pieceOf(node: Node): Piece {
  const parts = descendantsOf(node);
  const own = parts.flatMap(declaredBy);
  // `a = f(a)` needs an earlier `a`.
  const rereads = node.type === 'AssignStatement' ? descendantsOf(node.children.at(-1) ?? node) : [];
  const isFree = (part: Node) =>
    !own.includes(part.text) || (rereads.includes(part) && declaredBy(node).includes(part.text));
  const uses = parts.filter((part) => isVariable(part) && isFree(part) && !BUILT_IN.test(part.text));
  return { start: node.start, end: node.end, uses: [...new Set(uses.map(({ text }) => text))] };
}

const keyOf = ([first, second]: Node[]): string | undefined =>
  isAssignment(second) ? first?.text : second?.type === ':' ? String(literalOf(first) ?? first?.text) : undefined;

const itemsOf = (holder: Node): Item[] =>
  partsOf(holder).map((part) => ({ start: part[0]?.start ?? 0, end: part.at(-1)?.end ?? 0, key: keyOf(part) }));

function callOf(node: Node): Call[] {
  const [callee, list] = node.children;
  if (node.type !== 'CallExpression' || !callee || !list || childOf(list, 'for')) return [];
  const [name, root] = [nameOf(node), rootOf(callee)];
  const isOwn = /^[a-z]/i.test(name) && !SETS_THE_SCENE.test(name) && !BUILT_IN.test(root.text);
  if (!isOwn || root.type !== 'VariableName' || !callee.text.endsWith(name)) return [];
  const receiver = callee === root ? '' : root.text;
  return [
    { ...pieceOf(node), name, nameStart: callee.end - name.length, receiver, open: list.start, items: itemsOf(list) },
  ];
}

function valueOf(node: Node, nodes: Node[]): Value[] {
  if (!/Expression$|String$|^(VariableName|Number|None|Boolean)$/.test(node.type)) return [];
  const literal = literalOf(node);
  const isOperand = /^(Binary|Conditional)Expression$/.test(node.parent?.type ?? '');
  const role = roleOf(node, nodes) ?? (literal !== undefined && isOperand ? 'operand' : undefined);
  if (!role) return [];
  const type = TYPES[literal === undefined ? node.type : typeof literal] ?? 'other';
  // Bytes are varied as the text after their letter.
  if (type === 'text' && node.text.startsWith('b'))
    return [{ start: node.start + 1, end: node.end, uses: [], type, role: `${role} bytes`, literal }];
  const items = type === 'list' || type === 'record' ? itemsOf(node) : undefined;
  return [{ ...pieceOf(node), type, role, literal, items }];
}

function roleOf(node: Node, nodes: Node[], depth = 0): string | undefined {
  const { parent } = node;
  if (!parent) return undefined;
  const inner = (suffix: string) => roleOf(parent, nodes, depth)?.concat(suffix);
  if (/^(Array|Tuple|Set)Expression$/.test(parent.type)) return inner('[]');
  if (parent.type === 'ParenthesizedExpression') return inner('');
  if (parent.type === 'Subscript')
    return parent.children.length === 3 ? `${nameOf(parent.parent?.children[0])}[key]` : undefined;
  if (parent.type === 'ArgList' || parent.type === 'DictionaryExpression') {
    const parts = partsOf(parent);
    const at = parts.findIndex((part) => part.at(-1) === node);
    const [part = [], name] = [parts[at], parent.type === 'ArgList' ? nameOf(parent.parent) : ''];
    const key = keyOf(part);
    if (
      parent.parent?.type === 'ClassDefinition' ||
      SETS_THE_SCENE.test(name) ||
      /^(host\w*|port|encoding)$/.test(key ?? '')
    )
      return undefined;
    return key ? `.${key}` : part.length === 1 ? `${name}#${at}` : undefined;
  }
  if (/^(Assign|Update)Statement$/.test(parent.type) && parent.children.at(-1) === node) {
    // A variable's value goes wherever the variable is first passed.
    const [target] = parent.children;
    const uses = depth < 2 ? nodes.filter((one) => one.start > node.end && one.text === target?.text) : [];
    return uses.map((use) => roleOf(use, nodes, depth + 1)).find(Boolean) ?? `.${nameOf(target)}`;
  }
  if (parent.type === 'ForStatement' && nextOf(node, -1)?.type === 'in') return `each ${nameOf(parent)}`;
  const isGiven = /^(ReturnStatement|YieldStatement|LambdaExpression)$/.test(parent.type);
  return isGiven && parent.children.at(-1) === node ? 'result' : undefined;
}
