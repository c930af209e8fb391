import type { Errors, PrintedError } from '../language.ts';
import { messageFrom } from '../printed-error.ts';

export const errors: Errors = {
  read,
  readFrame({ form, extension, after }) {
    if (form === 'quoted') return { style: 'reversed', function: /^, in ([^\s"]+)/.exec(after)?.[1] };
    if (extension !== '.py') return null;
    return { style: after.startsWith(':') ? 'reversed' : 'mention', function: /^: in (\S+)/.exec(after)?.[1] };
  },
  traceStart: /Traceback \(most recent|_{3} .* _{3}|During handling of|was the direct cause/,
  printTrace: (frames) => [
    'Traceback (most recent call last):',
    ...frames.map((frame) => `  File "${frame.file}", line ${frame.line}, in ${frame.function || '<module>'}`),
  ],
  libraries: /site-packages|dist-packages|lib\/python[\d.]+|Python\d+\/Lib/,
  refusals: [/\S*python[\d.]*: (?:can't open file|No module named)/],
  isLoadError: ({ name }) => /^(?:ModuleNotFound|Import|Indentation|Tab)Error$/.test(name ?? ''),
};

/** Of chained exceptions, the last. */
function read(trace: string): PrintedError | null {
  const lines = trace.split('\n');
  const lastFrame = lines.findLastIndex((line) => /^ {2}File ".*", line \d/.test(line));
  if (lastFrame < 0) return null;
  const at = lines.findIndex((line, index) => index > lastFrame && /^\S/.test(line));
  const groups = /^(?:[\w<>]+\.)*(?<name>\w+)(?:: (?<message>.*))?$/.exec(lines[at] ?? '')?.groups;
  if (!groups) return null;
  const message = messageFrom([groups.message ?? '', ...lines.slice(at + 1)]);
  return { name: groups.name ?? null, message, trace };
}
