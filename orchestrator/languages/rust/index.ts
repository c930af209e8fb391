import type { Language } from '../language.ts';
import { atLast } from '../sabotage.ts';

export const rust: Language = {
  name: 'Rust',
  files: /\.rs$/,
  manifests: ['Cargo.{toml,lock}'],
  sabotages: [atLast(/\bassert(?:_eq)?!\(.*\);?/g, '{ $&; assert!(false); }')],
  build: async ({ has }) => (has('Cargo.toml') ? ['cargo check --offline'] : []),
  packages: { isMissing: (output) => output.includes('no matching package') },
};
