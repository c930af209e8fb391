// A frame in a built file, whose line numbers are not the source's.
import path from 'node:path';
import { isLibrary, startsOf } from '../../checks/failure/stack-trace.ts';
import { languageOf } from '../../languages/index.ts';
import type { BuiltFile, Builds } from '../../languages/language.ts';
import { readInside } from '../../text/read-file.ts';
import { Text } from '../../text/text.ts';
import { memoize, memoizeWeak } from '../../util/memoize.ts';
import { fitOf, followed, likeliestLine } from './lines.ts';
import { filesNamed, isInBuild, sourcesNamed } from './paths.ts';
import { asAlternatives, declares, guessIn, narrowed, textsOf } from './place.ts';
import type { Code, Place, Sought } from './place.ts';

const MOST_PARTS = 10;

/** By the checkout's source map where it fits the error, and otherwise by names. None for a library inside a bundle. */
export async function placeInBuild(code: Code, builds: Builds, sought: Sought): Promise<Place[]> {
  const built = builtFilesOf(code, builds, sought.path);
  const mapped = await Promise.all(built.map((each) => byMap(code, each, sought)));
  const places = narrowed(
    mapped.flatMap((each) => (each && each !== 'library' ? each : [])),
    ({ isGuess }) => !isGuess,
  );
  if (places.length === 0 && mapped.includes('library')) return [];
  if (places.length === 1 && !places[0]?.isGuess) return places;
  const lack = built.length > 0 ? "the checkout's source map does not fit it" : 'the checkout has no source map for it';
  const named = await byNames(code, sought, `the trace names line ${sought.line} of a built file, and ${lack}`);
  // A map that nothing contradicts still knows the line better than a name does.
  const agreeing = places.filter(
    ({ file }) => named.length === 0 || !sought.clues.name || named.some((other) => other.file === file),
  );
  return asAlternatives(agreeing.length > 0 ? agreeing : named);
}

const readerOf = memoizeWeak((code: Code) =>
  memoize((file: string) => readInside(code.project.root, file)?.toString()),
);

/** The checkout's files with a map that end as the printed path does, for the longest such end. */
function builtFilesOf(code: Code, builds: Builds, printed: string): (BuiltFile & { file: string })[] {
  const packages = code.files
    .filter((file) => builds.manifest === path.basename(file))
    .map((file) => path.dirname(file));
  const homes = [...new Set(['.', code.project.folder || '.', ...packages])];
  // An image often holds only what was inside the build's folder.
  const folders = homes.flatMap((home) => ['.', 'dist', 'build', 'out'].map((folder) => path.join(home, folder)));
  for (const start of startsOf(printed).slice(-MOST_PARTS)) {
    const files = new Set(folders.map((folder) => path.join(folder, printed.slice(start))));
    const found = [...files].flatMap((file) => {
      const built = builds.read(file, readerOf(code));
      return built ? { ...built, file } : [];
    });
    if (found.length > 0) return found;
  }
  return [];
}

async function byMap(
  code: Code,
  built: BuiltFile & { file: string },
  { line, column = 1, clues }: Sought,
): Promise<Place | 'library' | null> {
  const source = built.sourceAt(line, column);
  if (!source) return null;
  if (isLibrary(source.path))
    return fitOf(new Text(built.file, built.text), line, clues) === 'wrong' ? null : 'library';
  const matches = filesNamed(source.path, code.files).map(({ file }) => file);
  const named = narrowed(
    await textsOf(code, matches),
    ({ file }) => file === source.path,
    ({ text }) => text === source.text,
  );
  const [text] = named;
  if (!text || named.length > 1) return null;
  // The map may be older than the source, or of another build than the one that failed.
  const now =
    source.text === null
      ? source.line
      : followed(source.text.replaceAll('\r', ''), text.text.replaceAll('\r', ''), source.line);
  const fit = now === null ? 'wrong' : fitOf(text, now, clues);
  if (now === null || fit === 'wrong') return null;
  const from = `source map of ${built.file} leads from its line ${line} to this one`;
  const isGuess = fit !== 'confirmed';
  const found = isGuess
    ? `A guess: the ${from}, but nothing shows that this build is the one that failed.`
    : `The ${from}, whose code fits the error.`;
  return { file: text.file, line: now, isGuess, found };
}

async function byNames(code: Code, { path: printed, line, clues }: Sought, why: string): Promise<Place[]> {
  const isSource = (file: string) =>
    code.isProduct(file) && languageOf(file) === languageOf(printed) && !printed.endsWith(`/${file}`);
  const isMeant = (text: Text) => likeliestLine(text, clues).meant > 0;
  const sameName = sourcesNamed(printed, code.files).filter(({ file }) => isSource(file));
  const byPath = await textsOf(
    code,
    sameName.map(({ file }) => file),
  );
  let texts = byPath.filter((text) => declares(text, clues));
  if (texts.length === 0 && clues.name) {
    // A bundle holds many files. Nothing but the name ties the frame to one, so the error must not speak against it.
    const holders = await textsOf(code, (await code.store.filesWith(code.base, clues.name, ['-w'])).filter(isSource));
    const mayBeOurs = !clues.missing && (byPath.length > 0 || isInBuild(printed.split('/').slice(0, -1)));
    texts = holders.filter((text) => declares(text, clues) && (mayBeOurs || isMeant(text)));
  }
  // No file grows so much in a build of its own.
  if (texts.length === 0) texts = byPath.filter((text) => line < 50 + 3 * text.lineOf(text.text.length));
  const isClosest = ({ file }: Text) =>
    sameName.some((match) => match.file === file && match.shared === sameName[0]?.shared);
  return narrowed(texts, isMeant, isClosest, ({ file }) => file.startsWith(code.project.folder)).map((text) =>
    guessIn(text, clues, why, line),
  );
}
