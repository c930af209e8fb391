import path from 'node:path';
import { quote } from 'shell-quote';
import type { Chosen, ChosenFile } from '../runner.ts';
import { callIn, groupBy, inFolder, runAll, VALUE } from '../shared/as-suite.ts';
import { readManifest } from './manifest.ts';

export const TEST = /#\[(?:\w+::)*(?:\w*test\w*|quickcheck)\b/;
export const EXAMPLE = /^\s*\/\/[/!] ```/m;

const PROGRAM = /(?:\bcargo|\$[({]CARGO[)}])(?: \+\S+)?(?=.* (?:test|t|nextest)\b)/;
const SETTINGS = new RegExp(
  `--(?:offline|locked|frozen|release|all-features|no-default-features)|(?:-F|--features|--profile|--target)[= ]${VALUE}`,
);
const HARNESS_SETTINGS = /--include-ignored|--test-threads[= ]\d+/;

/** Cargo chooses tests by target and by the start of their names, which is their module's path. */
export function focus(_: string[], suite: string, { tests, has, recipes }: Chosen): string {
  const { variables, program = 'cargo', flags } = callIn([suite, recipes], PROGRAM, SETTINGS);
  const harness = callIn([suite, recipes], PROGRAM, HARNESS_SETTINGS).flags;
  const crates = groupBy(tests, ({ manifests }) => manifests[0]?.folder ?? '.');
  return runAll(
    crates.flatMap(([crate, files]) => {
      const parts = files.flatMap((file) => partsOf(file, crate, (name) => has(path.join(crate, name))));
      // A filter holds for every target of its call, and examples in comments need a call of their own.
      return groupBy(parts, ({ targets, filter }) => (filter === null ? '' : targets.join(' '))).map(([, some]) => {
        const targets = new Set(some.flatMap((part) => part.targets));
        const filters = some.some(({ filter }) => !filter) ? [] : some.map(({ filter }) => quote([filter ?? '']));
        const rest = [...harness, ...filters];
        const words = [
          program,
          'test --no-fail-fast',
          ...flags,
          ...targets,
          ...(rest.length > 0 ? ['--', ...rest] : []),
        ];
        return inFolder(crate, variables + words.join(' '));
      });
    }),
  );
}

interface Part {
  targets: string[];
  /** Null for a whole test program, and empty for the root of a crate. */
  filter: string | null;
}

function partsOf({ file, text, manifests }: ChosenFile, crate: string, has: (file: string) => boolean): Part[] {
  const local = path.relative(crate, file);
  const { targets: declared, findsTests } = readManifest(manifests[0]?.text ?? '');
  const target = (kind: string, name: string) => `--${kind}=${quote([name])}`;
  const own = declared.find((one) => one.path === local && one.kind !== 'lib');
  if (own) return [{ targets: [target(own.kind, own.name)], filter: null }];

  const [, folder = '', name = '', rest] =
    /^(tests|examples|benches|src\/bin)\/([^/]+?)(?:\.rs$|\/(.*))/.exec(local) ?? [];
  const kind = KINDS[folder];
  if (kind) {
    const isModule = !rest && kind === 'test' && !findsTests && !declared.some((one) => one.name === name);
    if (!rest && !isModule) return [{ targets: [target(kind, name)], filter: null }];
    if (rest && has(`${folder}/${name}/main.rs`)) return [{ targets: [target(kind, name)], filter: moduleOf(rest) }];
    // Any of the crate's test programs may declare this module.
    return [{ targets: ['--tests'], filter: `${path.basename(moduleOf(local).replaceAll('::', '/'))}::` }];
  }

  const library = declared.find((one) => one.kind === 'lib')?.path ?? 'src/lib.rs';
  const hasProgram = has('src/main.rs') || declared.some((one) => one.kind === 'bin') || !has(library);
  const targets = [
    ...(has(library) && local !== 'src/main.rs' ? ['--lib'] : []),
    ...(hasProgram && local !== library ? ['--bins'] : []),
  ];
  const filter = local === library ? '' : moduleOf(path.relative(has(library) ? path.dirname(library) : 'src', local));
  const hasExamples = has(library) && EXAMPLE.test(text);
  return [
    ...(TEST.test(text) || !hasExamples ? [{ targets, filter }] : []),
    ...(hasExamples ? [{ targets: ['--doc'], filter: local }] : []),
  ];
}

const KINDS: Record<string, string> = { tests: 'test', examples: 'example', benches: 'bench', 'src/bin': 'bin' };

/** `cart/total.rs` holds `cart::total::`. */
const moduleOf = (file: string): string =>
  file.replace(/^main\.rs$|(?:\/mod)?\.rs$/, '').replace(/.+/, (name) => `${name.replaceAll('/', '::')}::`);
