import type { Language } from '../language.ts';
import { atLast } from '../sabotage.ts';

export const shell: Language = {
  name: 'shell',
  files: /\.(sh|bash)$/,
  shebang: /^#!.*\b(ba|da|z)?sh\b/,
  runsScript: (named, commands) => named ?? (/(^|[\s/])sh /.test(commands) ? 'sh' : 'bash'),
  program: 'bash',
  sabotages: [
    (text) => `${text.replaceAll(/(?<=^|[\s;&|{(])exit\b(?: +[^\s;&|})]+)?/gm, 'exit 97')}\nexit 97\n`,
    atLast(/^([ \t]*)(\[ .*\]|\[\[ .*\]\]|(?:test|diff|cmp|grep) [^|\n]*?)( *\|\|.*)?$/gm, '$1$2 && [ 1 = 2 ]$3'),
    atLast(/^([ \t]*(?:assert|expect|check)\w*) (?!\()/gm, '$1 unexpected '),
  ],
  errors: {
    refusals: [
      /(?:\S*\/)?(?:ba|da|z)?sh: .*(?:not found|[Cc]annot open|[Cc]an't open|No such file|Syntax error|syntax error)/,
    ],
  },
};
