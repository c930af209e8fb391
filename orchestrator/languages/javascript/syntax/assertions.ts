import { ancestorsOf, contains, functionOf, importsOf, isFunction, nameOf, rootOf } from './nodes.ts';
import type { Node, Source } from './source.ts';

const CONTEXT_ASSERTION =
  /^(assert|ok|notOk|true|false|is|not|same|strictSame|like|match|fail|error|throws|rejects|.*[eE]quals?)$/;
/** Assertions that a right program never reaches. */
const TRAP = /^(fail|ifError|error|unreachable)$/;
/** Calls that run their callback expecting it to fail, at least at first. */
const EXPECTS_FAILURE = /wait|poll|retry|eventually|until|throws|rejects|^expect$/i;

export interface Assertion {
  source: Source;
  node: Node;
  /** The arguments, to be recorded. */
  values: Node[];
  /** The function that holds it, or the file. */
  scope: Node;
  /** It runs whenever its scope runs to the end. */
  unconditional: boolean;
  isTrap: boolean;
  /** The check itself catches its failure. */
  mayFail: boolean;
}

/** Calls of `assert`, `expect`, `should` and a test context's assertions, each taken with its whole chain. */
export function assertingNodesIn(source: Source): Node[] {
  const imported = namesFromAssert(source);
  const isAssertion = (node: Node): boolean => {
    const links = linksOf(node);
    const root = nameOf(rootOf(node)) ?? '';
    const names = links.map(nameOfLink);
    if (root === 'expect')
      return (
        links.length > 2 &&
        /^(expect|soft|poll)$/.test(nameOf(links.findLast((link) => link.type === 'CallExpression')) ?? '')
      );
    if (names.includes('should')) return links.length > 2;
    if (node.type !== 'CallExpression') return false;
    return (
      root === 'assert' ||
      (links.length > 3 && /^require\(['"](node:)?assert\b/.test(source.of(node))) ||
      imported.has(root) ||
      (names.some((name) => CONTEXT_ASSERTION.test(name)) && isTestContext(rootOf(node)))
    );
  };

  return source
    .all('CallExpression', 'MemberExpression')
    .filter((node) => !isLink(node) && isWholeResult(node) && isAssertion(node));
}

/** What the runner hands to a test, under any name. A helper gets it too, and there only its usual names tell. */
export function isTestContext(variable: Node): boolean {
  const name = nameOf(variable) ?? '';
  const getsIt = (node: Node) =>
    isFunction(node) && nameOf(node.params[0]) === name && /^(test|it)$/.test(nameOf(node.parent ?? node) ?? '');
  return /^(t|st|tap|test|assert)$/.test(name) || ancestorsOf(variable).some(getsIt);
}

export function assertionsIn(source: Source): Assertion[] {
  return assertingNodesIn(source).map((node) => {
    const scope = functionOf(node) ?? source.program;
    const within = ancestorsOf(node).filter((ancestor) => ancestor !== scope && contains(scope, ancestor));
    const calls = linksOf(node).flatMap((link) => (link.type === 'CallExpression' ? [link] : []));
    return {
      source,
      node,
      scope,
      values: calls
        .flatMap((call) => call.arguments)
        .filter((value) => value.type !== 'SpreadElement' && !isFunction(value)),
      unconditional:
        !within.some((ancestor) => /^(If|Switch|For|While|Try|Conditional|Logical)/.test(ancestor.type)) &&
        !leavesEarly(source, scope, node),
      isTrap: TRAP.test(nameOf(node) ?? ''),
      mayFail: ancestorsOf(node).some((ancestor) => catchesFailure(ancestor, node)),
    };
  });
}

/** `a.b().c` gives itself, `a.b()`, `a.b` and `a`. */
export function linksOf(node: Node): Node[] {
  const inner = node.type === 'MemberExpression' ? node.object : node.type === 'CallExpression' ? node.callee : null;
  return inner ? [node, ...linksOf(inner)] : [node];
}

/** Code for old engines writes a reserved word in brackets, as in `t['throws']`. */
export const nameOfLink = (link: Node): string =>
  link.type === 'MemberExpression' && link.property.type === 'Literal'
    ? String(link.property.value)
    : (nameOf(link) ?? '');

const isLink = (node: Node): boolean => linksOf(node.parent ?? node)[1] === node;

/** An assertion's result is dropped, awaited or returned. As an argument it is a matcher, such as `expect.any(Date)`. */
const isWholeResult = ({ parent }: Node): boolean =>
  /^(ExpressionStatement|ReturnStatement|AwaitExpression|ArrowFunctionExpression|SequenceExpression|LogicalExpression|ConditionalExpression)$/.test(
    parent?.type ?? '',
  );

const leavesEarly = (source: Source, scope: Node, node: Node): boolean =>
  source
    .all('ReturnStatement')
    .some((exit) => exit.end <= node.start && (functionOf(exit) ?? source.program) === scope);

function catchesFailure(ancestor: Node, node: Node): boolean {
  if (ancestor.type === 'TryStatement') return ancestor.handler !== null && contains(ancestor.block, node);
  return ancestor.type === 'CallExpression' && EXPECTS_FAILURE.test(nameOf(ancestor) ?? '');
}

/** The local names of what a file takes from Node's `assert`. */
function namesFromAssert(source: Source): Set<string> {
  const isAssert = (text: string) => /^(node:)?assert(\/strict)?$/.test(text);
  if (!importsOf(source).some(isAssert)) return new Set();
  const imported = source
    .all('ImportDeclaration')
    .flatMap((node) => (isAssert(node.source.value) ? node.specifiers.map(({ local }) => local.name) : []));
  const required = source.all('VariableDeclarator').flatMap(({ id, init }) => {
    if (!init || !/^require\(['"](node:)?assert\b/.test(source.of(init))) return [];
    return id.type === 'ObjectPattern' ? id.properties.map((property) => nameOf(property.value)) : [nameOf(id)];
  });
  return new Set([...imported, ...required].filter((name) => name !== null));
}
