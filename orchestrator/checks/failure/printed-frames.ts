import { ERRORS } from '../../languages/index.ts';
import { readV8Frame } from '../../languages/javascript/errors.ts';
import type { FrameReading, Place } from '../../languages/language.ts';
import { plainText } from '../../text/plain.ts';

/** A place in a trace, before it is known which file it names. */
export interface PrintedFrame extends Pick<Place, 'text'>, Omit<FrameReading, 'function'> {
  line: number;
  column?: number;
  function: string | null;
}

// `.js:12:5`, `.js?v=3:12:5`, `.py", line 12`, or a script with no extension in a V8 or Python frame.
const PLACE =
  /(?<extension>\.[A-Za-z]\w{0,9})?(?:\?[\w=&.%-]{0,200})?(?::(?<line>\d{1,7})(?<column>:\d+)?|", line (?<quotedLine>\d{1,7}))(?!\d)/g;
const LONGEST_FRAME = 600;
const MOST_HANDLER_FRAMES = 20;
// A Windows path holds `\n` too, so only a line that shows an escaped trace is unescaped.
const ESCAPED_TRACE = /\\n(?: |\\{1,16}t)|:\d+\)?\\{1,16}[rn]|\\", line \d/;
// syslog writes a control character as `#` and its octal code.
const SYSLOG_TRACE = /#012(?: {2}|#011| at )/;

/** Every place that `text` prints, innermost first, with mere mentions last. */
export function printedFrames(text: string): PrintedFrame[] {
  const traces: PrintedFrame[][] = [[]];
  const lines = readableLines(text);
  for (const [at, line] of lines.entries()) {
    if (ERRORS.some(({ traceStart }) => traceStart?.test(line.slice(0, LONGEST_FRAME)))) traces.push([]);
    const [previous = '', next = ''] = [lines[at - 1]?.slice(-LONGEST_FRAME), lines[at + 1]?.slice(0, LONGEST_FRAME)];
    for (const frame of framesOn(line, previous, next)) {
      if (frame.endsHandler)
        for (const handler of traces.at(-1)?.slice(-MOST_HANDLER_FRAMES) ?? []) handler.style = 'mention';
      traces.at(-1)?.push(frame);
    }
  }
  const styled = (frames: PrintedFrame[], wanted: PrintedFrame['style']) =>
    frames.filter(({ style }) => style === wanted);
  return [
    ...traces.flatMap((trace) => [...styled(trace, 'reversed').reverse(), ...styled(trace, 'stack')]),
    ...styled(traces.flat(), 'mention'),
  ];
}

/** The lines of pasted text, with traces that a log escaped written out. */
export function readableLines(text: string): string[] {
  const lines = plainText(text)
    .split('\n')
    .map((line) => writtenOut(line));
  // A colour code often loses its escape character on the way through a clipboard.
  return plainText(lines.join('\n'))
    .replace(/(?:\^\[|[␛�←])?\[\d{1,2}(?:;\d{1,3}){0,4}m/g, '')
    .split('\n');
}

/** Each log that wraps another escapes it once more. */
function writtenOut(line: string, wrappers = 4): string {
  if (SYSLOG_TRACE.test(line)) return line.replaceAll('#012', '\n').replaceAll('#011', '\t').replaceAll('#015', '');
  return wrappers > 0 && ESCAPED_TRACE.test(line) ? writtenOut(unescaped(line), wrappers - 1) : line;
}

export const unescaped = (text: string): string =>
  text.replace(/\\(?:["'\\/nrt]|u[0-9a-fA-F]{4})/g, (escape) =>
    escape === "\\'" ? "'" : String(JSON.parse(`"${escape}"`)),
  );

function* framesOn(line: string, previous: string, next: string): Generator<PrintedFrame> {
  let from = 0;
  for (const match of line.matchAll(PLACE)) {
    const { extension = '', column, line: number, quotedLine } = match.groups ?? {};
    const text = line.slice(Math.max(from, match.index - LONGEST_FRAME), match.index) + extension;
    const form = quotedLine ? 'quoted' : column ? 'column' : 'line';
    // Neither a time of day nor a port is a place.
    if (!extension && (form === 'line' || !/[/\\][A-Za-z][\w-]*$/.test(text.slice(-80)))) continue;
    if (/\/\/[\w.-]+$/.test(text.slice(-80))) continue;
    from = match.index + match[0].length;
    const place: Place = { text, extension, form, after: line.slice(from, from + 200), previous, next };
    const frame = ERRORS.map(({ readFrame }) => readFrame?.(place)).find(Boolean) ?? readV8Frame(place);
    const name = frame.function?.replace(/^(?:\w+\.)?<(?:anonymous|module|main)>$/, '') || null;
    const at = Number(number ?? quotedLine);
    if (at > 0)
      yield {
        ...frame,
        text: frame.packagePath ?? text,
        line: at,
        function: name,
        ...(column && { column: Number(column.slice(1)) }),
      };
  }
}
