import type { Language } from '../language.ts';
import { errorMatching } from '../printed-error.ts';
import { atLast } from '../sabotage.ts';
import { isBuiltIn } from './built-in.ts';
import { inlineChecks } from './inline-checks.ts';
import { tools } from './tools.ts';
import { installer } from './install.ts';

export const rust: Language = {
  name: 'Rust',
  files: /\.rs$/,
  entry: /(^|\/)lib\.rs$/,
  tools,
  manifests: ['Cargo.{toml,lock}'],
  isBuiltIn,
  constantsIn,
  formatters: /^impl\b.*\bDebug for /,
  sabotages: [atLast(/\b(assert(?:_eq|_ne)?!\((?:[^;{}]*?\)(?=;)|.*\)));?/g, '{ $1; assert!(false); }')],
  build: async ({ has }) => (has('Cargo.toml') ? ['cargo check --offline'] : []),
  packages: { installer, isMissing: (output) => output.includes('no matching package') },
  errors: {
    read: errorMatching(
      // Before Rust 1.73, the message came first.
      /^thread '.{0,200}? (?<name>panic)ked at '(?<message>[^]{1,2000}?)', \S+\.rs:\d+/m,
      /^thread '.{0,200}? (?<name>panic)ked at .*\n(?<message>.*(?:\n +(?:left|right): .*)*)/m,
    ),
    // A test also checks with `unwrap`, and an assertion's own message takes the place of that word.
    isAssertion: ({ name, message }, [frame]) =>
      name === 'panic' && (message.startsWith('assertion ') || /(^|\/)tests(\/.*)?\.rs$/.test(frame?.file ?? '')),
    readFrame: ({ extension, previous }) =>
      extension === '.rs' ? { style: 'stack', function: /\d: (\S+)$/.exec(previous)?.[1] } : null,
    libraries: /\.?cargo\/(?:registry|git)|rustc|library\/(?:core|std|alloc)\/src/,
    refusals: [/error\[E\d+\]: /],
  },
  inlineChecks,
};

/** Each line of a `const` or a `static`, up to the one that ends it. */
function constantsIn(text: string): { line: number; name: string }[] {
  let open = '';
  return text.split('\n').flatMap((code, index) => {
    const name = open || /^\s*(?:pub(?:\(.*?\))? )?(?:const|static)(?: ref| mut)? (\w+):/.exec(code)?.[1];
    open = name && !/;\s*(\/\/.*)?$/.test(code) ? name : '';
    return name && /^\s*[^\s/)}\]]/.test(code) ? { line: index + 1, name } : [];
  });
}
