// Variations that only JavaScript has.
import type { Replacement } from '../../scenarios.ts';
import { functionOf, isFunction, nameOf } from '../syntax/nodes.ts';
import type { Node, Source } from '../syntax/source.ts';
import { isSee } from './shortenings.ts';

const FAILURE = "new Error('failed')";

export function twistsOf(source: Source): Replacement[][] {
  const to = (node: Node, ...texts: string[]) => texts.map((text) => [source.replace(node, text)]);
  return source.nodes.flatMap((node) => {
    const { parent } = node;
    // A callback fails.
    if (isFunction(node) && node.body && !isSee(parent) && nameOf(parent) !== 'Promise' && nameOf(parent) !== 'after') {
      const last =
        node.params.length > 1 || /^(done|cb|callback|next)$/.test(nameOf(node.params[0]) ?? '')
          ? nameOf(node.params.at(-1))
          : null;
      const callsBack =
        last !== null && new RegExp(String.raw`[^.]\b${last.replaceAll('$', '\\$')}[(,]`).test(source.of(node.body));
      return to(
        node.body,
        `{ throw ${FAILURE}; }`,
        ...(callsBack
          ? [
              `{ ${last}(${FAILURE}); }`,
              `{ setTimeout(${last}, 10, ${FAILURE}); }`,
              `{ setTimeout(${last}, 10); }`,
              `{ ${last}(); }`,
            ]
          : []),
      );
    }
    // What is thrown or passed as an error need not be one, and may have a code.
    if (node.type === 'NewExpression' && nameOf(node) === 'Error')
      return to(
        node,
        "'failed'",
        "{ message: 'failed' }",
        "new TypeError('failed')",
        `Object.assign(${source.of(node)}, { code: 'EPIPE', status: 500 })`,
      );
    // The scenario goes on without waiting, or goes on after a failure.
    if (node.type === 'ExpressionStatement' && !functionOf(node) && !/^(await )?(see|after)\(/.test(source.of(node))) {
      const value = source.of(node.expression);
      return node.expression.type === 'AwaitExpression'
        ? to(node, `see(async () => ${value});`, `await see(async () => ${value});`)
        : [];
    }
    if (node.type === 'AwaitExpression' && isSee(node.argument) && parent?.type === 'ExpressionStatement')
      return to(node, source.of(node.argument));
    // A callback comes at once, or later.
    if (node.type === 'CallExpression' && nameOf(node) === 'setImmediate' && node.arguments[0]) {
      const [callback, ...values] = node.arguments.map(source.of);
      return to(node, `(${callback})(${values.join(', ')})`, `setTimeout(${[callback, 10, ...values].join(', ')})`);
    }
    return [];
  });
}
