// The packages of a repository, as their package.json files describe them.
import path from 'node:path';
import * as z from 'zod';
import { stringsIn } from '../../text/prose.ts';
import { holds, upFrom } from '../../util/paths.ts';
import { parseManifest } from '../package-scripts.ts';
import type { Manifest } from '../package-scripts.ts';
import type { Store } from '../store.ts';

export interface Package {
  /** From the root, which is `.`. */
  folder: string;
  name: string | undefined;
  manifest: Manifest;
}

const Keys = z.record(z.string(), z.unknown()).catch({});

export async function packagesIn(store: Store, tree: string, files: string[]): Promise<Package[]> {
  const manifests = files.filter((file) => path.basename(file) === 'package.json');
  return [...(await store.texts(tree, manifests))].flatMap(([file, text]) => {
    const manifest = parseManifest(text);
    return manifest ? { folder: path.dirname(file), name: z.string().safeParse(manifest.name).data, manifest } : [];
  });
}

export const entryPointsOf = ({ folder, manifest: { main, module, types, bin, exports } }: Package): string[] =>
  stringsIn([main, module, types, bin, exports]).map((file) => path.join(folder, file));

export const programsOf = ({ name = '', manifest: { bin } }: Package): string[] =>
  typeof bin === 'string' ? [path.basename(name)] : Object.keys(Keys.parse(bin));

export const declaredBy = ({ manifest }: Package): string[] =>
  ['dependencies', 'devDependencies', 'peerDependencies'].flatMap((field) => Object.keys(Keys.parse(manifest[field])));

/**
 * Tells the files that code in `folder` may read. Those are all but the files of other packages that it never mentions,
 * by name or by folder, and that no package which it mentions does.
 */
export async function reachOf(
  store: Store,
  tree: string,
  packages: Package[],
  folder: string,
): Promise<(file: string) => boolean> {
  let unreached = packages.filter((other) => !holds(other.folder, folder) && !holds(folder, other.folder));
  const wordsOf = ({ name, folder: at }: Package) => [name || [], `/${path.basename(at)}`, '../*'].flat();
  for (let fresh = [folder]; fresh.length > 0 && unreached.length > 0;) {
    const input = unreached.flatMap(wordsOf).join('\n');
    const said = (await store.tryGit(['grep', '-ohIF', '-f', '-', tree, '--', ...fresh], { input })).stdout.toString();
    const reached = unreached.filter((other) => wordsOf(other).some((word) => said.includes(word)));
    unreached = unreached.filter((other) => !reached.includes(other));
    fresh = reached.map((other) => other.folder);
  }
  const [all, others] = [packages, unreached].map((some) => new Set(some.map((each) => each.folder)));
  return (file) => !others?.has(upFrom(path.dirname(file)).find((at) => all?.has(at)) ?? '.');
}
