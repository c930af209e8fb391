// The frames of a report, which come from another machine and perhaps another release, as lines of the base.
import { printedFrames } from '../../checks/failure/printed-frames.ts';
import type { PrintedFrame } from '../../checks/failure/printed-frames.ts';
import { pathOf } from '../../checks/failure/stack-trace.ts';
import { ERRORS, languageOf } from '../../languages/index.ts';
import type { Text } from '../../text/text.ts';
import { shortName } from './functions.ts';
import { placeInBuild } from './in-build.ts';
import { placeInSource } from './in-source.ts';
import { fitOf } from './lines.ts';
import type { Clues } from './lines.ts';
import { filesNamed, isInBuild, isWhole, ownPaths } from './paths.ts';
import type { Match } from './paths.ts';
import { asAlternatives, declares, narrowed, textsOf } from './place.ts';
import type { Code, Place, PlacedFrame, Sought } from './place.ts';

const MOST_FRAMES = 50;
/** Of the frames outside libraries, this many are looked for. */
const MOST_SOUGHT = 60;
const CAUSE = /(?=\bcaused by:|\[cause\]:)/i;

/** Innermost first, each place once. An error's cause comes before the error that wraps it, and mere mentions last. */
export async function reportedFrames(code: Code, traces: string): Promise<PlacedFrame[]> {
  const errors = traces.split(CAUSE).toReversed();
  const printed = errors.flatMap((error) =>
    distinct(printedFrames(error)).map((frame, at, all) => ({ ...frame, error, inner: all[at - 1] })),
  );
  const ordered = printed.toSorted((a, b) => Number(a.style === 'mention') - Number(b.style === 'mention'));
  const roots = rootsOf(ordered, code.files);
  const frames = new Map<string, PlacedFrame>();
  let sought = 0;
  for (const frame of ordered) {
    if (frames.size >= MOST_FRAMES || sought >= MOST_SOUGHT) break;
    const clues = cluesOf(frame, frame.inner, frame.error);
    for (const path of await ownPaths(pathOf(frame), code)) {
      sought += 1;
      for (const place of await placesOf(code, { ...frame, path, clues }, frame, roots)) {
        const key = `${place.file}:${place.line}`;
        if (!frames.has(key)) frames.set(key, { ...place, function: frame.function });
      }
    }
  }
  return [...frames.values()];
}

/** A place that is printed twice in a row, for a panic or for a built-in function, has its own function last. */
const distinct = (frames: PrintedFrame[]): PrintedFrame[] =>
  frames.filter(({ line, column, text }, at) => {
    const next = frames[at + 1];
    const name = (path: string) => /[^/\\\s(]*$/.exec(path.slice(-100))?.[0];
    return !(next?.function && next.line === line && next.column === column && name(next.text) === name(text));
  });

function cluesOf(
  { style, quote, function: name }: PrintedFrame,
  inner: PrintedFrame | undefined,
  error: string,
): Clues {
  if (style === 'mention') return { name: null };
  const own = { name: shortName(name), quote };
  if (inner && !inner.endsHandler) return { ...own, callee: shortName(inner.function) };
  // A log may tell of other errors too. A stack's own stands just above it.
  const lines = error.split('\n', 2000).map((line) => line.slice(0, 2000));
  const stack = lines.findIndex((line) => /\bat \S.{0,600}:\d/.test(line));
  const said = (stack > 0 ? lines.slice(stack - 1, stack + 1) : lines).join('\n');
  const missing = ERRORS.map(({ missingName }) => missingName?.exec(said)?.slice(1).find(Boolean)).find(Boolean);
  return { ...own, missing, error: lines.join('\n').slice(0, 20_000) };
}

/** The folders in which the other machine keeps the project, as far as whole paths show them. */
const rootsOf = (frames: PrintedFrame[], files: string[]): string[] =>
  frames.slice(0, 500).flatMap((frame) => filesNamed(pathOf(frame), files).filter(isWhole).map(rootOf));

// The first part holds the words before the path.
const rootOf = ({ before }: Match): string =>
  before
    .slice(1)
    .map((part) => `/${part}`)
    .join('');

async function placesOf(code: Code, sought: Sought, frame: PrintedFrame, roots: string[]): Promise<Place[]> {
  const { path, line, clues } = sought;
  const builds = languageOf(path)?.errors?.builds;
  const mayBeBuilt = builds?.files.test(path) && frame.style !== 'mention';
  // Only a whole package path tells the project's class from a library's of the same name.
  const matches = filesNamed(path, code.files).filter(
    ({ shared }) => !frame.packagePath || shared === path.split('/').length,
  );
  const matchOf = ({ file }: Text) => matches.find((match) => match.file === file);
  const fit = (text: Text) => fitOf(text, line, clues);

  /** A library that lies beside the project may have a file of the same name. */
  const isOurs = (text: Text): boolean => {
    const match = matchOf(text);
    if (!match || fit(text) === 'confirmed' || frame.packagePath || (match.shared > 1 && isWhole(match))) return true;
    const isBelowRoot = roots.some((root) => root && rootOf(match).startsWith(`${root}/`));
    // A language that has builds also names functions in ways that its source does not show.
    if (builds) return true;
    return clues.name ? declares(text, clues) && !(isBelowRoot && fit(text) === 'wrong') : !isBelowRoot;
  };
  const texts = narrowed(
    (
      await textsOf(
        code,
        matches.map(({ file }) => file),
      )
    ).filter(isOurs),
    (text) => declares(text, clues),
    (text) => fit(text) === 'confirmed',
    (text) => matchOf(text)?.shared === matches[0]?.shared,
    (text) => fit(text) !== 'wrong',
    (text) => matches.some((match) => match.file === text.file && isWhole(match)),
    ({ file }) => file.startsWith(code.project.folder),
  );
  const isSource = (text: Text): boolean => {
    if (
      builds?.mark.test(text.text) ||
      isInBuild(
        text.file
          .split('/')
          .slice(0, -1)
          .filter((part) => part !== 'lib'),
      )
    )
      return false;
    // A build may also be a plain copy.
    if (isInBuild(matchOf(text)?.before ?? []))
      return fit(text) === 'confirmed' && text.file.includes('/') && (matchOf(text)?.shared ?? 0) > 1;
    return fit(text) !== 'wrong' || declares(text, clues) || !clues.name;
  };
  if (builds && mayBeBuilt && !texts.some(isSource)) {
    const built = await placeInBuild(code, builds, sought);
    const isThatFile = texts.some((text) => !isInBuild(matchOf(text)?.before ?? []) && fit(text) !== 'wrong');
    if (built.length > 0 || !isThatFile) return built;
  }
  return asAlternatives(await Promise.all(texts.slice(0, 4).map((text) => placeInSource(code, text, sought))));
}
