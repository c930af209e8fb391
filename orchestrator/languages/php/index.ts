import type { Language } from '../language.ts';
import { CALLED_EXIT } from '../sabotage.ts';

export const php: Language = {
  name: 'PHP',
  files: /\.php$/,
  manifests: ['composer.json'],
  sabotages: [(text) => `${text.replace(/\?>\s*$/, '').replaceAll(CALLED_EXIT, 'exit(97)')}\nexit(97);\n`],
};
