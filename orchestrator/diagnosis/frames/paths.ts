// Which files of the repository a path from another machine can mean.
import path from 'node:path';
import { isLibrary, isRuntime, startsOf } from '../../checks/failure/stack-trace.ts';
import { ERRORS } from '../../languages/index.ts';
import type { TreeFiles } from '../../languages/language.ts';
import { memoizeWeak } from '../../util/memoize.ts';
import { sharedEnd } from '../../util/paths.ts';

export interface Match {
  file: string;
  /** How many of their last parts the two paths share. */
  shared: number;
  /** The printed path before those parts. */
  before: string[];
}

const BUILD_FOLDER = /^(?:dist(?:[-_.]\w+)?|\.?build|\.?out(?:put)?|lib|es|esm|cjs|assets|chunks|[._]next|\.webpack)$/;
const VENDORED = /(?:^|\/)(?:node_modules|vendor)\//;

const stemOf = (name: string): string => name.replace(/\.\w+$/, '');

const byStem = memoizeWeak((files: string[]) => {
  const index = new Map<string, string[]>();
  for (const file of files.filter((each) => !VENDORED.test(each))) {
    const stem = stemOf(path.basename(file).normalize());
    const others = index.get(stem);
    if (others) others.push(file);
    else index.set(stem, [file]);
  }
  return index;
});

/** A frame's text may start with other words, so each way to read its last part is a name. */
const namesIn = (part: string): string[] => startsOf(part).map((start) => part.slice(start));

function matchOf(printed: string[], file: string, own = file.normalize().split('/')): Match {
  const whole = sharedEnd(printed, own);
  const startsInside = namesIn(printed.at(-1 - whole) ?? '').includes(own.at(-1 - whole) ?? '/');
  const shared = whole + Number(startsInside);
  return { file, shared, before: startsInside ? [] : printed.slice(0, -shared) };
}

export const isWhole = ({ file, shared }: Match): boolean => shared === file.split('/').length;

/** Those that share the most, and those whose whole path is there. */
function closest(matches: Match[]): Match[] {
  const most = matches.reduce((best, { shared }) => Math.max(best, shared), 1);
  return matches.filter((match) => match.shared === most || isWhole(match)).sort((a, b) => b.shared - a.shared);
}

const filesLike = (printed: string, files: string[]): string[] =>
  namesIn(path.posix.basename(printed)).flatMap((name) => byStem(files).get(stemOf(name)) ?? []);

/** The files of the printed name. */
export const filesNamed = (printed: string, files: string[]): Match[] =>
  closest(filesLike(printed, files).map((file) => matchOf(printed.split('/'), file)));

/** The files that a build may have turned into the printed one: `src/cart/index.ts` for `dist/cart/index-4f9a1c2e.js`. */
export function sourcesNamed(printed: string, files: string[]): Match[] {
  const partsOf = (name: string) =>
    stemOf(name.normalize())
      .split('/')
      .filter((part) => part !== 'src' && !BUILD_FOLDER.test(part));
  const plain = printed.replace(/(?:\.min|[.-](?=[a-z]*[\dA-Z])\w{8,20})(?=\.\w+$)/, '');
  const name = filesLike(printed, files).length > 0 ? printed : plain;
  return closest(filesLike(name, files).map((file) => matchOf(partsOf(name), file, partsOf(file))));
}

/** Whether the folders that a file's own path does not explain are those of a build. */
export const isInBuild = (folders: string[]): boolean =>
  namesIn(folders.at(-1) ?? '').some((name) => BUILD_FOLDER.test(name)) ||
  folders.some((folder) => /(?:^|[ (])(?:dist|[._]next)$/.test(folder));

/** The path itself, or its place in the tree when it lies in an installed copy of the project's package. None for a library. */
export async function ownPaths(printed: string, tree: TreeFiles): Promise<string[]> {
  if (!isLibrary(printed)) return isRuntime(printed) || VENDORED.test(printed) ? [] : [printed];
  for (const { installed } of ERRORS) {
    const { name, rest = '' } = installed?.path.exec(printed)?.groups ?? {};
    if (installed && name) return (await installed.foldersOf(name, tree)).map((folder) => path.join('/', folder, rest));
  }
  return [];
}
