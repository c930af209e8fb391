import type { Language } from '../language.ts';
import { atLast } from '../sabotage.ts';

export const java: Language = {
  name: 'Java',
  files: /\.java$/,
  manifests: ['pom.xml', 'build.gradle*'],
  sabotages: [
    atLast(
      /\bstatic void main\((?:final )?String(?:\[\]|\.\.\.) (\w+)\)([^{]*)\{/g,
      'static void main(String[] $1)$2{ checks($1); System.exit(97); } static void checks(String[] $1)$2{',
    ),
  ],
  packages: { isMissing: (output) => output.includes('Could not resolve dependencies') },
};
