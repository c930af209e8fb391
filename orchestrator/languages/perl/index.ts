import type { Language } from '../language.ts';
import { atEnd, CALLED_EXIT } from '../sabotage.ts';

export const perl: Language = {
  name: 'Perl',
  files: /\.(pl|t)$/,
  sabotages: [atEnd(CALLED_EXIT, 'exit(97) ', ';exit(97);')],
};
