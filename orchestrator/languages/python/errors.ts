import path from 'node:path';
import type { Errors, PrintedError, TreeFiles } from '../language.ts';
import { messageFrom } from '../printed-error.ts';

export const errors: Errors = {
  read,
  readFrame({ form, extension, after, text, next }) {
    if (form === 'quoted') {
      // The code stands deeper than its frame, behind whatever a log puts before both.
      const quote = /^ {2}([^\s^~].*)/.exec(next.slice(text.lastIndexOf('File "')))?.[1]?.trim();
      return { style: 'reversed', function: /^, in ([^\s"]+)/.exec(after)?.[1], quote };
    }
    if (extension !== '.py') return null;
    return { style: after.startsWith(':') ? 'reversed' : 'mention', function: /^: in (\S+)/.exec(after)?.[1] };
  },
  traceStart: /Traceback \(most recent|_{3} .* _{3}|During handling of|was the direct cause/,
  printTrace: (frames) => [
    'Traceback (most recent call last):',
    ...frames.map((frame) => `  File "${frame.file}", line ${frame.line}, in ${frame.function || '<module>'}`),
  ],
  libraries: /site-packages|dist-packages|lib\/python[\d.]+|Python\d+\/Lib/,
  installed: { path: /(?:site|dist)-packages\/(?:[^/]+\.egg\/)?(?<name>[^/]+)(?<rest>.*)/, foldersOf: packagesNamed },
  missingName: /has no attribute '(?<member>\w+)'|KeyError: '(\w+)'|name '(\w+)' is not defined/,
  refusals: [/\S*python[\d.]*: (?:can't open file|No module named)/],
  isLoadError: ({ name }) => /^(?:ModuleNotFound|Import|Indentation|Tab)Error$/.test(name ?? ''),
};

/** What an install puts at the top lies at the top of its project, or in a folder such as `src`. */
function packagesNamed(name: string, { files }: TreeFiles): Promise<string[]> {
  const all = new Set(files);
  const isTop = (folder: string) =>
    !all.has(path.join(folder, '__init__.py')) &&
    (/^(?:\.|lib|python)$|(?:^|\/)src$/.test(folder) ||
      ['pyproject.toml', 'setup.py', 'setup.cfg'].some((manifest) => all.has(path.join(folder, manifest))));
  const found = files.flatMap((file) => {
    const parts = file.split('/');
    return file.endsWith('.py') && parts.includes(name) ? parts.slice(0, parts.indexOf(name) + 1).join('/') : [];
  });
  return Promise.resolve([...new Set(found)].filter((each) => isTop(path.dirname(each))));
}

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
