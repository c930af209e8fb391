// Which files a command or another file names.
import path from 'node:path';
import { parse as parseShell } from 'shell-quote';
import { languageOf, LANGUAGES } from '../../languages/index.ts';
import type { FileSet } from '../../languages/language.ts';
import { resolvePath } from '../../languages/resolve.ts';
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
    word === 'make' ? ['Makefile'] : [word, ...LANGUAGES.flatMap(({ imports }) => imports?.fileOf(word) ?? [])],
  );
  return [...new Set(paths.map((word) => path.relative(project.root, path.resolve(project.dir, word))))];
}

const shellWords = (text: string): string[] =>
  parseShell(text.replaceAll('$', ' ')).flatMap((word) =>
    typeof word === 'string' ? word : 'pattern' in word ? word.pattern : [],
  );

const ENDINGS = LANGUAGES.flatMap(({ imports }) => imports?.endings ?? []);

/** The `files` that a text imports, or names by a relative path or a `@/` alias. */
export function referencedFiles(from: string, text: string, files: FileSet): string[] {
  const quoted = [...text.matchAll(/["'`](?:<rootDir>\/)?([^"'`\n]{1,200})["'`]/g)]
    .map((match) => match[1] ?? '')
    .filter((word) => /[./]/.test(word));
  const sourced = [...text.matchAll(/^[ \t]*(?:\.|source) +([\w./-]+)/gm)].map((match) => match[1] ?? '');
  const { imports } = languageOf(from) ?? {};
  const endings = [...new Set([...(imports?.endings ?? []), ...ENDINGS])];
  return [...new Set([...quoted, ...sourced, ...(imports?.list?.(text) ?? [])])].flatMap(
    (word) => resolvePath(from, word, files, { endings, isRooted: imports?.isRooted }) ?? [],
  );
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
    return (ENDINGS.some((ending) => ending.startsWith(`/${name}.`)) && path.basename(dir)) || name;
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
