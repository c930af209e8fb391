import { parseSync, visitorKeys } from 'oxc-parser';
import type { Node, Program, Span } from 'oxc-parser';
import type { Citation, Edit } from '../../../contracts/theory.ts';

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

/** A text file with its lines. */
export class Text {
  private readonly lineStarts = [0];

  constructor(
    readonly file: string,
    readonly text: string,
  ) {
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) this.lineStarts.push(at + 1);
  }

  lineOf(offset: number): number {
    let [low, high] = [0, this.lineStarts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return low + 1;
  }

  startOf = (line: number): number => this.lineStarts[line - 1] ?? this.text.length;

  line = (line: number): string => this.text.slice(this.startOf(line), this.startOf(line + 1)).trimEnd();

  cite = (line: number): Citation => ({ file: this.file, line, quote: this.line(line).trim().slice(0, 200) });

  of = ({ start, end }: Span): string => this.text.slice(start, end);

  replace = ({ start, end }: Span, text: string): Edit => ({ file: this.file, start, end, text });

  insert = (at: number, text: string): Edit => this.replace({ start: at, end: at }, text);

  /** A line break, then the indentation of the line that `span` starts on, both as this file writes them. */
  breakBefore(span: Span): string {
    const line = this.line(this.lineOf(span.start));
    return (this.text.includes('\r\n') ? '\r\n' : '\n') + line.slice(0, line.length - line.trimStart().length);
  }
}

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
