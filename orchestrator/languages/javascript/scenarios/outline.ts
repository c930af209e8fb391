import { once } from '../../../util/memoize.ts';
import type { Call, Item, Literal, Outline, Step, Value, ValueType } from '../../scenarios.ts';
import { descendantsOf, isFunction, isVariable, nameOf, rootOf } from '../syntax/nodes.ts';
import { parseSource } from '../syntax/source.ts';
import type { Node, Source } from '../syntax/source.ts';
import { isSee, seesIn, shorteningsOf } from './shortenings.ts';
import { boundBy, declaredBy } from './test-file.ts';
import { twistsOf } from './twists.ts';

/** Every scenario has these. */
const TOOLS = /^(see|after|stopClock|t|arguments|require|__dirname|__filename|window|document)$/;
/** Their arguments set the scene, and are no input of the project. */
const SETS_THE_SCENE =
  /^(see|after|stopClock|require|listen|mkdtemp\w*|chdir|log|timeout|createRequire|fileURLToPath)$/;

/** Another port could be another program's. */
const LOOPBACK = /\b(127\.0\.0\.1|localhost)(:\d*)?\/?$|^https?:..(127\.0\.0\.1|localhost):\d/;

export const parseScenario = (text: string): Source | null =>
  parseSource('scenario.mjs', text) ?? parseSource('scenario.js', text);

export function outline(text: string): Outline | null {
  const source = parseScenario(text);
  if (!source) return null;
  const blocks: Node[] = source.all('Program', 'BlockStatement');
  const steps = source.all('Program', 'BlockStatement').flatMap((block) =>
    block.body.map((node): Step => {
      const value = node.type === 'ExpressionStatement' ? node.expression : node;
      return {
        ...pieceOf(node),
        declares: declaredBy(node),
        block: blocks.indexOf(block),
        isSee: isSee(value.type === 'AwaitExpression' ? value.argument : value),
      };
    }),
  );
  const calls = source.all('CallExpression', 'NewExpression').flatMap((node): Call[] => {
    const [name, root] = [nameOf(node), rootOf(node.callee)];
    const open = text.indexOf('(', node.callee.end);
    if (!name || SETS_THE_SCENE.test(name) || open < 0 || open >= node.end || (nameOf(root) ?? '') in globalThis)
      return [];
    const isMethod = node.callee.type === 'MemberExpression';
    const receiver = isMethod ? (nameOf(root) ?? '') : '';
    return [
      {
        ...pieceOf(node),
        name,
        nameStart: node.callee.end - name.length,
        receiver,
        open,
        items: node.arguments.map(({ start, end }) => ({ start, end })),
      },
    ];
  });
  const values = source.nodes.flatMap((node) => valueOf(node, source));
  return {
    text,
    values,
    calls,
    steps,
    sees: seesIn(source).map(({ looked }) => looked),
    twists: once(() => twistsOf(source)),
    shortenings: () => shorteningsOf(source),
  };
}

function pieceOf(node: Node): { start: number; end: number; uses: string[] } {
  const parts = descendantsOf(node);
  const own = parts.flatMap((part) => [
    ...declaredBy(part),
    ...(isFunction(part) ? part.params.flatMap(boundBy) : []),
    ...(part.type === 'CatchClause' ? boundBy(part.param) : []),
  ]);
  const names = parts.flatMap((part) =>
    isVariable(part) && !own.includes(part.name) && !(part.name in globalThis) && !TOOLS.test(part.name)
      ? part.name
      : [],
  );
  return { start: node.start, end: node.end, uses: [...new Set(names)] };
}

export function literalOf(node: Node): Literal | undefined {
  if (node.type === 'TemplateLiteral' && node.expressions.length === 0)
    return node.quasis[0]?.value.cooked ?? undefined;
  if (node.type === 'UnaryExpression' && node.operator === '-') {
    const number = literalOf(node.argument);
    return typeof number === 'number' ? -number : undefined;
  }
  if (node.type === 'Identifier') return node.name === 'undefined' ? null : undefined;
  if (node.type !== 'Literal' || 'regex' in node || typeof node.value === 'bigint') return undefined;
  return node.value;
}

function valueOf(node: Node, source: Source): Value[] {
  const literal = literalOf(node);
  const role = roleOf(node, source) ?? (literal !== undefined && isOperand(node) ? 'operand' : undefined);
  if (!role || node.type === 'SpreadElement' || LOOPBACK.test(String(literal))) return [];
  const types: Record<string, ValueType> = {
    string: 'text',
    number: 'number',
    boolean: 'boolean',
    object: 'nothing',
    ArrayExpression: 'list',
    ObjectExpression: 'record',
  };
  const type = types[literal === undefined ? node.type : typeof literal] ?? (isFunction(node) ? 'function' : 'other');
  const items =
    node.type === 'ArrayExpression'
      ? node.elements.flatMap((one): Item[] => (one ? [{ start: one.start, end: one.end }] : []))
      : node.type === 'ObjectExpression'
        ? node.properties.map((one): Item => ({ start: one.start, end: one.end, key: keyOf(one) }))
        : undefined;
  return [{ ...pieceOf(node), type, role, literal, items }];
}

const keyOf = (node: Node): string | undefined =>
  node.type === 'Property' && !node.computed ? (nameOf(node.key) ?? String(literalOf(node.key))) : undefined;

const isOperand = ({ parent }: Node): boolean => /^(Binary|Logical|Conditional)Expression$/.test(parent?.type ?? '');

function roleOf(node: Node, source: Source, depth = 0): string | undefined {
  const { parent } = node;
  if (parent?.type === 'CallExpression' || parent?.type === 'NewExpression') {
    const [at, name] = [(parent.arguments as Node[]).indexOf(node), nameOf(parent) ?? ''];
    return at < 0 || SETS_THE_SCENE.test(name) ? undefined : `${name}#${at}`;
  }
  if (parent?.type === 'Property' && parent.parent?.type === 'ObjectExpression')
    return parent.value === node &&
      parent.key !== node &&
      !parent.shorthand &&
      !parent.method &&
      parent.kind === 'init' &&
      !/^(host|hostname|port)$/.test(keyOf(parent) ?? '')
      ? `.${keyOf(parent)}`
      : undefined;
  if (parent?.type === 'ArrayExpression') {
    const role = roleOf(parent, source, depth);
    return role && `${role}[]`;
  }
  if (parent?.type === 'AssignmentExpression' || parent?.type === 'AssignmentPattern')
    return parent.right === node ? `.${nameOf(parent.left)}` : undefined;
  if (parent?.type === 'VariableDeclarator' && parent.init === node) {
    // A variable's value goes wherever the variable is first passed.
    const name = nameOf(parent.id);
    const uses = depth < 2 ? source.all('Identifier').filter((one) => one.name === name && one.start > node.end) : [];
    return uses.map((use) => roleOf(use, source, depth + 1)).find(Boolean) ?? `.${name}`;
  }
  const isGiven =
    parent?.type === 'ReturnStatement' ||
    (parent?.type === 'ArrowFunctionExpression' && parent.body === node && !isSee(parent.parent));
  return isGiven ? 'result' : undefined;
}
