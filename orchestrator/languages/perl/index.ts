import type { Language } from '../language.ts';
import { atEnd } from '../sabotage.ts';

export const perl: Language = {
  name: 'Perl',
  files: /\.(pl|t)$/,
  sabotages: [
    // The file may end inside its documentation, which `=cut` closes.
    atEnd(
      /(?<![$@%&>:'"-])\b(?:CORE::)?exit\b(?!\s*=>|\})/g,
      'sub fail_check { exit 97 }',
      ';\n\n=pod\n\n=cut\n\nexit 97;',
    ),
  ],
};
