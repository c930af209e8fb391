// A varied input makes a test's expectation wrong, so a scenario keeps what the test looks at and drops what it expects.
import type { Edit } from '../../../contracts/theory.ts';
import { assertingNodesIn, isTestContext, linksOf, nameOfLink } from '../syntax/assertions.ts';
import { contains, descendantsOf, isFunction, isVariable, nameOf, rootOf } from '../syntax/nodes.ts';
import type { FunctionNode } from '../syntax/nodes.ts';
import type { Node, NodeOf, Source } from '../syntax/source.ts';
import { declarationOf } from './declarations.ts';

const COMPARES = /equal|^(is|not|same|strictSame|toBe|eql?)$/i;
const LOOKS_INSIDE = /deep|same|eql|toEqual|toStrictEqual|MatchObject|Snapshot/i;
const EXPECTS_ERROR = /throw|reject/i;
/** What a test says to its runner. */
const BOOKKEEPING = /^(this\.(timeout|slow|retries)|expect\.(assertions|hasAssertions))$/;
const TO_CONTEXT = /^\w+\.(end|plan|pass|comment|diagnostic|timeoutAfter)$/;
/** These call their callback as the language says, so its calls show nothing of the project. */
const CALLS_BACK_ITSELF =
  /^(Promise|then|catch|finally|set\w+|nextTick|map|flatMap|forEach|filter|reduce|sort|some|every|find\w*|from|fn|mock\w*|listen|close|after|teardown|waitFor|act)$/;

export function seeingEdits(source: Source): Edit[] {
  const assertions = assertingNodesIn(source);
  const edits = [
    ...assertions.map((node) => source.replace(node, seeOf(node, source))),
    ...source.all('CallExpression').flatMap((call) => forRunner(call, source)),
    ...source.nodes.filter(isFunction).flatMap((fn) => seeCalls(fn, assertions, source)),
  ].sort((a, b) => a.start - b.start || b.end - a.end);
  let reached = 0;
  return edits.filter(({ start, end }) => start >= reached && ((reached = end), true));
}

function seeOf(assertion: Node, source: Source): string {
  const links = linksOf(assertion);
  const names = links.map(nameOfLink).join(' ');
  const calls = links.filter((link) => link.type === 'CallExpression');
  const should = links.find((link) => link.type === 'MemberExpression' && nameOf(link) === 'should');
  const isChain = should !== undefined || nameOf(rootOf(assertion)) === 'expect';
  const [first, second] = (isChain ? calls.at(-1) : calls[0])?.arguments ?? [];
  const subject = should?.type === 'MemberExpression' ? should.object : first;
  if (!subject || subject.type === 'SpreadElement') return 'undefined';
  const other = isChain ? calls[0]?.arguments[0] : second;
  const compared = COMPARES.test(nameOf(assertion) ?? '') && other && other !== subject ? [subject, other] : [subject];
  const looked = compared.filter((node) => !isConstant(node));
  if (looked.length === 0) return 'undefined';

  let text = looked.length > 1 ? `[${looked.map(source.of).join(', ')}]` : source.of(looked[0] ?? subject);
  if (/Called|Returned/.test(names)) text = `${text}.mock.calls`;
  if (/toHaveLength/.test(names)) text = `${text}.length`;
  const whole = LOOKS_INSIDE.test(names) ? ', true' : '';
  const isRejected = /reject|resolves|Async|eventually/i.test(names);
  const awaits =
    looked.some((node) => descendantsOf(node, true).some(({ type }) => type === 'AwaitExpression')) &&
    !isFunction(subject);
  if (EXPECTS_ERROR.test(names) && isFunction(subject)) return `see(${asArrow(subject, source)})`;
  if (EXPECTS_ERROR.test(names) && !isRejected) return `see(() => ${text}())`;
  const see = `see(${awaits || isRejected ? 'async ' : ''}() => ${isRejected && !awaits ? 'await ' : ''}${text.startsWith('{') ? `(${text})` : text}${whole})`;
  return awaits && assertion.parent?.type !== 'AwaitExpression' ? `await ${see}` : see;
}

