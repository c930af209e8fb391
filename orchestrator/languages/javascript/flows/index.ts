// The calls that take text as a command, as code, as a query or as an address.
import type { Text } from '../../../text/text.ts';
import { flowsInto, SHELL_PROGRAM, TAKES_SQL } from '../../flows.ts';
import type { Flow, Sink, SinkKind } from '../../flows.ts';
import { Source } from '../syntax/source.ts';
import type { Node, NodeOf } from '../syntax/source.ts';
import { fullName, propertyOf, valueOf } from './names.ts';
import { originsOf } from './origins.ts';

type Call = NodeOf<'CallExpression' | 'NewExpression'>;

const LONGEST_NAME = 80;
const SHELL = /^(child_process\.exec(Sync)?|shelljs\.exec|execa\.(execaC|c)ommand(Sync)?)$/;
const PROGRAM = /^(child_process\.(spawn|execFile)(Sync)?|execa(\.(execa(Sync)?|sync))?|cross-spawn(\.sync)?)$/;
const EVAL = /^(eval|Function|vm\.(runIn\w+|Script|compileFunction))$/;
const NETWORK =
  /^((fetch|node-fetch|WebSocket|ws)|(axios|got|ky|superagent|needle|request|undici|https?)(\.(get|post|put|patch|delete|head|request|fetch|stream))?|(net|tls|http2)\.(connect|createConnection))$/;

export function findFlows(source: Text): Flow[] {
  if (!(source instanceof Source)) return [];
  const sinks = source.all('CallExpression', 'NewExpression').flatMap((call): Sink<Node> | [] => {
    const [kind, values] = takenBy(call, source) ?? [];
    const callee = source
      .of(call.callee)
      .replace(/\s/g, '')
      .replace(/\(.+\)/, '()');
    return kind && values ? { kind, values, callee, start: call.start, code: source.of(call) } : [];
  });
  return flowsInto(sinks, (node) => originsOf(node, source));
}

function takenBy({ callee, arguments: all }: Call, source: Source): [SinkKind, Node[]] | null {
  const [first, second] = all;
  if (!first) return null;
  const name = fullName(callee, source);
  /** The first argument, or these fields of it where it holds options. */
  const firstOr = (...fields: string[]) =>
    valueOf(first, source).type === 'ObjectExpression'
      ? fields.flatMap((field) => propertyOf(first, field, source) ?? [])
      : [first];

  if (SHELL.test(name)) return ['shell', [first]];
  if (PROGRAM.test(name)) {
    const shell = all.map((one) => propertyOf(one, 'shell', source)).find(Boolean);
    const list = second && valueOf(second, source);
    if (shell && source.of(shell) !== 'false')
      return ['shell', second && list?.type !== 'ObjectExpression' ? [first, second] : [first]];
    const words = list?.type === 'ArrayExpression' && SHELL_PROGRAM.test(source.of(first)) ? list.elements : [];
    const script = words[words.findIndex((word) => word && /^.(-\w*c|\/c|-Command).$/.test(source.of(word))) + 1];
    return script && script !== words[0] ? ['shell', [script]] : null;
  }
  if (EVAL.test(name)) return ['eval', name === 'Function' ? all : [first]];
  if (NETWORK.test(name)) return ['network', firstOr('url', 'uri', 'baseURL', 'host', 'hostname', 'path')];
  return TAKES_SQL.test(source.of(callee).slice(-LONGEST_NAME)) ? ['sql', firstOr('text', 'sql')] : null;
}
