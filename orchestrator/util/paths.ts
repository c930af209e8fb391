import path from 'node:path';

/** Whether `file` is `folder` or lies inside it. Both are absolute. */
export function isWithin(folder: string, file: string): boolean {
  const relative = path.relative(folder, file);
  return relative !== '..' && !relative.startsWith('../');
}

/** The same for paths from a repository's root, which is `.`. */
export const holds = (folder: string, file: string): boolean => folder === '.' || `${file}/`.startsWith(`${folder}/`);

/** A folder of a repository and those above it, as far as the root. */
export const upFrom = (folder: string): string[] =>
  folder === '.' ? ['.'] : [folder, ...upFrom(path.dirname(folder))];

/** How many of their last parts two paths have in common. */
export function sharedEnd(first: string[], second: string[]): number {
  const differs = first.toReversed().findIndex((part, at) => part !== second.at(-1 - at));
  return differs < 0 ? first.length : differs;
}

/** Whether a path from a repository's root lies among its installed packages. */
export const isInstalled = (file: string): boolean => file.split('/').includes('node_modules');
