import type { Edit } from '../../../contracts/theory.ts';
import { applyEdits } from '../../../text/edits.ts';
import { memoizeWeak } from '../../../util/memoize.ts';
import { assertingNodesIn, assertionsIn } from './assertions.ts';
import type { Assertion } from './assertions.ts';
import { atomsOf, contains, descendantsOf, functionName, isFunction, statementsOf, testOf, testsIn } from './nodes.ts';
import type { Node, Source, Span } from './source.ts';

/** Where instrumented code finds the probe. A file may have a variable called `process`. */
export const HOOKS = 'globalThis.process';

/** A bundler may run the code where there is no probe, and an old one cannot parse `?.`. */
const callOf = (hook: string, values: string | number): string => `(${HOOKS}.${hook}||Boolean)(${values})`;

/** A place whose execution is recorded: a statement or expression that ran, or one outcome of a condition. */
export interface Probe {
  source: Source;
  node: Node;
  outcome: boolean | null;
}

/**
 * Rewrites files so that they report what they do. Because the files themselves change, this works under any runner,
 * loader or compiler, and needs no source map. An id is an index into `probes`, `sites` or `titles`.
 */
export class Instrumenter {
  readonly probes: Probe[] = [];
  readonly sites: Assertion[] = [];
  /** Each test's title, as its file spells it. */
  readonly titles: { file: string; title: string }[] = [];

  /** Records statements and the outcomes of conditions. `marksLoad` also records when the file loads. */
  code(source: Source, { marksLoad = false } = {}): string {
    const wrapper = new Wrapper(source);
    const formatters = source.nodes.filter(isFormatter);
    const hit = (node: Node, outcome: boolean | null = null) => {
      const id = this.probes.push({ source, node, outcome }) - 1;
      return callOf('rxHit', formatters.some((formatter) => contains(formatter, node)) ? `${id},1` : id);
    };
    const conditions = new Set(source.nodes.flatMap((node) => testOf(node) ?? []).flatMap(atomsOf));

    for (const node of source.nodes) {
      const { parent } = node;
      if (isRunnableStatement(node)) {
        if (statementsOf(parent)) wrapper.wrap(node, `;${hit(node)};`, '');
        else wrapper.wrap(node, `{${hit(node)};`, '}');
      } else if (conditions.has(node)) {
        wrapper.wrap(node, '((', `)?(${hit(node, true)},true):(${hit(node, false)},false))`);
      } else if (runsOnlySometimes(node) && !isFunction(node)) {
        wrapper.wrap(node, `(${hit(node)},`, ')');
      }
    }
    // While a file waits, other code runs.
    const atTop = marksLoad ? descendantsOf(source.program, true) : [];
    const waits = atTop.some(
      (node) => /^(AwaitExpression|ReturnStatement)$/.test(node.type) || ('await' in node && node.await),
    );
    if (waits || !atTop.some((node) => /^(Call|New|TaggedTemplate)Expression$/.test(node.type)))
      return wrapper.finish();
    return `${wrapper.finish(`${callOf('rxLoad', 1)};`)}\n;${callOf('rxLoad', -1)};\n`;
  }

  /** Records where each test starts and whether it fails. `marksAssertions` also records each assertion that passes. */
  tests(source: Source, { marksAssertions = false } = {}): string {
    const wrapper = new Wrapper(source);
    const failure = `}catch(error){${HOOKS}.__rxTest(true);throw error}`;
    for (const { call, body } of testsIn(source)) {
      const title = this.titles.push({ file: source.file, title: source.of(call.arguments[0] ?? call) }) - 1;
      const [context] = isFunction(body.parent) ? body.parent.params : [];
      const start = `${HOOKS}.__rxTest(false,${title}${context?.type === 'Identifier' ? `,${context.name}` : ''})`;
      if (body.type === 'BlockStatement') wrapper.wrap(body, `{${start};try{`, `${failure}}`);
      // The body may stand in parentheses, where a block cannot.
      else if (source.text.slice(0, body.start).trimEnd().endsWith('=>'))
        wrapper.wrap(body, `{${start};try{return (`, `)${failure}}`);
      else wrapper.wrap(body, `(${start},`, ')');
    }
    for (const node of marksAssertions ? assertingNodesIn(source) : [])
      wrapper.wrap(node.parent?.type === 'AwaitExpression' ? node.parent : node, `${HOOKS}.__rxPassed(`, ')');
    return wrapper.finish();
  }

