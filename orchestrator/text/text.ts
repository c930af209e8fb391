import type { Citation, Edit } from '../contracts/theory.ts';

interface Span {
  start: number;
  end: number;
}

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
