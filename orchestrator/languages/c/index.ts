import type { Language } from '../language.ts';
import { errorMatching } from '../printed-error.ts';
import { atLast } from '../sabotage.ts';

function failAtEnd(text: string): string {
  const [main, parameters = ''] = /\bint\s+main\s*\(([^)]*)\)/.exec(text) ?? [];
  if (!main) return text;
  const names = parameters.split(',').flatMap((each) => /(?!void\b)\b(\w+)(?:\[\])?\s*$/.exec(each)?.[1] ?? []);
  return [
    '#define fail_check(code) exit(((void)(code), 97))',
    text.replace(main, `int checks(${parameters})`).replaceAll(/\bexit\(/g, 'fail_check('),
    `int main(${parameters}) { checks(${names.join(', ')}); return 97; }\n`,
  ].join('\n');
}

export const c: Language = {
  name: 'C',
  files: /\.(c|cc|cpp)$/,
  sabotages: [failAtEnd, atLast(/^([ \t]*assert\()(.*)\);/gm, '$1($2) && 0);')],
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
