// Which files a command or another file names.
import path from 'node:path';
import { parse as parseShell } from 'shell-quote';
import { entriesOf } from '../../workspace/git.ts';
import { withScripts } from '../../workspace/package-scripts.ts';
import type { Store } from '../../workspace/store.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { isProgramText } from './names.ts';

/** Every word of the commands, and of the scripts they call, read as a path from the repository root. */
export async function namedPaths({ store, project }: Workspace, tree: string, commands: string[]): Promise<string[]> {
  const texts = await Promise.all(commands.map((command) => withScripts(store, tree, project.folder, command)));
  const words = texts.flatMap((text) => [...shellWords(text), ...text.split(/[\s;&|<>"'()=,]+|::/)]);
  const paths = words.flatMap((word) =>
    word === 'make' ? ['Makefile'] : [word, `${word}.js`, `${word.replaceAll('.', '/')}.py`],
  );
  return [...new Set(paths.map((word) => path.relative(project.root, path.resolve(project.dir, word))))];
}

const shellWords = (text: string): string[] =>
  parseShell(text.replaceAll('$', ' ')).flatMap((word) =>
    typeof word === 'string' ? word : 'pattern' in word ? word.pattern : [],
  );

const ENDINGS = [
  '',
  ...'.js .ts .tsx .jsx .cjs .mjs .mts .cts .json .py /index.js /index.ts /index.tsx /__init__.py'.split(' '),
];

/** The `files` that a text names by a relative path, a `@/` alias or a Python import. */
export function referencedFiles(from: string, text: string, files: Pick<ReadonlySet<string>, 'has'>): string[] {
  const quoted = [...text.matchAll(/["'`](?:<rootDir>\/)?([^"'`\n]{1,200})["'`]/g)]
    .map((match) => match[1] ?? '')
    .filter((word) => /[./]/.test(word));
  const sourced = [...text.matchAll(/^[ \t]*(?:\.|source) +([\w./-]+)/gm)].map((match) => match[1] ?? '');
  const words = [...quoted, ...sourced, ...(from.endsWith('.py') ? pythonImports(text) : [])];
  return [...new Set(words)].flatMap((word) => {
    const rooted = from.endsWith('.py') ? word : /^[@~]\/(.*)/.exec(word)?.[1];
    const places = [path.join(path.dirname(from), word), word, ...(rooted ? [rooted, `src/${rooted}`] : [])];
    const stems = places.flatMap((stem) => [stem, stem.replace(/\.[cm]?jsx?$/, '')]);
    return (
      stems.flatMap((stem) => ENDINGS.map((ending) => path.normalize(stem + ending))).find((file) => files.has(file)) ??
      []
    );
  });
}

/** As paths. Each name after `from … import` may be a module too. */
function pythonImports(text: string): string[] {
  const statements = text.matchAll(/^[ \t]*(?:from (\.*)([\w.]*) )?import (\([^)]{0,2000}\)|.*)/gm);
  return [...statements].flatMap(([, dots = '', module = '', names = '']) => {
    const start = '../'.repeat(Math.max(0, dots.length - 1)) + module.replaceAll('.', '/');
    const imported = names.split(',').flatMap((name) => /\w[\w.]*/.exec(name)?.[0].replaceAll('.', '/') ?? []);
    return [start, ...imported.map((name) => path.join(start, name))].filter(Boolean);
  });
}

/** The texts of the files that hold any of these words. */
export async function textsWith(store: Store, tree: string, words: string[]): Promise<Map<string, string>> {
  if (words.length === 0) return new Map();
  const { stdout } = await store.tryGit(['grep', '-lzIF', '-f', '-', tree], { input: [...new Set(words)].join('\n') });
  return store.texts(
    tree,
    entriesOf(stdout.toString()).map((row) => row.slice(tree.length + 1)),
  );
}

/** For each of `files`, the code that loads it. */
export async function importersOf(store: Store, tree: string, files: string[]): Promise<Map<string, string[]>> {
  const stemOf = (file: string) => {
    const { name, dir } = path.parse(file);
    return (/^(index|__init__)$/.test(name) && path.basename(dir)) || name;
  };
  const [inTree, texts] = await Promise.all([store.entries(tree), textsWith(store, tree, files.map(stemOf))]);
  const importers = new Map(files.map((file) => [file, [] as string[]]));
  for (const [user, text] of texts) {
    if (!isProgramText(user)) continue;
    for (const file of referencedFiles(user, text, inTree)) if (file !== user) importers.get(file)?.push(user);
  }
  return importers;
}

/** `files`, and all that they load. */
export async function reachableFrom(store: Store, tree: string, files: string[]): Promise<Set<string>> {
  const [inTree, reached] = [await store.entries(tree), new Set(files)];
  for (let next = files; next.length > 0;) {
    const texts = await store.texts(tree, next.filter(isProgramText));
    next = [...new Set([...texts].flatMap(([file, text]) => referencedFiles(file, text, inTree)))];
    next = next.filter((file) => !reached.has(file));
    for (const file of next) reached.add(file);
  }
  return reached;
}
