import { plainText } from '../../text/plain.ts';

/** A place in a trace, before it is known which file it names. */
export interface PrintedFrame {
  /** Ends with the path. It may start with other words, since a path can hold spaces and brackets. */
  text: string;
  line: number;
  function: string | null;
  /** `mention` is a place outside any stack, such as where a test is declared. A `jvm` path is its package's. */
  style: 'stack' | 'python' | 'jvm' | 'mention';
}

// `.js:12:5`, `.js?v=3:12:5`, `.py", line 12`, or a script with no extension in a V8 or Python frame.
const PLACE =
  /(?<extension>\.[A-Za-z]\w{0,9})?(?:\?[\w=&.%-]{0,200})?(?::(?<line>\d{1,7})(?<column>:\d+)?|", line (?<pythonLine>\d{1,7}))(?!\d)/g;
const LONGEST_FRAME = 600;
const NEW_PYTHON_TRACE = /Traceback \(most recent|_{3} .* _{3}|During handling of|was the direct cause/;

/** Every place that `text` prints, innermost first, with mere mentions last. */
export function printedFrames(text: string): PrintedFrame[] {
  const traces: PrintedFrame[][] = [[]];
  let previous = '';
  for (const line of readableLines(text)) {
    if (NEW_PYTHON_TRACE.test(line.slice(0, LONGEST_FRAME))) traces.push([]);
    for (const frame of framesOn(line, previous)) traces.at(-1)?.push(frame);
    previous = line.slice(-LONGEST_FRAME);
  }
  const styled = (frames: PrintedFrame[], ...styles: PrintedFrame['style'][]) =>
    frames.filter(({ style }) => styles.includes(style));
  return [
    // Python prints the innermost frame last.
    ...traces.flatMap((trace) => [...styled(trace, 'python').reverse(), ...styled(trace, 'stack', 'jvm')]),
    ...styled(traces.flat(), 'mention'),
  ];
}

/** The lines of pasted text, with traces that were escaped inside JSON written out. */
export function readableLines(text: string): string[] {
  const lines = plainText(text).split('\n');
  // A Windows path holds `\n` too, so only a line that shows an escaped trace is unescaped.
  const unescaped = lines.map((line) => (/\\n(?: |\\t)|:\d+\)?\\[rn]|\\", line \d/.test(line) ? unescape(line) : line));
  // A colour code often loses its escape character on the way through a clipboard.
  return plainText(unescaped.join('\n'))
    .replace(/(?:\^\[|[␛�←])?\[\d{1,2}(?:;\d{1,3}){0,4}m/g, '')
    .split('\n');
}

const unescape = (line: string): string =>
  line.replace(/\\(?:["\\/nrt]|u[0-9a-fA-F]{4})/g, (escape) => String(JSON.parse(`"${escape}"`)));

function* framesOn(line: string, previous: string): Generator<PrintedFrame> {
  let from = 0;
  for (const match of line.matchAll(PLACE)) {
    const { extension = '', column, line: number, pythonLine } = match.groups ?? {};
    const text = line.slice(Math.max(from, match.index - LONGEST_FRAME), match.index) + extension;
    // Neither a time of day nor a port is a place.
    if (!extension && !((column || pythonLine) && /[/\\][A-Za-z][\w-]*$/.test(text.slice(-80)))) continue;
    if (/\/\/[\w.-]+$/.test(text.slice(-80))) continue;
    from = match.index + match[0].length;
    const frame = {
      text,
      line: Number(number ?? pythonLine),
      ...describe(text, line.slice(from, from + 200), previous, match.groups ?? {}),
    };
    if (frame.line > 0) yield frame;
  }
}

function describe(
  text: string,
  after: string,
  previous: string,
  { extension, column, pythonLine }: Partial<Record<string, string>>,
): Omit<PrintedFrame, 'text' | 'line'> & { text?: string } {
  const named = (style: PrintedFrame['style'], name?: string) => ({
    style,
    function: name === undefined || /^(?:\w+\.)?<(?:anonymous|module|main)>$/.test(name) ? null : name,
  });
  if (pythonLine) return named('python', /^, in ([^\s"]+)/.exec(after)?.[1]);
  if (extension === '.py') return named(after.startsWith(':') ? 'python' : 'mention', /^: in (\S+)/.exec(after)?.[1]);
  if (extension === '.rb') return named('stack', /^:in [`']([^']+)'/.exec(after)?.[1]);
  if (extension === '.go') return named('stack', /([^\s/]+)\([^()]*\)$/.exec(previous)?.[1]);
  if (extension === '.rs') return named('stack', /\d: (\S+)$/.exec(previous)?.[1]);
  if (/^\.(?:c|cc|cpp|cxx|h|hpp)$/.test(extension ?? '')) {
    // A sanitizer or gdb; `assert`.
    const name = /#\d+ +(?:0x\w+ in )?([^\s(]+)/.exec(text) ?? /([\w:]+)(?:\(.*)?: Assertion `/.exec(after);
    if (name) return named('stack', name[1]);
  }

  const jvm = /[ /]((?:[\w$]+\.)*)([\w$]+\.[\w$<>-]+)\((\w+\.(?:java|kt|scala|groovy))$/.exec(text);
  if (jvm) return { ...named('jvm', jvm[2]), text: `${jvm[1]?.replaceAll('.', '/')}${jvm[3]}` };

  if (/(?:location: '?|test at )\S/.test(text) || !(column || /\bat /.test(text))) return named('mention');
  const name =
    // V8; vitest; node:test's TAP, which drops the "at"; Firefox and Safari.
    /\bat:? (?:async )?(?:new )?([^\s(]+)(?: \[as [^\]]+\])? \(/.exec(text) ??
    /❯ ([^\s/]+) \S/.exec(text) ??
    /^\s*(?:async )?(?:new )?([^\s(/]+)(?: \[as [^\]]+\])? \(/.exec(text) ??
    /(?:^|[\s*])([\w$.]+)[/<]*@(?:\w[\w-]*:|\/)/.exec(text);
  return named('stack', name?.[1]);
}
