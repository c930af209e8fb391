// A test that only follows a renamed function or a moved file checks what it did before, so it stands in for the base's version.
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { languageOf } from '../../languages/index.ts';
import { isScript } from '../../languages/javascript/syntax/source.ts';
import { parseManifest } from '../../workspace/package-scripts.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import type { CheckFiles } from './check-files.ts';
import { isProgramText, isRunnerConfig, TEST_TITLE } from './names.ts';
import { referencedFiles } from './references.ts';

const IMPORT =
  /^import\b[^;'"()]*['"][^'"\n]+['"];?|^(?:const|let|var) [^=;]+= require\(['"][^'"\n]+['"]\);?|^(?:from \S+ )?import (?:\([^)'"]*\)|[\w., ]+$)/gm;
const TOKEN = /(['"`])(?:\\.|(?!\1)[^\\])*\1|\w+|\n[ \t]*(?=\S)|\S/g;
const TOP_LEVEL =
  /^(?:(?:export |default |async |pub(?:\(\w+\))? )*(?:function\*?|class|const|let|var|def|func|fn) (\w+)|(?:module\.)?exports\.(\w+) =)/gm;

export interface Followed {
  /** The checks as the patch has them, with the base's titles. Null for the old place of one that was moved. */
  texts: Map<string, string | null>;
  /** The product's old names and paths that they no longer use. */
  gone: string[];
}

/** What a patch does to the product's names and files. */
interface Moves {
  before: Map<string, string>;
  after: Map<string, string>;
  /** Top-level names and modules that the changed files had and no longer mention, and those that are new there. */
  gone: Set<string>;
  fresh: Set<string>;
  /** The entry points, whose names and places the project's users rely on. */
  entries: string[];
}

export async function followedChecks(
  workspace: Workspace,
  checks: CheckFiles,
  from: string,
  to: string,
): Promise<Followed> {
  const { store } = workspace;
  const changes = (await store.changes(from, to)).filter(({ file }) => isProgramText(file));
  const [tests, code] = [
    changes.filter(({ file }) => checks.has(file) && !isRunnerConfig(file)),
    changes.filter(({ file }) => !checks.has(file)),
  ];
  const followed: Followed = { texts: new Map(), gone: [] };
  if (code.length === 0 || tests.every(({ status }) => status === 'added')) return followed;

  const moves = await movesIn(
    workspace,
    from,
    to,
    code.map(({ file }) => file),
  );
  const oldNames = tests.some(({ status }) => status === 'deleted')
    ? await store.renames(from, to)
    : new Map<string, string>();
  const [inBase, inPatch] = await Promise.all([store.entries(from), store.entries(to)]);
  for (const { file } of tests) {
    const old = oldNames.get(file) ?? file;
    const [was, is] = await Promise.all([store.text(from, old), store.text(to, file)]);
    if (was === undefined || is === undefined) continue;
    const renames = renamesIn(file, was, is, moves);
    if (!renames) continue;
    const [before, after] = [importsIn(old, was, inBase), importsIn(file, is, inPatch)];
    const left = before.files.filter((other) => !after.files.includes(other));
    const entered = after.files.filter((other) => !before.files.includes(other));
    const bound = before.names.map((name) => renames.get(name) ?? name);
    const follows =
      renames.size + entered.length > 0 &&
      isDeepStrictEqual([new Set(bound), before.others], [new Set(after.names), after.others]) &&
      left.every((other) => !moves.entries.includes(other) && moves.before.has(other)) &&
      entered.every((other) => wasMovedTo(other, is, before.files, moves));
    const titles = was.match(TEST_TITLE) ?? [];
    const text = is.replaceAll(TEST_TITLE, (title) => titles.shift() ?? title);
    // A moved test is known by its title alone.
    if (!follows || (old !== file && text !== is)) continue;
    followed.texts.set(old, null).set(file, text);
    followed.gone.push(...renames.keys(), ...left);
  }
  return { ...followed, gone: [...new Set(followed.gone)] };
}

const declaredIn = (text = ''): string[] =>
  [...text.matchAll(TOP_LEVEL)].map(([, name, exported]) => name ?? exported ?? '');

async function movesIn({ store, project }: Workspace, from: string, to: string, files: string[]): Promise<Moves> {
  const [before, after] = await Promise.all([store.texts(from, files), store.texts(to, files)]);
  const manifest = parseManifest(await store.text(from, path.join(project.folder, 'package.json')));
  const offered = JSON.stringify([manifest?.main, manifest?.module, manifest?.bin, manifest?.exports]);
  const entries = [...before.keys()].filter((file) => {
    const local = path.relative(project.folder, file);
    return languageOf(file)?.entry?.test(local) || ['"', '"./'].some((start) => offered.includes(`${start}${local}"`));
  });
  const onlyIn = (one: Map<string, string>, other: Map<string, string>) => {
    const words = new Set([...other.values()].join('\n').match(/\w+/g));
    const names = [...one].flatMap(([file, text]) => [
      ...declaredIn(text),
      ...(other.has(file) ? [] : [path.parse(file).name]),
    ]);
    return names.filter((name) => !words.has(name));
  };
  const offeredNames = new Set(entries.flatMap((file) => before.get(file)?.match(/\w+/g) ?? []));
  const gone = onlyIn(before, after).filter((name) => !offeredNames.has(name));
  return { before, after, entries, gone: new Set(gone), fresh: new Set(onlyIn(after, before)) };
}

/** Each old name with its new one. Null when the texts differ in anything else but imports, titles and layout. */
function renamesIn(file: string, was: string, is: string, { gone, fresh }: Moves): Map<string, string> | null {
  const tokensOf = (text: string) =>
    (text.replaceAll(IMPORT, '').replaceAll(TEST_TITLE, '$1$3').trim().match(TOKEN) ?? ([] as string[])).filter(
      (token) => token.trim() || !isScript(file),
    );
  const [before, after] = [tokensOf(was), tokensOf(is)];
  const renames = new Map<string, string>();
  const isSame = (old: string, index: number) => {
    const now = after[index] ?? '';
    if (old === now) return true;
    return gone.has(old) && fresh.has(now) && (renames.get(old) ?? renames.set(old, now).get(old)) === now;
  };
  return before.length === after.length && before.every(isSame) ? renames : null;
}

/** The project's files that a text imports, the names that it binds, and its imports of anything else. */
function importsIn(file: string, text: string, tree: ReadonlyMap<string, unknown>) {
  const statements = (text.match(IMPORT) ?? []).map((statement) => ({
    statement,
    files: referencedFiles(file, statement, tree),
  }));
  const own = statements.filter(({ files }) => files.length > 0);
  return {
    files: [...new Set(own.flatMap(({ files }) => files))],
    names: own.flatMap(
      ({ statement }) => statement.replace(/['"].*['"]|^from \S+/, '').match(/\w+ as \w+|\w+: \w+|\w+/g) ?? [],
    ),
    others: new Set(statements.flatMap(({ statement, files }) => (files.length > 0 ? [] : statement))),
  };
}

/** Whether what a test takes from `file` has left the files that it imported, so that no changed copy stays there untested. */
function wasMovedTo(file: string, test: string, imported: string[], { before, after }: Moves): boolean {
  if (!after.has(file)) return false;
  const words = new Set(test.match(/\w+/g));
  const taken = declaredIn(after.get(file)).filter((name) => words.has(name));
  const changed = imported.filter((other) => before.has(other));
  const hasLost = (other: string) =>
    !after.has(other) || declaredIn(before.get(other)).some((name) => !declaredIn(after.get(other)).includes(name));
  return (
    changed.some(hasLost) && !changed.some((other) => declaredIn(after.get(other)).some((name) => taken.includes(name)))
  );
}
