import {
  descendantsOf,
  isFunction,
  isVariable,
  nameOf,
  statementsOf,
} from '../../languages/javascript/syntax/nodes.ts';
import { variableOf } from '../../languages/javascript/syntax/scopes.ts';
import type { Node, Source } from '../../languages/javascript/syntax/source.ts';
import { code } from '../mutator.ts';
import type { Mutation } from '../mutator.ts';
import { earlyRelease } from '../risks/flow.ts';

const RELEASE = /^(release\w*|close|end|unlock|dispose|disconnect|free)$/;

/** A resource is taken, used and given back in one block, so a throw in between keeps it for ever. */
export function releaseInFinally(node: Node, source: Source): Mutation[] {
  const block = statementsOf(node.parent);
  const declared = node.type === 'VariableDeclaration' ? node.declarations[0]?.id : null;
  const variable = declared && isFunction(node.parent?.parent) ? variableOf(declared, source) : null;
  if (!block || !variable) return [];
  const resource = variable.name;

  const later = block.slice(block.indexOf(node) + 1);
  const release = later.findLast((statement) => releases(statement, resource));
  if (!release) return [];
  const [during, after] = [later.slice(0, later.indexOf(release)), later.slice(later.indexOf(release) + 1)];
  const [first, last] = [during[0], later.at(-1)];
  // Work that followed the release would now hold the resource, and a second release would give it back twice.
  const waitsAfter = after.some((statement) =>
    descendantsOf(statement, true).some(({ type }) => type === 'AwaitExpression'),
  );
  const releasesTwice = during.some((statement) => descendantsOf(statement).some((inner) => releases(inner, resource)));
  if (!first || !last || waitsAfter || releasesTwice) return [];

  const outer = source.breakBefore(node);
  const step = outer.slice(source.breakBefore(node.parent ?? node).length) || '  ';
  const kept = source.text.slice(first.start, release.start).trimEnd() + source.text.slice(release.end, last.end);
  const body = kept.replaceAll(/`[^`]*`|\n(?=[ \t]*\S)/g, (match) => (match === '\n' ? `\n${step}` : match));
  const text = ['try {', step + body, '} finally {', step + source.of(release), '}'].join(outer);
  return [
    {
      claim: `\`${resource}\` is not given back when the code before ${code(source, release)} throws or returns`,
      change: `Move ${code(source, release)} into a \`finally\``,
      rationale: `The function takes \`${resource}\` and gives it back, so it means to.`,
      risk: earlyRelease(variable, during, after, source),
      edits: [source.replace({ start: first.start, end: last.end }, text)],
      alsoCites: [release],
    },
  ];
}

function releases(statement: Node, resource: string): boolean {
  if (statement.type !== 'ExpressionStatement') return false;
  const call = statement.expression.type === 'AwaitExpression' ? statement.expression.argument : statement.expression;
  return (
    RELEASE.test(nameOf(call) ?? '') &&
    descendantsOf(call).some((inner) => isVariable(inner) && inner.name === resource)
  );
}
