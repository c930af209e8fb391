import { isCall } from '../../languages/javascript/syntax/codebase.ts';
import type { Call, Placed } from '../../languages/javascript/syntax/codebase.ts';
import { changedBy, effectIn } from '../../languages/javascript/syntax/effects.ts';
import {
  ancestorsOf,
  contains,
  functionOf,
  isFunction,
  nameOf,
  rootOf,
} from '../../languages/javascript/syntax/nodes.ts';
import { variableOf } from '../../languages/javascript/syntax/scopes.ts';
import type { Variable } from '../../languages/javascript/syntax/scopes.ts';
import type { Node, Source } from '../../languages/javascript/syntax/source.ts';
import { checkThenAct } from '../check-then-act.ts';
import type { Risk } from '../mutator.ts';
import { beside, quoted, reachedCall, within } from './places.ts';

const GIVES_BACK = /^(release\w*|close|end|unlock|dispose|disconnect|free|destroy|discard)$/;

/** A new `return` skips more than the second answer. */
export const skippedWork =
  (branch: Node, callback: Variable, source: Source): Risk =>
  ({ codebase }) => {
    const isAnswer = (node: Node) => callback.reads.some((read) => read.parent === node);
    const skipped = within(beside(branch, 'after'), true).filter(
      (node) => (isCall(node) || changedBy(node, source)) && !within([node]).some(isAnswer),
    );
    const lost = effectIn(skipped, source, codebase);
    return lost && `it also skips ${quoted(lost)}, which may have to run whatever the answer was.`;
  };

/** A new `await` lets other calls in, and makes the function fail or stall with what it waits for. */
export const newWait =
  (call: Call, source: Source): Risk =>
  ({ codebase }) => {
    const { parent } = call;
    const split = within(beside(call, 'before'), true).find((node) =>
      checkThenAct(node, source)?.between.some((statement) => contains(statement, call)),
    );
    if (split) return `it puts a wait between ${quoted({ source, node: split })} and the change that relies on it.`;

    const held = parent?.type === 'VariableDeclarator' ? variableOf(parent.id, source) : undefined;
    const waits = (node: Node | null | undefined) => /^(Await|Array)Expression$/.test(node?.type ?? '');
    const later = held?.reads.find((read) => waits(read.parent) || nameOf(read.parent) === 'then');
    if (later?.parent) return `${quoted({ source, node: later.parent })} shows that it is meant to run meanwhile.`;
    if (parent?.type !== 'ExpressionStatement') return undefined;

    const done = effectIn(beside(call, 'before'), source, codebase);
    if (done) return `the function now fails with this call, when ${quoted(done)} may have had an effect already.`;
    const isEndless = (node: Node) =>
      /^(While|For)Statement$/.test(node.type) &&
      'test' in node &&
      (!node.test || node.test.type !== 'BinaryExpression');
    const looping = reachedCall({ source, nodes: [call] }, codebase, ({ node }) => ancestorsOf(node).some(isEndless));
    return looping && looping.node !== call ? `it now waits for a loop around ${quoted(looping)} to end.` : undefined;
  };

/** A `finally` gives the resource back on every way out, also where it is gone already, handed on or half used. */
export const earlyRelease =
  (resource: Variable, during: Node[], after: Node[], source: Source): Risk =>
  ({ codebase }) => {
    const uses = resource.reads.filter((read) => during.some((statement) => contains(statement, read)));
    const calls = within(during).filter((node) => isCall(node) && uses.some((use) => contains(node, use)));
    const givesBack = ({ node }: Placed) => isCall(node) && GIVES_BACK.test(nameOf(node) ?? '');
    const handedOn = calls.filter((call) =>
      uses.some((use) => ancestorsOf(use).find(isCall) === call && rootOf(call) !== use),
    );
    const methods = calls
      .flatMap((call) => codebase.named(nameOf(call)))
      .flatMap((method) => within([method.node]).map((node) => ({ source: method.source, node })));
    const twice =
      [...calls.map((node) => ({ source, node })), ...methods].find(givesBack) ??
      reachedCall({ source, nodes: handedOn }, codebase, givesBack);
    if (twice) return `${quoted(twice)} may give \`${resource.name}\` back too, which would then happen twice.`;

    const exits = within(during, true).filter(({ type }) => type === 'ReturnStatement');
    const isFinished = (use: Node) => {
      const inside = ancestorsOf(use).filter((node) => during.some((statement) => contains(statement, node)));
      if (inside.some(isFunction)) return false;
      const isWaitedFor = inside.some(({ type }) => type === 'AwaitExpression');
      return isWaitedFor || (!functionOf(use)?.async && use.parent?.type === 'MemberExpression');
    };
    const kept = exits.length > 0 ? uses.find((use) => !isFinished(use)) : undefined;
    if (kept)
      return `${quoted({ source, node: kept.parent ?? kept })} may still use \`${resource.name}\` after a return.`;

    const says = (pattern: RegExp) => (call: Node) => pattern.test(source.of(call));
    const begun = calls.find(says(/\bbegin|start\s*transaction/i));
    if (begun && !calls.some(says(/rollback/i)))
      return `it gives \`${resource.name}\` back with the transaction of ${quoted({ source, node: begun })} still open.`;
    const moved = effectIn(after, source, codebase);
    return moved && `${quoted(moved)} now runs while \`${resource.name}\` is still held.`;
  };
