import { code } from '../mutator.ts';
import type { Risk, Surroundings } from '../mutator.ts';
import { isCall } from '../../languages/javascript/syntax/codebase.ts';
import type { Call, Placed } from '../../languages/javascript/syntax/codebase.ts';
import { effectIn, initOf, isQuiet, ownCalleesOf } from '../../languages/javascript/syntax/effects.ts';
import {
  contains,
  descendantsOf,
  functionOf,
  isVariable,
  nameOf,
  rootOf,
} from '../../languages/javascript/syntax/nodes.ts';
import type { FunctionNode } from '../../languages/javascript/syntax/nodes.ts';
import { variableOf } from '../../languages/javascript/syntax/scopes.ts';
import type { Node, Source } from '../../languages/javascript/syntax/source.ts';
import { checkThenAct, hasAwait } from '../check-then-act.ts';
import type { Guarded } from '../check-then-act.ts';
import { beside, quoted, reachedCall, within } from './places.ts';

/** A second check refuses a call that is under way, so that call must have done nothing yet. */
export const lateRefusal =
  (guarded: Guarded, source: Source): Risk =>
  (around) => {
    const { guard, between, act, changed } = guarded;
    const effect = effectIn([guard.test, ...between], source, around.codebase);
    if (effect) return `it refuses a call only after ${quoted(effect)}, which may have had an effect by then.`;
    if (hasAwait(act)) return `${quoted({ source, node: act })} waits again after the new check.`;
    const state = new Set(changed.map(source.of));
    const stale = within([act, ...beside(act, 'after')]).find((node) => {
      const { declaration } = variableOf(node, source) ?? {};
      const value = declaration && functionOf(declaration) === functionOf(act) ? initOf(declaration) : null;
      return value && value.end <= act.start && descendantsOf(value).some((read) => state.has(source.of(read)));
    });
    if (stale) return `${quoted({ source, node: stale })} still holds what was read before the wait.`;
    return onlyHalf(guarded, source, around, ({ between: other }) => other.some(hasAwait));
  };

/** A queue stops for good when a call waits for one that stands behind it. */
export const stuckQueue =
  (guarded: Guarded, fn: Placed<FunctionNode>, queued: Node[]): Risk =>
  (around) => {
    const [{ codebase }, { source }] = [around, fn];
    const callers = codebase.callersOf(fn);
    const body = { source, nodes: queued };
    const again = reachedCall(body, codebase, ({ node }) => callers.some((caller) => caller.node === node));
    if (again) return `${quoted(again)} can run inside a queued call, and would wait for that call for ever.`;

    const fromCallback = [...callers.filter(({ node }) => isHandedOn(functionOf(node))), ...codebase.mentionsOf(fn)];
    const callsBack = (call: Placed<Call>) => {
      const { callee } = call.node;
      const isOpen = callee.type !== 'MemberExpression' || callee.computed || CALLS_BACK.test(nameOf(callee) ?? '');
      return isOpen && call.node.type === 'CallExpression' && !isQuiet(call) && !ownCalleesOf(call, codebase)[0];
    };
    const hook = fromCallback[0] && reachedCall(body, codebase, callsBack);
    if (hook && fromCallback[0])
      return `${quoted(hook)} may lead to ${quoted(fromCallback[0])}, which would wait for its own caller for ever.`;

    const signal = within(queued, true).find(
      (node) =>
        node.type === 'AwaitExpression' &&
        node.argument.type !== 'CallExpression' &&
        !/\b(setTimeout|setImmediate|null)\b/.test(source.of(node)),
    );
    if (signal) return `${quoted({ source, node: signal })} may wait for a later call, which the queue holds back.`;
    return onlyHalf(guarded, source, around, () => true);
  };

const CALLS_BACK = /^(call|apply|emit\w*|publish|dispatch|trigger|fire|(on|before|after)[A-Z]\w*)$/;

const isHandedOn = (fn: Node | undefined): boolean => isCall(fn?.parent) || fn?.parent?.type === 'ArrayExpression';

/** Neither remedy reaches other code that spends the same state, nor the original of a copy that was fetched. */
function onlyHalf(
  { guard, changed }: Guarded,
  source: Source,
  { codebase }: Surroundings,
  races: (other: Guarded) => boolean,
): string | undefined {
  const [copy] = changed.map(rootOf).flatMap((root) => {
    const { declaration } = variableOf(root, source) ?? {};
    const value = declaration && functionOf(declaration) === functionOf(guard) ? initOf(declaration) : null;
    return value && hasAwait(value) ? value : [];
  });
  if (copy) return `${quoted({ source, node: copy })} may give each call a copy of its own, which no other call sees.`;

  const names = new Set(changed.map(stateName));
  const isSame = (node: Node, where: Source) => {
    const own = isVariable(node) ? variableOf(node, where) : undefined;
    const isLocal =
      own?.kind === 'value' && functionOf(own.declaration) === functionOf(node) && initOf(own.declaration);
    return names.has(stateName(node)) && !isLocal;
  };
  for (const where of codebase.sources) {
    for (const node of where.all('IfStatement')) {
      const other = contains(functionOf(guard) ?? guard, node) && where === source ? null : checkThenAct(node, where);
      if (other && races(other) && other.changed.some((state) => isSame(state, where)))
        return `${code(where, node.test)} at ${where.file}:${where.lineOf(node.start)} guards the same state, and can still race with it.`;
    }
  }
  return undefined;
}

const stateName = (node: Node): string | null =>
  node.type === 'MemberExpression' && node.computed ? stateName(node.object) : nameOf(node);
