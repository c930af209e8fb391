import { childrenOf } from './source.ts';
import type { Node, NodeOf, Source, Span } from './source.ts';

export type FunctionNode = NodeOf<'FunctionDeclaration' | 'FunctionExpression' | 'ArrowFunctionExpression'>;

export const isFunction = (node: Node | null | undefined): node is FunctionNode =>
  node?.type === 'FunctionDeclaration' ||
  node?.type === 'FunctionExpression' ||
  node?.type === 'ArrowFunctionExpression';

export const contains = (outer: Span, inner: Span): boolean => outer.start <= inner.start && inner.end <= outer.end;

/** Nearest first. */
export function ancestorsOf(node: Node): Node[] {
  const ancestors: Node[] = [];
  for (let parent = node.parent; parent; parent = parent.parent) ancestors.push(parent);
  return ancestors;
}

/** The node and everything below it. `sameFunction` leaves out what nested functions hold. */
export function descendantsOf(node: Node, sameFunction = false): Node[] {
  const found = [node];
  for (const parent of found) {
    if (parent === node || !sameFunction || !isFunction(parent))
      for (const child of childrenOf(parent)) found.push(child);
  }
  return found.sort((a, b) => a.start - b.start);
}

export const functionOf = (node: Node): FunctionNode | undefined => ancestorsOf(node).find(isFunction);

/** The statements of a block, a file or a `case`. */
export function statementsOf(node: Node | null | undefined): Node[] | null {
  if (node?.type === 'BlockStatement' || node?.type === 'Program') return node.body;
  return node?.type === 'SwitchCase' ? node.consequent : null;
}

/** The statement of a block that holds `node`. */
export const statementOf = (node: Node): Node | undefined =>
  [node, ...ancestorsOf(node)].find((candidate) => statementsOf(candidate.parent)?.includes(candidate));

/** The last name in `a`, `a.b` or `a.b()`. */
export function nameOf(node: Node | null | undefined): string | null {
  if (node?.type === 'Identifier' || node?.type === 'PrivateIdentifier') return node.name;
  if (node?.type === 'MemberExpression') return node.computed ? null : node.property.name;
  if (node?.type === 'ChainExpression') return nameOf(node.expression);
  return node?.type === 'CallExpression' || node?.type === 'NewExpression' ? nameOf(node.callee) : null;
}

/** The `a` of `a.b(c).d`. */
export function rootOf(node: Node): Node {
  if (node.type === 'MemberExpression') return rootOf(node.object);
  if (node.type === 'ChainExpression') return rootOf(node.expression);
  return node.type === 'CallExpression' ? rootOf(node.callee) : node;
}

/** A function's own name, or that of the variable, property or method that holds it. */
export function functionName(fn: FunctionNode): string | null {
  const { parent } = fn;
  if (fn.id) return fn.id.name;
  if (parent?.type === 'VariableDeclarator') return nameOf(parent.id);
  if (parent?.type === 'AssignmentExpression') return nameOf(parent.left);
  return parent && 'key' in parent ? nameOf(parent.key) : null;
}

/** What a branch or a loop tests. */
export function testOf(node: Node): Node | null {
  const branches = ['IfStatement', 'ConditionalExpression', 'WhileStatement', 'DoWhileStatement', 'ForStatement'];
  return branches.includes(node.type) && 'test' in node ? node.test : null;
}

/** The parts of a condition, without its `&&`, `||` and `!`. */
export function atomsOf(condition: Node): Node[] {
  if (condition.type === 'UnaryExpression' && condition.operator === '!') return atomsOf(condition.argument);
  const isCompound = condition.type === 'LogicalExpression' && condition.operator !== '??';
  return isCompound ? [condition.left, condition.right].flatMap(atomsOf) : [condition];
}

/** Whether an identifier names a variable, and not a property or a label. */
export function isVariable(node: Node): node is NodeOf<'Identifier'> {
  const { parent } = node;
  if (node.type !== 'Identifier' || !parent || parent.type.startsWith('TS') || 'label' in parent) return false;
  if (parent.type === 'MemberExpression') return parent.computed || parent.object === node;
  return !('key' in parent && parent.key === node && !('computed' in parent && parent.computed));
}

/** The target of an assignment, `++` or `--`. */
export function targetOf(node: Node): Node | null {
  if (node.type === 'AssignmentExpression') return node.left;
  return node.type === 'UpdateExpression' ? node.argument : null;
}

/** The property that an assignment or an object's entry sets. */
export function storedName(node: Node): string | null {
  const target = targetOf(node);
  if (target?.type === 'MemberExpression') return nameOf(target);
  return node.type === 'Property' && node.parent?.type === 'ObjectExpression' && !node.computed
    ? nameOf(node.key)
    : null;
}

/** The variable or property that the statement around `node` gives a value, or fills. */
export function definedName(node: Node): string | undefined {
  const statement = statementOf(node);
  const inner = statement?.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
  if (inner?.type === 'VariableDeclaration') {
    const declarator = inner.declarations.find((one) => contains(one, node)) ?? inner.declarations[0];
    return nameOf(declarator?.id) ?? undefined;
  }
  if (inner?.type !== 'ExpressionStatement') return undefined;
  const target = targetOf(inner.expression) ?? inner.expression;
  return (target === inner.expression ? null : nameOf(target)) ?? nameOf(rootOf(target)) ?? undefined;
}

/** The calls that declare a test, each with its function's body. */
export function testsIn(source: Source): { call: NodeOf<'CallExpression'>; body: Node }[] {
  return source.all('CallExpression').flatMap((call) => {
    const body = call.arguments.findLast(isFunction)?.body;
    const isTest =
      /^(test|it|specify)$/.test(nameOf(rootOf(call)) ?? '') || (nameOf(call) === 'test' && call.arguments.length > 1);
    return isTest && body ? { call, body } : [];
  });
}

/** The modules that a file names in `import`, `export from` and `require`. */
export function importsOf(source: Source): string[] {
  return source.nodes.flatMap((node) => {
    const isRequire = node.type === 'CallExpression' && source.of(node.callee) === 'require';
    const specifier = isRequire ? node.arguments[0] : 'source' in node ? node.source : null;
    return specifier?.type === 'Literal' && typeof specifier.value === 'string' ? [specifier.value] : [];
  });
}

/** The names that a file declares anywhere. */
export function declaredNames(source: Source): Set<string> {
  const patterns = source.nodes.flatMap((node): (Node | null)[] => {
    if (isFunction(node)) return [node.id, ...node.params];
    if (node.type === 'CatchClause') return [node.param];
    return 'local' in node ? [node.local] : 'id' in node ? [node.id] : [];
  });
  return new Set(
    patterns
      .flatMap((pattern) => (pattern ? descendantsOf(pattern) : []))
      .flatMap((node) => (node.type === 'Identifier' ? node.name : [])),
  );
}