  /** Records each assertion: that it began, the values it was given, and that it held. */
  assertions(source: Source): string {
    const wrapper = new Wrapper(source);
    for (const assertion of assertionsIn(source)) {
      const site = this.sites.push(assertion) - 1;
      wrapper.wrap(assertion.node, `${HOOKS}.__rxHeld(${HOOKS}.__rxReached(${site}),`, ')');
      for (const value of assertion.values) wrapper.wrap(value, `${HOOKS}.__rxSaw(${site},(`, '))');
    }
    return wrapper.finish();
  }
}

/** Lets the probe see the file's globals before its code can change them, also in a runner's sandbox. */
export const withRealmWatch = (source: Source): string => withHeader(source, `${HOOKS}.__rxRealm?.(globalThis);`);

/** The file with a statement ahead of its own. */
export const withHeader = (source: Source, header: string): string => new Wrapper(source).finish(header);

/** Edits that make an endless loop throw, so that a trial ends by a count and not by the clock. */
export const loopGuardsOf = memoizeWeak((source: Source): Edit[] =>
  source.all('WhileStatement', 'DoWhileStatement', 'ForStatement').flatMap(({ test, body }) => {
    if (test && test.type !== 'AssignmentExpression') return source.insert(test.start, `(${HOOKS}.__rxLoop(),true)&&`);
    return body.type === 'BlockStatement' ? source.insert(body.start + 1, `${HOOKS}.__rxLoop();`) : [];
  }),
);

export class Wrapper {
  private readonly wraps: { node: Span; before: string; after: string }[] = [];

  constructor(private readonly source: Source) {}

  wrap(node: Span, before: string, after: string): void {
    this.wraps.push({ node, before, after });
  }

  finish(header = ''): string {
    const { source } = this;
    const outerFirst = this.wraps.toSorted((a, b) => a.node.start - b.node.start || b.node.end - a.node.end);
    const first = source.program.body.find((node) => !('directive' in node && node.directive));
    const text = applyEdits(source.text, [
      ...outerFirst.toReversed().map(({ node, after }) => source.insert(node.end, after)),
      ...(first && header ? [source.insert(first.start, `;${header}`)] : []),
      ...outerFirst.map(({ node, before }) => source.insert(node.start, before)),
    ]);
    // A type checker in the test command (ts-jest, ts-node, tsc) would refuse the probes.
    return /\.[cm]?tsx?$/.test(source.file) ? withComment(text, '// @ts-nocheck\n') : text;
  }
}

/** A runner reads its options for a file from the first comment, which so stays first. */
const withComment = (text: string, comment: string): string =>
  text.replace(/^\uFEFF?(#!.*\n)?(\s*\/\*[^]*?\*\/)?/, `$&${comment}`);

/** Keeps a linter or a type checker that runs ahead of the tests from stopping at the probes. It moves the lines. */
export const unchecked = (text: string): string => withComment(text, '/* eslint-disable */// @ts-nocheck\n');

/** A function that a library may call to show a value. */
function isFormatter(node: Node): boolean {
  const { parent } = node;
  if (!isFunction(node) || !parent) return false;
  const isKeyed =
    'computed' in parent ? parent.computed : 'left' in parent && 'computed' in parent.left && parent.left.computed;
  const isGetter = 'kind' in parent && parent.kind === 'get';
  return isKeyed || isGetter || /^(to(String|JSON)|valueOf|inspect|get)$/.test(functionName(node) ?? '');
}

function isRunnableStatement(node: Node): boolean {
  const { parent } = node;
  if (node.type === 'ExpressionStatement') return !node.directive && !isSuperCall(node.expression);
  if (node.type === 'VariableDeclaration') return statementsOf(parent) !== null && !node.declare;
  if (node.type === 'ExportNamedDeclaration')
    return node.declaration?.type === 'VariableDeclaration' && parent?.type === 'Program';
  const isStatement =
    node.type.endsWith('Statement') && node.type !== 'BlockStatement' && node.type !== 'EmptyStatement';
  return isStatement && parent?.type !== 'LabeledStatement';
}

// Some compilers want `super()` to be a constructor's first statement.
const isSuperCall = (node: Node): boolean => node.type === 'CallExpression' && node.callee.type === 'Super';

function runsOnlySometimes(node: Node): boolean {
  const { parent } = node;
  if (parent?.type === 'ArrowFunctionExpression') return parent.body === node && node.type !== 'BlockStatement';
  if (parent?.type === 'ConditionalExpression') return parent.test !== node;
  return parent?.type === 'LogicalExpression' && parent.right === node;
}
