import path from 'node:path';
import { languageOf } from '../../languages/index.ts';
import { memoize } from '../../util/memoize.ts';
import type { Store } from '../../workspace/store.ts';
import { inlineChecksIn } from './inline.ts';
import { compares, declaresTests, isAside, isTestFile, isTestSupport } from './names.ts';
import { importersOf, textsWith } from './references.ts';

interface Candidates {
  /** The code that is a check only by its name, or because a command names it. */
  doubtful: string[];
  checks: ReadonlySet<string>;
  isEntry: (file: string) => boolean;
  local: (file: string) => string;
}

/** Those that are the product's: they hold no test, and the product loads them or a test is about them. */
export async function productAmong(store: Store, tree: string, candidates: Candidates): Promise<Set<string>> {
  const { doubtful, checks, isEntry, local } = candidates;
  const texts = await store.texts(
    tree,
    doubtful.filter((file) => !/\.(test|spec)\.\w+$|_test\.go$/.test(file)),
  );
  const holdsNoTest = ([file, text]: [string, string]) =>
    isTestFile(local(file))
      ? !declaresTests(text) && !compares(text)
      : inlineChecksIn(file, text).length > 0 || !(declaresTests(text) || compares(text));
  const files = [...texts].filter(holdsNoTest).map(([file]) => file);
  const importers = await importersOf(store, tree, files);

  const isUnderTest = (file: string, users: string[]) => {
    const { dir, name } = path.parse(local(file));
    if (isTestFile(`${dir}/any`) || isTestSupport(local(file))) return false;
    // Helpers are named `test-…`. What ends in `-test` and tests nothing is no test.
    const isNamedAfter = (user: string) => path.basename(user).includes(name) && !/util|helper|setup|data/.test(name);
    return users.some((user) => /[-_](test|spec)$/.test(name) || (isTestFile(local(file)) && isNamedAfter(user)));
  };
  const product = new Set(files.filter((file) => isEntry(file) || isUnderTest(file, importers.get(file) ?? [])));
  const sources = {
    product: (await store.files(tree)).filter((file) => !checks.has(file) && !isAside(local(file))),
    textsWith: memoize((text: string) => textsWith(store, tree, [text])),
  };
  for (const file of texts.keys()) if (await languageOf(file)?.isBuiltIn?.(file, sources)) product.add(file);
  const isProduct = (user: string) => product.has(user) || (!checks.has(user) && !isAside(local(user)));
  for (let size = -1; size < product.size;) {
    size = product.size;
    for (const [file, users] of importers) if (users.some(isProduct)) product.add(file);
  }
  return product;
}
