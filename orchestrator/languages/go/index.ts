import type { Language } from '../language.ts';
import { errorMatching } from '../printed-error.ts';
import { tools } from './tools.ts';

export const go: Language = {
  name: 'Go',
  files: /\.go$/,
  tools,
  manifests: ['go.mod', 'go.sum', 'go.work', 'go.work.sum'],
  sabotages: [(text) => text.replaceAll(/^func Test\w+\((\w+) \*testing\.T\) \{/gm, '$& defer $1.Fail();')],
  build: async ({ has }) => (has('go.mod') ? ['go build ./...'] : []),
  packages: { isMissing: (output) => output.includes('no required module provides') },
  errors: {
    read: errorMatching(/^(?<name>panic): (?<message>.*)/m),
    readFrame: ({ extension, previous }) =>
      extension === '.go' ? { style: 'stack', function: /([^\s/]+)\([^()]*\)$/.exec(previous)?.[1] } : null,
    libraries: /pkg\/mod|(?:local|lib)\/go[\d.-]*\/src/,
    refusals: [/FAIL\s.*\[(?:build|setup) failed\]/],
  },
};
