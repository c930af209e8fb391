import path from 'node:path';
import type { FileSet, Imports } from './language.ts';

/** The one of `files` that `from` means by a path. They are a git tree's, so nothing here looks at the disk. */
export function resolvePath(
  from: string,
  name: string,
  files: FileSet,
  { endings, isRooted }: Pick<Imports, 'endings' | 'isRooted'>,
): string | undefined {
  const rooted = isRooted ? name : /^[@~]\/(.*)/.exec(name)?.[1];
  return [path.join(path.dirname(from), name), name, ...(rooted ? [rooted, `src/${rooted}`] : [])]
    .flatMap((stem) => [stem, stem.replace(/\.[cm]?jsx?$/, '')])
    .flatMap((stem) => ['', ...endings].map((ending) => path.normalize(stem + ending)))
    .find((file) => files.has(file));
}
