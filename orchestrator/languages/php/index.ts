import type { Language } from '../language.ts';

export const php: Language = {
  name: 'PHP',
  files: /\.php$/,
  manifests: ['composer.json'],
  sabotages: [
    (text) => {
      const code = text
        .replace(/\?>\s*$/, '')
        .replaceAll(/(?<![$>:'"])\b(?:exit|die)\b(\s*\()?/g, (_, open?: string) => `fail_check${open ?? '()'}`);
      return `${code}\nfunction fail_check() { exit(97); }\nexit(97);\n`;
    },
  ],
};
