import path from 'node:path';
import picomatch from 'picomatch';
import type { Receipt } from '../../contracts/receipt.ts';
import { languageOf } from '../../languages/index.ts';
import { isScript } from '../../languages/javascript/syntax/source.ts';
import { memoize } from '../../util/memoize.ts';
import { parseManifest } from '../../workspace/package-scripts.ts';
import type { Store } from '../../workspace/store.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { isRealTest } from '../outcome.ts';
import { inlineChecksIn } from './inline.ts';
import { productAmong } from './misnamed.ts';
import {
  compares,
  declaresTests,
  inProductFolder,
  inTestFolder,
  isProgramText,
  isRunnerConfig,
  isTestFile,
  isTestSupport,
  soundsLikeCheck,
} from './names.ts';
import { importersOf, namedPaths, referencedFiles } from './references.ts';

const HELPER_NAME = /helper|fixture|mock|stub|support|harness|expected|matcher/i;

/** Tells the files that do the checking from the code being checked. */
export interface CheckFiles {
  has: (file: string) => boolean;
  /** Those in the tree. */
  all: string[];
  /** It counts as a check only by how it is used, so a patch to it may be a real fix. */
  isInferred: (file: string) => boolean;
}

export interface Usage {
  commands: string[];
  carried: string[];
  /** Runs of those commands. */
  receipts: Receipt[];
}

export async function findCheckFiles(workspace: Workspace, tree: string, usage: Usage): Promise<CheckFiles> {
  const { store, project } = workspace;
  const [files, inTree, isEntry] = await Promise.all([
    store.files(tree),
    store.entries(tree),
    entryTest(workspace, tree),
  ]);
  const local = (file: string) => localPath(project.folder, file);
  const listed = listedAs(workspace);
  const byName = memoize((file: string) => [isTestFile, isTestSupport, isRunnerConfig].some((is) => is(local(file))));

  const reported = usage.receipts.flatMap(({ report }) => report?.tests ?? []);
  const ran = new Set(reported.flatMap(({ file, name }) => (file && isRealTest(name) ? file : [])));
  const named = new Set(await namedPaths(workspace, tree, usage.commands));
  const used = [...new Set([...named, ...ran])].filter((file) => inTree.has(file) && !byName(file) && !isEntry(file));
  const texts = await store.texts(tree, used);
  const asserts = (file: string, text = texts.get(file) ?? '') =>
    soundsLikeCheck(path.basename(file)) || declaresTests(text) || compares(text);
  const isCheck = (file: string, text = texts.get(file) ?? '') => {
    if (holdsProductToo(file, local(file), text, inTree)) return false;
    if (named.has(file)) return asserts(file) || !inProductFolder(local(file));
    // A runner's plug-in may report every file that it lints.
    return declaresTests(text) || compares(text) || !isProgramText(file);
  };

  const found = new Set([...files.filter(byName), ...usage.carried, ...used.filter((file) => isCheck(file))]);
  const isSure = (file: string) =>
    isRunnerConfig(local(file)) ||
    inTestFolder(local(file)) ||
    usage.carried.includes(file) ||
    listed(file) === 'check';
  const doubtful = [...found].filter((file) => isProgramText(file) && !isSure(file));
  const product = await productAmong(store, tree, { doubtful, checks: found, isEntry, local });
  for (const file of product) found.delete(file);
  for (const helper of await helpersOf(store, tree, found, (file) => isEntry(file) || product.has(file)))
    found.add(helper);

  const has = (file: string) =>
    listed(file) ? listed(file) === 'check' : found.has(file) || (byName(file) && !inTree.has(file));
  const isInferred = (file: string) =>
    found.has(file) &&
    !isSure(file) &&
    used.includes(file) &&
    !ran.has(file) &&
    !asserts(file) &&
    !/\bassert\b/.test(texts.get(file) ?? '');
  return { has, all: files.filter(has), isInferred };
}

/** The folders above the project say nothing about its files. */
export const localPath = (folder: string, file: string): string =>
  file.startsWith(`${folder}/`) ? file.slice(folder.length + 1) : file;

/** What `checks` in replayx.yaml says of a file. */
export function listedAs({ project, settings }: Workspace): (file: string) => 'check' | 'product' | null {
  const [included, excluded] = [false, true].map((isNegated) =>
    picomatch(
      settings.checks
        .filter((pattern) => pattern.startsWith('!') === isNegated)
        .map((pattern) => path.join(project.folder, pattern.replace(/^!/, ''))),
      { dot: true },
    ),
  );
  return (file) => (excluded?.(file) ? 'product' : included?.(file) ? 'check' : null);
}

async function entryTest({ store, project }: Workspace, tree: string): Promise<(file: string) => boolean> {
  const manifest = parseManifest(await store.text(tree, path.join(project.folder, 'package.json')));
  const entries = JSON.stringify([manifest?.main ?? 'index.js', manifest?.module, manifest?.bin, manifest?.exports]);
  return (file) => ['"', '"./'].some((start) => entries.includes(`${start}${localPath(project.folder, file)}"`));
}

/** A module with its tests inside, as opposed to a test with helpers of its own. */
function holdsProductToo(file: string, local: string, text: string, inTree: ReadonlyMap<string, unknown>): boolean {
  const parts = inlineChecksIn(file, text);
  if (parts.length === 0) return false;
  if (isScript(file)) return /^export |\bexports\b/m.test(text) && !soundsLikeCheck(path.basename(file));
  if (path.basename(file).startsWith('repro')) return false;
  if (parts.some(({ isDoc }) => isDoc) || languageOf(file)?.inlineChecks?.areUsual) return true;
  const standsAlone = referencedFiles(file, text, inTree).length === 0;
  return !soundsLikeCheck(path.basename(file)) && (standsAlone || inProductFolder(local));
}

/** Files elsewhere in the project that checks load, that look like test code, and that no product code loads. */
async function helpersOf(
  store: Store,
  tree: string,
  checks: Set<string>,
  isProduct: (file: string) => boolean,
): Promise<string[]> {
  const inTree = await store.entries(tree);
  const helpers: string[] = [];
  let texts = await store.texts(
    tree,
    [...checks].filter((file) => languageOf(file)?.imports ?? /\.(sh|json|ya?ml)$/.test(file)),
  );
  const seen = new Set(checks);
  while (texts.size > 0) {
    const reached = [...texts]
      .flatMap(([file, text]) => referencedFiles(file, text, inTree))
      .filter((file) => !seen.has(file) && !isProduct(file));
    for (const file of reached) seen.add(file);
    const testCode = [...(await store.texts(tree, new Set(reached)))].filter(
      ([file, text]) => (HELPER_NAME.test(file) || compares(text)) && inlineChecksIn(file, text).length === 0,
    );
    const importers = await importersOf(
      store,
      tree,
      testCode.map(([file]) => file),
    );
    texts = new Map(
      testCode.filter(([file]) => importers.get(file)?.every((user) => checks.has(user) || helpers.includes(user))),
    );
    helpers.push(...texts.keys());
  }
  return helpers;
}
