import type { Language } from '../language.ts';
import { atEnd, atLast, CALLED_EXIT } from '../sabotage.ts';

export const ruby: Language = {
  name: 'Ruby',
  files: /\.rb$/,
  manifests: ['Gemfile'],
  sabotages: [
    atEnd(CALLED_EXIT, 'exit(97) ', 'exit(97)'),
    atLast(/\bassert_equal([ (])/g, 'assert_equal$1Object.new, '),
  ],
};