/** With one statement, the function gives that statement's value. */
function asArrow(fn: FunctionNode, source: Source): string {
  const [only, more] = fn.body?.type === 'BlockStatement' ? fn.body.body : [];
  const value =
    only?.type === 'ExpressionStatement' ? only.expression : only?.type === 'ReturnStatement' ? only.argument : null;
  return value && !more ? `${fn.async ? 'async ' : ''}() => ${source.of(value)}` : source.of(fn);
}

/** It is written out, or made from the language's own parts, so no change of the project can show in it. */
const isConstant = (node: Node): boolean =>
  descendantsOf(node).every(
    (part) =>
      part.type !== 'ThisExpression' &&
      (!isVariable(part) || part.name in globalThis || /^(expect|expected\w*)$/.test(part.name)),
  );

function forRunner(call: NodeOf<'CallExpression'>, source: Source): Edit[] {
  const callee = source.of(call.callee);
  const [first, second] = call.arguments;
  if (BOOKKEEPING.test(callee) || (TO_CONTEXT.test(callee) && isTestContext(rootOf(call))))
    return [
      call.parent?.type === 'ExpressionStatement'
        ? source.replace(call.parent, ';')
        : source.replace(call, 'undefined'),
    ];
  if (/^(\w+\.(after|teardown)|onTestFinished)$/.test(callee) && isFunction(first))
    return [source.replace(call.callee, 'after')];
  if (/^process\.(on|once)$/.test(callee) && first && second && /exit/i.test(source.of(first)))
    return [source.replace({ start: call.start, end: second.start }, 'after(')];
  return seeResponse(call, source);
}

/** `request(app).get('/').expect(200)` expects of the response in its chain. */
function seeResponse(call: NodeOf<'CallExpression'>, source: Source): Edit[] {
  const links = linksOf(call);
  const expects = links.filter(
    (link) => link.type === 'MemberExpression' && nameOf(link) === 'expect' && link.object.type === 'CallExpression',
  );
  const first = expects.at(-1);
  if (
    first?.type !== 'MemberExpression' ||
    call.parent?.type === 'MemberExpression' ||
    !/^(expect|end)$/.test(nameOf(call) ?? '')
  )
    return [];
  const request = source.of(first.object);
  const isUsed = !/^(ExpressionStatement|ReturnStatement|ArrowFunctionExpression)$/.test(
    (call.parent?.type === 'AwaitExpression' ? call.parent : call).parent?.type ?? '',
  );
  if (isUsed) return [source.replace(call, request)];
  const headers = expects.flatMap(({ parent }) => {
    const [name, value] = parent?.type === 'CallExpression' ? parent.arguments : [];
    return name?.type === 'Literal' &&
      typeof name.value === 'string' &&
      value &&
      /^[\w-]+$/.test(name.value) &&
      !isFunction(value)
      ? `, headers['${name.value.toLowerCase()}']`
      : [];
  });
  return [
    source.replace(
      call,
      `see(() => ${request}.then(({ status, text, headers }) => [status, text${headers.join('')}]))`,
    ),
  ];
}

/** A callback that acts is told what it was called with. One that only answers, as a comparison does, may be asked as often as the code likes. */
function seeCalls(fn: FunctionNode, assertions: Node[], source: Source): Edit[] {
  const holder = fn.parent?.type === 'Property' ? fn.parent.parent : fn;
  const call = holder?.parent;
  if (call?.type !== 'CallExpression' && call?.type !== 'NewExpression') return [];
  const [first] = fn.body?.type === 'BlockStatement' ? fn.body.body : [];
  const isOwn =
    call.callee === holder ||
    CALLS_BACK_ITSELF.test(nameOf(call) ?? '') ||
    (call.type === 'CallExpression' && declarationOf(call));
  if (isOwn || first?.type !== 'ExpressionStatement' || !fn.body) return [];
  if (assertions.some((node) => contains(fn, node) || contains(node, fn)) || source.of(call).startsWith('process.'))
    return [];
  const names = fn.params.flatMap((param) => (param.type === 'Identifier' ? param.name : []));
  const breaks = source.lineOf(first.start) > source.lineOf(fn.body.start) ? source.breakBefore(first) : ' ';
  return [source.insert(first.start, `see(() => [${names.join(', ')}]);${breaks}`)];
}
