import path from 'node:path';
import { once } from '../../../util/memoize.ts';
import { functionName, isFunction, nameOf } from './nodes.ts';
import type { FunctionNode } from './nodes.ts';
import type { Node, NodeOf, Source } from './source.ts';

export type Call = NodeOf<'CallExpression' | 'NewExpression'>;
export interface Placed<T extends Node = Node> {
  source: Source;
  node: T;
}

export const isCall = (node: Node | null | undefined): node is Call =>
  node?.type === 'CallExpression' || node?.type === 'NewExpression';

const isArgument = (node: Node): node is Node => !isCall(node) && isCall(node.parent) && node.parent.callee !== node;

/** Files of the project, linked by name alone. That can link too much, so a run checks whatever follows from it. */
export class Codebase {
  private readonly functions = once(() => this.index(isFunction, calledAs));
  private readonly calls = once(() => this.index(isCall, ({ node }) => nameOf(node)));
  private readonly mentions = once(() => this.index(isArgument, ({ node }) => nameOf(node)));

  constructor(readonly sources: Source[]) {}

  /** The functions that a call may reach. One in the same file hides those in others. */
  calleesOf({ source, node }: Placed<Call>): Placed<FunctionNode>[] {
    const all = this.functions().get(nameOf(node)) ?? [];
    const near = all.filter((callee) => callee.source === source);
    return near.length > 0 ? near : all;
  }

  named = (name: string | null): Placed<FunctionNode>[] => this.functions().get(name) ?? [];

  /** Where a function is handed to a call, which then decides when it runs and with what. */
  mentionsOf = (fn: Placed<FunctionNode>): Placed[] => this.mentions().get(calledAs(fn)) ?? [];

  callersOf = (callee: Placed<FunctionNode>): Placed<Call>[] => this.calls().get(calledAs(callee)) ?? [];

  /** The other calls in the same file that are written with the same callee. */
  callsLike({ source, node }: Placed<Call>): Call[] {
    return (this.calls().get(nameOf(node)) ?? [])
      .filter((other) => other.source === source && other.node !== node)
      .map((other) => other.node)
      .filter(({ callee }) => source.of(callee) === source.of(node.callee));
  }

  private index<T extends Node>(is: (node: Node) => node is T, keyOf: (placed: Placed<T>) => string | null) {
    const byName = new Map<string | null, Placed<T>[]>();
    for (const source of this.sources) {
      for (const node of source.nodes.filter(is)) {
        const key = keyOf({ source, node });
        if (key !== null && !byName.get(key)?.push({ source, node })) byName.set(key, [{ source, node }]);
      }
    }
    return byName;
  }
}

/** A constructor is called by its class's name, and a nameless default export usually by its file's. */
function calledAs({ source, node }: Placed<FunctionNode>): string | null {
  const name = functionName(node);
  const owner = node.parent?.parent?.parent;
  if (name === 'constructor' && owner && 'id' in owner) return nameOf(owner.id);
  const isDefault = name === 'exports' || (name === null && node.parent?.type === 'ExportDefaultDeclaration');
  return isDefault ? path.parse(source.file).name : name;
}

export const parameterNames = (fn: FunctionNode | undefined): (string | null)[] =>
  fn?.params.map((parameter) => nameOf(parameter.type === 'AssignmentPattern' ? parameter.left : parameter)) ?? [];
