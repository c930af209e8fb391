// The frames of a report, which come from another machine and perhaps another release, as lines of the base.
import { printedFrames } from '../../checks/failure/printed-frames.ts';
import type { PrintedFrame } from '../../checks/failure/printed-frames.ts';
import { pathOf } from '../../checks/failure/stack-trace.ts';
import { ERRORS } from '../../languages/index.ts';
import { placesOf, rootsOf } from './files.ts';
import { shortName } from './functions.ts';
import type { Clues } from './lines.ts';
import { ownPaths } from './paths.ts';
import type { Code, PlacedFrame } from './place.ts';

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
  const roots = rootsOf(ordered.slice(0, 500).map(pathOf), code.files);
  const frames = new Map<string, PlacedFrame>();
  let sought = 0;
  for (const frame of ordered) {
    if (frames.size >= MOST_FRAMES || sought >= MOST_SOUGHT) break;
    const clues = cluesOf(frame, frame.inner, frame.error);
    for (const path of await ownPaths(pathOf(frame), code)) {
      sought += 1;
      for (const place of await placesOf(code, { ...frame, path, clues }, roots)) {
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
  const missing = ERRORS.map(({ missingName }) => missingName?.exec(said)).find(Boolean);
  return {
    ...own,
    missing: missing?.slice(1).find(Boolean),
    isMember: Boolean(missing?.groups?.member),
    error: lines.join('\n').slice(0, 20_000),
  };
}
