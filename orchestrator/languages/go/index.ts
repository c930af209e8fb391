import path from 'node:path';
import { byManifest } from '../installed.ts';
import type { FrameReading, Language, Place, Sources } from '../language.ts';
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
  constantsIn,
  findFlows: async (code) => (await import('./flows.ts')).findFlows(code),
  formatters: /^func \(.*?\) (String|GoString|Error|Format)\(/,
  sabotages: [(text) => text.replaceAll(/^func Test\w+\((\w+) \*testing\.T\) \{/gm, '$& defer $1.Fail();')],
  build: async ({ has }) => (has('go.mod') ? ['go build ./...'] : []),
  generated: [{ names: /\.go$/, recipe: { file: 'go.mod', command: 'go generate ./...' } }],
  packages: { installer, isMissing: (output) => output.includes('no required module provides') },
  errors: {
    read: errorMatching(/^(?<name>panic): (?<message>.*)/m),
    readFrame,
    traceStart: /\bgoroutine \d+ \[/,
    libraries: /pkg\/mod|(?:local|lib)\/go[\d.-]*\/src|[\w.-]{1,100}@v\d[^/]{0,100}/,
    installed: {
      path: /(?:pkg\/mod\/|(?:^|\s)(?!\S*pkg\/mod\/))(?<name>[^\s@]+)@v[^/]+\/(?<rest>.*)/,
      foldersOf: byManifest(/^go\.mod$/, /^module (\S+)/m),
    },
    // A suite that vets or builds first stops there, before any test.
    refusals: [/FAIL\s.*\[(?:build|setup) failed\]/, /vet: \S+\.go:\d+:\d+: /, /\S+\.go:\d+:\d+: undefined: /],
  },
};

function readFrame({ extension, text, form, after, previous }: Place): FrameReading | null {
  if (extension !== '.go') return null;
  // Loggers print a stack's functions without their arguments.
  const name =
    /([^\s/]+)\([^()]*\)$/.exec(previous) ??
    (after === '' && /\s\S+$/.test(text) ? /([^\s/]+\.\w+)$/.exec(previous) : null);
  // A logger starts a line with the place of its own call.
  const isLogged = !name && form === 'line' && !after.startsWith(' +0x') && !text.endsWith('_test.go');
  return { style: isLogged ? 'mention' : 'stack', function: name?.[1], endsHandler: text.endsWith('runtime/panic.go') };
}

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

/** Each line of a `const` or a `var` at the top of a file that has a value, alone or in a group. */
function constantsIn(text: string): { line: number; name: string }[] {
  let [name, isInGroup] = ['', false];
  return text.split('\n').flatMap((code, index) => {
    if (/^[\w)}]/.test(code)) [name, isInGroup] = ['', /^(const|var) \($/.test(code.trimEnd())];
    const start = (isInGroup ? /^\t(\w+)(.*)/ : /^(?:const|var) (\w+)(.*)/).exec(code);
    if (start) name = start[2]?.includes('=') ? (start[1] ?? '') : '';
    return name && /^\s*[^\s/)}]/.test(code) ? { line: index + 1, name } : [];
  });
}
