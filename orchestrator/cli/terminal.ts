import picocolors from 'picocolors';
import { visible } from '../text/display.ts';

/** Text that cannot pass for a line of ours. */
export const oneLine = (text: string): string => visible(text.replace(/\s+/g, ' ').trim());

export const isTerminal = (stream: NodeJS.WriteStream): boolean => stream.isTTY && process.env.TERM !== 'dumb';

type Colours = ReturnType<typeof picocolors.createColors>;

// `isTTY` is undefined in a pipe, which the library would take as "decide for me".
export const coloursFor = (stream: NodeJS.WriteStream): Colours =>
  picocolors.createColors(Boolean(isTerminal(stream) && !process.env.NO_COLOR));

export function print(lines: string[]): void {
  process.stdout.write(`${lines.join('\n')}\n`);
}

/** The escapes that `visible` writes are JSON's own, so the value is unchanged. */
export function printJson(value: object): void {
  print([visible(JSON.stringify(value))]);
}

/** A line on standard error, which `--json` leaves free for people. */
export function note(text: string): void {
  process.stderr.write(`${oneLine(text)}\n`);
}
