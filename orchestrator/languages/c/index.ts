import type { Language } from '../language.ts';
import { errorMatching } from '../printed-error.ts';
import { atLast } from '../sabotage.ts';

export const c: Language = {
  name: 'C',
  files: /\.(c|cc|cpp)$/,
  sabotages: [
    (text) =>
      text.replace(/\bint\s+main\s*\(([^)]*)\)([^]*)/, (_, parameters: string, rest: string) => {
        const names = parameters
          .split(',')
          .flatMap((parameter) => /(\w+)(?:\[\])?\s*$/.exec(parameter.replace(/^\s*void\s*$/, ''))?.[1] ?? []);
        return `int checks(${parameters})${rest.replaceAll(/\bexit\(\w+\)/g, 'exit(97)')}\nint main(${parameters}) { checks(${names.join(', ')}); return 97; }\n`;
      }),
    atLast(/^([ \t]*assert\()(.*)\);/gm, '$1($2) && 0);'),
  ],
  errors: {
    read: errorMatching(
      /:\d+: .{1,300}: (?<name>Assertion) `(?<message>.*)' failed\.$/m,
      /^==\d+==ERROR: (?<name>\w+Sanitizer): (?<message>[\w-]+(?: [a-z]+)*?)(?: on |:|$)/m,
    ),
    readFrame({ extension, text, after }) {
      if (!/^\.(?:c|cc|cpp|cxx|h|hpp)$/.test(extension)) return null;
      // A sanitizer or gdb; `assert`.
      const name = /#\d+ +(?:0x\w+ in )?([^\s(]+)/.exec(text) ?? /([\w:]+)(?:\(.*)?: Assertion `/.exec(after);
      return name && { style: 'stack', function: name[1] };
    },
  },
};
