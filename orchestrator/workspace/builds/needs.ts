// Which outputs a command on a tree needs, in the order in which they can be made.
import path from 'node:path';
import { memoize, once } from '../../util/memoize.ts';
import { holds } from '../../util/paths.ts';
import { entriesOf } from '../git.ts';
import type { Site } from '../launcher.ts';
import type { Store } from '../store.ts';
import { classifier, listIgnored, looksLikeTest, stemOf } from './outputs.ts';
import type { Output } from './outputs.ts';
import { declaredBy, entryPointsOf, packagesIn, reachOf } from './packages.ts';
import type { Package } from './packages.ts';
import { findUnbuilt } from './unbuilt.ts';
import { cluesOf, isCode, isStartedBy, isUsedUnnamed, usedBy } from './uses.ts';

interface Needs {
  /** Every output that the checkout has, or that its suite makes. */
  outputs: Output[];
  /** Tells the files that code in a folder may read. */
  reachOf: (folder: string) => Promise<(file: string) => boolean>;
  of: (tree: string, commandText: string) => Promise<Output[]>;
}

/** `base` is the whole tree of HEAD, and `submodules` are its folders that have an ignore list of their own. */
export async function findNeeds(site: Site, store: Store, base: string, submodules: string[]): Promise<Needs> {
  const { root, folder } = site.project;
  const copied = site.settings.copy.map((name) => path.join(folder, name, '.'));
  const [ignored, packages, unbuilt] = await Promise.all([
    Promise.all(['', ...submodules].map((at) => listIgnored(root, at))),
    store.files(base).then((files) => packagesIn(store, base, files)),
    findUnbuilt(site, store, base),
  ]);
  const free = ignored.flat().filter((name) => !copied.some((own) => holds(own, name) || holds(name, own)));
  const outputOf = classifier(root, packages);
  const outputs = free.flatMap((name): Output[] => {
    const submodule = submodules.findLast((at) => holds(at, name));
    return submodule ? [{ name, kind: 'built', submodule }] : [outputOf(name) ?? []].flat();
  });
  outputs.push(...unbuilt.map((output): Output => ({ ...outputOf(output.name), kind: 'built', ...output })));
  const reach = memoize((at: string) => reachOf(store, base, packages, at));
  const commands = [...Object.values(site.settings.commands), ...packages.map(({ manifest }) => manifest.scripts.test)];

  const usedIn = async (tree: string, files: string[], among: Output[]): Promise<Output[]> => {
    if (among.length === 0) return [];
    const texts = await store.texts(tree, files.filter(isCode).filter(await reach(folder || '.')));
    const isRun = async (file: string) =>
      commands.join().includes(path.basename(file)) ||
      (await store.filesWith(tree, path.join(path.basename(path.dirname(file)), stemOf(file)))).some(looksLikeTest);
    return usedBy(root, among, texts, isRun);
  };
  const usedInBase = once(async () => {
    if (outputs.length === 0) return [];
    const input = [...new Set(outputs.flatMap(cluesOf))].filter((clue) => clue !== '.').join('\n');
    const { stdout } = await store.tryGit(['grep', '-lzIF', '-f', '-', base], { input });
    const files = entriesOf(stdout.toString()).map((row) => row.slice(base.length + 1));
    return [...outputs.filter(isUsedUnnamed), ...(await usedIn(base, files, outputs))];
  });
  const ofTree = memoize(async (tree: string) => {
    const changed = await store.changedFiles(base, tree);
    const edited = await packagesIn(store, tree, changed);
    const added = newOutputs(await store.files(tree), packages, edited);
    const used = [...(await usedInBase()), ...added, ...(await usedIn(tree, changed, outputs))];
    return { used, all: [...edited, ...packages] };
  });

  return {
    outputs,
    reachOf: reach,
    async of(tree, commandText) {
      const [{ used, all }, entries] = await Promise.all([ofTree(tree), store.entries(tree)]);
      const started = outputs.filter((output) => isStartedBy(root, folder, commandText, output));
      const needed = new Map([...started, ...used].map((output) => [output.name, output]));
      const rank = ({ name, kind }: Output) => 2 * depthOf(ownerOf(all, name), all) + (kind === 'built' ? 1 : 0);
      return [...needed.values()].filter(({ name }) => !entries.has(name)).sort((a, b) => rank(a) - rank(b));
    },
  };
}

/** The entry points that a patch gives to a package which another one uses. The checkout has never built them. */
function newOutputs(files: string[], before: Package[], edited: Package[]): Output[] {
  if (edited.length === 0) return [];
  const [known, declared] = [new Set(before.flatMap(entryPointsOf)), [...before, ...edited].flatMap(declaredBy)];
  return edited
    .filter(({ name }) => name && declared.includes(name))
    .flatMap((entryOf) =>
      entryPointsOf(entryOf)
        .filter((file) => !known.has(file))
        .map((file) => path.join(entryOf.folder, path.relative(entryOf.folder, file).split('/')[0] ?? ''))
        .filter((name) => holds(entryOf.folder, name) && !files.some((file) => file.startsWith(name)))
        .map((name) => ({ name, kind: 'built', entryOf })),
    );
}

const ownerOf = (packages: Package[], file: string): Package | undefined =>
  packages.filter(({ folder }) => holds(folder, file)).sort((a, b) => b.folder.length - a.folder.length)[0];

/** How many of the repository's packages it depends on, which is more than any of those does. */
function depthOf(owner: Package | undefined, packages: Package[]): number {
  const names = new Set(owner ? declaredBy(owner) : []);
  const local = (name: string) => packages.find((each) => each.name === name);
  for (const name of names) for (const next of [local(name) ?? []].flat().flatMap(declaredBy)) names.add(next);
  return [...names].filter(local).length;
}
