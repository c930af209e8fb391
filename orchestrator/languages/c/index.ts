import type { Language } from '../language.ts';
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
};
