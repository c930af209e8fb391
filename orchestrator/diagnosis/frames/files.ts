// Which of the files that share a frame's name it means, if any.
import { languageOf } from '../../languages/index.ts';
import type { Builds } from '../../languages/language.ts';
import type { Text } from '../../text/text.ts';
import { placeInBuild } from './in-build.ts';
import { placeInSource } from './in-source.ts';
import { fitOf } from './lines.ts';
import type { Fit } from './lines.ts';
import { filesNamed, isInBuild, isWhole } from './paths.ts';
import type { Match } from './paths.ts';
import { asAlternatives, declares, MOST_ALIKE, narrowed, textsOf } from './place.ts';
import type { Code, Place, Sought } from './place.ts';

interface Candidate extends Match {
  text: Text;
  fit: Fit;
  hasFunction: boolean;
}

/** The folders in which the other machine keeps the project, as far as whole paths show them. */
export const rootsOf = (paths: string[], files: string[]): string[] =>
  paths.flatMap((path) => filesNamed(path, files).filter(isWhole).map(rootOf)).filter(Boolean);

// The first part holds the words before the path.
const rootOf = ({ before }: Match): string => before.slice(1).join('/');

export async function placesOf(code: Code, sought: Sought, roots: string[]): Promise<Place[]> {
  const builds = languageOf(sought.path)?.errors?.builds;
  // In a language with builds, libraries have a folder of their own, and functions get names that no source shows.
  const ours = (await candidatesFor(code, sought)).filter(
    (each) => builds !== undefined || !isNamesake(each, sought, roots),
  );
  let best = narrowed(
    ours,
    ({ hasFunction }) => hasFunction,
    ({ fit }) => fit === 'confirmed',
    ({ shared }) => shared === ours[0]?.shared,
    ({ fit }) => fit !== 'wrong',
    isWhole,
    ({ file }) => file.startsWith(code.project.folder),
  );
  if (
    builds?.files.test(sought.path) &&
    sought.style !== 'mention' &&
    !best.some((each) => isSource(each, sought, builds))
  ) {
    const built = await placeInBuild(code, builds, sought);
    if (built.length > 0) return built;
    best = best.filter(({ before, fit, hasFunction }) => !isInBuild(before) && (fit !== 'wrong' || hasFunction));
  }
  if (best.length > MOST_ALIKE) return [];
  return asAlternatives(await Promise.all(best.map(({ text }) => placeInSource(code, text, sought))));
}

async function candidatesFor(code: Code, { path, packagePath, line, clues }: Sought): Promise<Candidate[]> {
  // Only a whole package path tells the project's class from a library's of the same name.
  const matches = filesNamed(path, code.files).filter(
    ({ shared }) => !packagePath || shared === path.split('/').length,
  );
  const texts = await textsOf(
    code,
    matches.map(({ file }) => file),
  );
  return texts.flatMap((text) => {
    const match = matches.find(({ file }) => file === text.file);
    return match ? { ...match, text, fit: fitOf(text, line, clues), hasFunction: declares(text, clues) } : [];
  });
}

/** Whether the frame is a library's that lies beside the project, or the runtime's, and only shares the file's name. */
function isNamesake(candidate: Candidate, { packagePath, clues }: Sought, roots: string[]): boolean {
  const { fit, shared, hasFunction } = candidate;
  if (packagePath || (shared > 1 && isWhole(candidate)) || (fit === 'confirmed' && (hasFunction || clues.quote)))
    return false;
  const isBelowRoot = roots.some((root) => rootOf(candidate).startsWith(`${root}/`));
  return clues.name ? !hasFunction || (isBelowRoot && fit === 'wrong') : isBelowRoot;
}

/** Whether the frame's line counts in this very file. */
function isSource(
  { file, text, before, shared, fit, hasFunction }: Candidate,
  { clues }: Sought,
  builds: Builds,
): boolean {
  // Projects also keep what they write by hand in `lib`, and anything under `src`.
  const folders = file.split('/').slice(0, -1);
  const isCommittedBuild = isInBuild(folders) && folders.at(-1) !== 'lib' && !folders.includes('src');
  if (isCommittedBuild || builds.mark.test(text.text)) return false;
  // A build may be a plain copy, and a project may be deployed to /build.
  if (isInBuild(before)) return fit === 'confirmed' && shared > 1;
  return fit !== 'wrong' || hasFunction || !clues.name;
}
