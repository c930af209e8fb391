import path from 'node:path';
import type { Language, Sources } from '../language.ts';
import { errorMatching } from '../printed-error.ts';
import { tools } from './tools.ts';
import { installer } from './install.ts';

export const go: Language = {
  name: 'Go',
  files: /\.go$/,
  tools,
  manifests: ['go.mod', 'go.sum', 'go.work', 'go.work.sum'],
  productFiles: /^(?!(?:.*\/)?tests?\/|.*_test\.go$)(?:.*[/_-])?spec(?:\/.*)?\.go$/,
  isBuiltIn,
  sabotages: [(text) => text.replaceAll(/^func Test\w+\((\w+) \*testing\.T\) \{/gm, '$& defer $1.Fail();')],
  build: async ({ has }) => (has('go.mod') ? ['go build ./...'] : []),
  generated: [{ names: /\.go$/, recipe: { file: 'go.mod', command: 'go generate ./...' } }],
  packages: { installer, isMissing: (output) => output.includes('no required module provides') },
  errors: {
    read: errorMatching(/^(?<name>panic): (?<message>.*)/m),
    readFrame: ({ extension, previous }) =>
      extension === '.go' ? { style: 'stack', function: /([^\s/]+)\([^()]*\)$/.exec(previous)?.[1] } : null,
    libraries: /pkg\/mod|(?:local|lib)\/go[\d.-]*\/src/,
    // A suite that vets or builds first stops there, before any test.
    refusals: [/FAIL\s.*\[(?:build|setup) failed\]/, /vet: \S+\.go:\d+:\d+: /, /\S+\.go:\d+:\d+: undefined: /],
  },
};

/** A package is built whole, and is the product's when some of it is, or when the product imports it. */
async function isBuiltIn(file: string, { product, textsWith }: Sources): Promise<boolean> {
  const code = new Set(product.filter((other) => other.endsWith('.go')));
  const folder = path.dirname(file);
  if (file.endsWith('_test.go') || (await textsWith('"testing"')).has(file)) return false;
  if ([...code].some((other) => path.dirname(other) === folder)) return true;
  // The module may lie in a folder of the repository, so only the end of the path is known.
  const users = await textsWith(`/${folder.split('/').slice(-2).join('/')}"`);
  return [...users.keys()].some((user) => code.has(user));
}
