// The calls that take text as a command, as code, as a query or as an address.
import type { Text } from '../../../text/text.ts';
import { flowsInto, SHELL_PROGRAM, TAKES_SQL } from '../../flows.ts';
import type { Flow, Sink, SinkKind } from '../../flows.ts';
import { parse, partsOf } from '../scenarios/tree.ts';
import type { Node, Tree } from '../scenarios/tree.ts';
import { argumentOf, originsIn } from './origins.ts';

const SHELL = /^(os\.(system|popen)|subprocess\.get(status)?output|asyncio\.create_subprocess_shell)$/;
const PROGRAM = /^subprocess\.(run|call|check_call|check_output|Popen)$/;
const NETWORK =
  /^(?:(?:requests|httpx|aiohttp|(?:\w+\.)?_?(?:http_?)?(?:session|client))\.(get|post|put|patch|delete|head|request|stream)|urllib\.request\.url(?:open|retrieve)|socket\.create_connection|http\.client\.HTTPS?Connection)$/;
/** A session or a client may be anyone's, so it counts only beside one of these. */
const HTTP_LIBRARY = /^(requests|httpx|aiohttp|urllib|socket|http)\b/;

export function findFlows({ text }: Text): Flow[] {
  const tree = parse(text);
  const imported = importsOf(tree);
  const sinks = tree.nodes.flatMap((call): Sink<Node> | [] => {
    if (call.type !== 'CallExpression') return [];
    const callee = (call.children[0]?.text ?? '').replace(/\s/g, '').replace(/\(.+\)/, '()');
    const [kind, values] = takenBy(call, callee, imported) ?? [];
    return kind && values ? { kind, values, callee, start: call.start, code: call.text } : [];
  });
  return flowsInto(sinks, originsIn(tree));
}

function takenBy(call: Node, callee: string, imported: Map<string, string>): [SinkKind, Node[]] | null {
  const name = callee.replace(/^\w+/, (root) => imported.get(root) ?? root);
  const first = argumentOf(call, 0, 'args');
  if (SHELL.test(name)) return ['shell', first];
  if (PROGRAM.test(name)) {
    if (argumentOf(call, -1, 'shell').some(({ text }) => text !== 'False')) return ['shell', first];
    const [program, flag, script] = first[0]?.type === 'ArrayExpression' ? partsOf(first[0]) : [];
    const isShell = SHELL_PROGRAM.test(program?.[0]?.text ?? '') && /^.(-\w*c|\/c).$/.test(flag?.[0]?.text ?? '');
    return isShell && script ? ['shell', script] : null;
  }
  if (name === 'eval' || name === 'exec') return ['eval', first];
  const [isNetwork, method] = NETWORK.exec(name) ?? [];
  if (isNetwork && [...imported.values()].some((module) => HTTP_LIBRARY.test(module)))
    return ['network', argumentOf(call, method === 'request' || method === 'stream' ? 1 : 0, 'url')];
  return TAKES_SQL.test(callee) ? ['sql', argumentOf(call, 0, 'sql')] : null;
}

/** What each imported name stands for, such as `subprocess.run`. */
function importsOf({ nodes }: Tree): Map<string, string> {
  const names = nodes
    .filter(({ type }) => type === 'ImportStatement')
    .flatMap(({ text }) => {
      const [, from, list = ''] = /^(?:from\s+(\S+)\s+)?import\s+([^]*)/.exec(text) ?? [];
      return [...list.matchAll(/([\w.]+)(?:\s+as\s+(\w+))?/g)].map(
        ([, name = '', alias = name]) => [alias, from ? `${from}.${name}` : name] as const,
      );
    });
  return new Map(names);
}
