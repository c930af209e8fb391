import type { Language } from '../language.ts';

export const go: Language = {
  name: 'Go',
  files: /\.go$/,
  manifests: ['go.mod', 'go.sum'],
  sabotages: [(text) => text.replaceAll(/^func Test\w+\((\w+) \*testing\.T\) \{/gm, '$& defer $1.Fail();')],
  build: async ({ has }) => (has('go.mod') ? ['go build ./...'] : []),
  packages: { isMissing: (output) => output.includes('no required module provides') },
};
