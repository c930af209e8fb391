import { isCall } from '../languages/javascript/syntax/codebase.ts';
import { descendantsOf, functionOf, nameOf, rootOf, statementsOf } from '../languages/javascript/syntax/nodes.ts';
import { variableOf } from '../languages/javascript/syntax/scopes.ts';
import type { Node, Source } from '../languages/javascript/syntax/source.ts';
import type { Guarded } from './check-then-act.ts';

interface Key {
  node: Node;
  text: string;
}

interface Queue {
  /** Calls wait for each other only when this is the same. Null when they all do. */
  key: Key | null;
  /** The statements among which it is declared: those that the state lives as long as. */
  home: Node[];
  /** It would hold up calls that have nothing to do with each other. */
  isTooWide: boolean;
}

/** The queue that keeps the calls of `fn` from racing for the guarded state. */
export function queueFor({ guard, changed }: Guarded, fn: Node, source: Source): Queue {
  const ownerOf = (state: Node) => {
    const { declaration } = variableOf(rootOf(state), source) ?? {};
    return declaration && (functionOf(declaration)?.body ?? source.program);
  };
  const isOutside = (state: Node) => !!statementsOf(ownerOf(state)) && ownerOf(state)?.parent !== fn;
  const reads = (state: Node) => descendantsOf(guard.test).filter((node) => source.of(node) === source.of(state));
  const found = changed.map((state) => keyOf(state, reads(state), isOutside(state), source));
  const key = found.every((each) => each?.text === found[0]?.text) ? (found[0] ?? null) : null;

  const isSearched = (state: Node) =>
    reads(state).some((read) => argumentsOn(read).some((given) => source.of(given) !== key?.text));
  const isOneThing = changed.every((state) => state.type === 'Identifier' && isOutside(state));
  const owners = new Set(changed.map((state) => (isOutside(state) ? ownerOf(state) : source.program)));
  return {
    key,
    home: (owners.size === 1 ? statementsOf([...owners][0]) : null) ?? source.program.body,
    isTooWide: !(key || isOneThing) || changed.some(isSearched),
  };
}

/** What tells one piece of this state from another: the key that it is found by, or else the object that holds it. */
function keyOf(state: Node, reads: Node[], isOutside: boolean, source: Source): Key | null {
  const plain = (node: Node | undefined) =>
    node && !descendantsOf(node).some(isCall) && /^(Identifier|ThisExpression)$/.test(rootOf(node).type)
      ? { node, text: source.of(node) }
      : null;
  const entry = plain(argumentsOn(state)[0]);
  if (entry && reads.every((read) => plain(argumentsOn(read)[0])?.text === entry.text)) return entry;
  if (state.type !== 'MemberExpression') return isOutside ? null : plain(state);
  for (const part of [state, state.object]) {
    // Any other function may find one thing under several keys.
    if (part.type === 'CallExpression') return nameOf(part) === 'get' ? plain(part.arguments[0]) : null;
    const name = part.type === 'MemberExpression' && part.computed && plain(part.property);
    // A property's name is a text, whatever it was given as.
    if (name) return { ...name, text: `String(${name.text})` };
  }
  return plain(state.object);
}

/** The `b` of `a.method(b)`, for the `a`. */
function argumentsOn({ parent }: Node): Node[] {
  const call = parent?.type === 'MemberExpression' ? parent.parent : null;
  return isCall(call) && call.callee === parent ? call.arguments : [];
}
