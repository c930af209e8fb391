import { linksOf } from '../syntax/assertions.ts';
import { isFunction, nameOf } from '../syntax/nodes.ts';
import type { Node, NodeOf } from '../syntax/source.ts';

/** A call that declares a test, a group of tests or a hook. */
export interface Declaration {
  kind: 'test' | 'before' | 'after' | 'skipped';
  /** Its last argument: a function, or whatever gives one. */
  body: Node;
  /** The rows of `.each`. */
  table?: Node;
  /** Whether a row that is a list is spread over the parameters. */
  spreads?: boolean;
}

export function declarationOf(call: NodeOf<'CallExpression'>): Declaration | undefined {
  const links = linksOf(call);
  const names = links.map((link) => nameOf(link) ?? '');
  // The runner's function may be taken straight from its module.
  const root = names.findLast((name) => name !== 'require') ?? '';
  const body = call.arguments.findLast(isFunction) ?? call.arguments[1];
  if (!body) return undefined;
  const hook = /^(before|after)(Each|All)?$/.exec(root === 'test' ? (nameOf(call) ?? '') : root)?.[1];
  // Inside a test, `after` is the scenario's own.
  if (hook && call.arguments.length <= 2 && isFunction(body))
    return { kind: hook === 'before' ? 'before' : 'after', body };
  const isNamed =
    /^[xf]?(test|it|specify|describe|context|suite)$/.test(root) ||
    (nameOf(call) === 'test' && isFunction(body) && links.length === 3);
  if (!isNamed) return undefined;
  if (root.startsWith('x') || names.some((name) => /^(skip|todo|fails|failing)$/.test(name)))
    return { kind: 'skipped', body };
  const each = links.slice(1).find((link) => link.type === 'CallExpression' && /^(each|for)$/.test(nameOf(link) ?? ''));
  const table = each?.type === 'CallExpression' ? each.arguments[0] : undefined;
  return { kind: 'test', body, table, spreads: nameOf(each) === 'each' };
}
