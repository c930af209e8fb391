// The files by which version managers choose for a folder, and that no tree holds.
import path from 'node:path';
import { textOf, upwards } from './tool.ts';
import type { Checkout, Tool } from './tool.ts';

export interface Pins {
  /** The untracked ones in the checkout, by path from the root. */
  within: Map<string, string>;
  /** Those in the folders above it, the nearest first. */
  above: { folder: string; name: string; text: string }[];
}

/** Further down, the search would cost a large repository more than it is likely to find. */
const TOP_FOLDERS = /^(?:[^/]+\/){0,2}/;

export function findPins(tools: Tool[], { root, dir, tracked }: Checkout): Pins {
  const filters = Object.entries(Object.assign({}, ...tools.map(({ pins }) => pins)) as NonNullable<Tool['pins']>);
  const pinsIn = (folder: string) =>
    filters.flatMap(([name, filter]) => {
      const text = textOf(path.join(folder, name), filter);
      return text === null ? [] : [{ folder, name, text }];
    });
  const shallow = new Set(tracked.map((file) => TOP_FOLDERS.exec(file)?.[0] ?? ''));
  const folders = [dir, ...[...shallow].map((folder) => path.resolve(root, folder))]
    .flatMap(upwards)
    .filter((folder) => folder.length >= root.length);
  const within = [...new Set(folders)]
    .flatMap(pinsIn)
    .map(({ folder, name, text }) => [path.relative(root, path.join(folder, name)), text] as const)
    .filter(([file]) => !tracked.includes(file));
  return { within: new Map(within), above: upwards(root).slice(1).flatMap(pinsIn) };
}
