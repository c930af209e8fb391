import { parseSync, visitorKeys } from 'oxc-parser';
import type { Node, Program, Span } from 'oxc-parser';
import { Text } from '../../../text/text.ts';

export type { Node, Span };
export type NodeOf<T extends Node['type']> = Node extends infer N
  ? N extends { type: infer U }
    ? T extends U
      ? N
      : never
    : never
  : never;

/** Larger files are bundles or data, and nobody mends those by hand. */
const MOST_CHARACTERS = 1_000_000;

export const isScript = (file: string): boolean => /\.[cm]?[jt]sx?$/.test(file) && !/\.d\.[cm]?ts$/.test(file);

/** A JavaScript or TypeScript file, parsed. Every node knows its parent. */
export class Source extends Text {
  /** In source order, parents first. */
  readonly nodes: Node[] = [];

  constructor(
    file: string,
    text: string,
    readonly program: Program,
    readonly isModule: boolean,
  ) {
    super(file, text);
    const stack: Node[] = [program];
    for (let node = stack.pop(); node; node = stack.pop()) {
      this.nodes.push(node);
      for (const child of childrenOf(node).reverse()) stack.push(Object.assign(child, { parent: node }));
    }
  }

  all<T extends Node['type']>(...types: T[]): NodeOf<T>[] {
    return this.nodes.filter((node): node is NodeOf<T> => types.includes(node.type as T));
  }
}

/** Null for a file in another language, one too large, or one that does not parse. */
export function parseSource(file: string, text: string): Source | null {
  const result = parse(file, text);
  return result && new Source(file, text, result.program, result.module.hasModuleSyntax);
}

export const parses = (file: string, text: string): boolean => parse(file, text) !== null;

function parse(file: string, text: string) {
  if (!isScript(file) || text.length > MOST_CHARACTERS) return null;
  const lang = /\.[cm]?js$/.test(file) ? 'jsx' : undefined;
  for (const sourceType of ['unambiguous', 'commonjs'] as const) {
    const result = parseSync(file, text, { lang, sourceType, preserveParens: false });
    if (result.errors.length === 0) return result;
  }
  return null;
}

export function childrenOf(node: Node): Node[] {
  const fields = node as unknown as Record<string, Node | (Node | null)[] | null | undefined>;
  return (visitorKeys[node.type] ?? []).flatMap((key) => fields[key] ?? []).filter((child) => child !== null);
}
