import { builtinModules } from 'node:module';
import path from 'node:path';
import querystring from 'node:querystring';
import type { Frame } from '../../contracts/evidence.ts';
import { ERRORS } from '../../languages/index.ts';
import { fileIndex } from './file-index.ts';
import type { FileIndex } from './file-index.ts';
import { printedFrames } from './printed-frames.ts';
import type { PrintedFrame } from './printed-frames.ts';

/** Where one of our own commands ran: the repository's absolute path, and the working folder from there. */
export interface Where {
  root: string;
  folder: string;
}

const LIBRARIES = ERRORS.flatMap(({ libraries }) => libraries?.source ?? []).join('|');
const NOT_OURS = new RegExp(String.raw`(?:^|[/\s("'])(?:${LIBRARIES})/|\bnode:|(?:\(|at )internal/.*\.js$`);
const BUILD_OUTPUT = /(?:^|[/\s(])(?:dist|build|out|\.next|_next)\//;
// What may come just before a path.
const PATH_START = /^|(?<=[/\s([@"'`:=])/g;

/** The frames of the traces in `text` that lie in `files`: innermost first, each place once. */
export function framesIn(text: string, files: readonly string[], where?: Where): Frame[] {
  const frames = new Map<string, Frame>();
  for (const printed of printedFrames(text)) {
    const file = fileOf(printed, fileIndex(files), where);
    if (!file) continue;
    const place = `${file}:${printed.line}`;
    frames.set(place, { file, line: printed.line, function: frames.get(place)?.function ?? printed.function });
  }
  return [...frames.values()];
}

/** The one of `files` that a tool means by a path, which may be from another folder or machine. */
export function fileNamed(text: string, files: readonly string[], where: Where): string | null {
  const [printed, index] = [withSlashes(text), fileIndex(files)];
  return inOwnRun(printed, index, where) ?? (printed.startsWith('/usr/') ? null : bySuffix(printed, index));
}

const withSlashes = (text: string): string => text.normalize().replace(/\\+/g, '/').replaceAll('/./', '/');

/** A frame's text, which ends with its path, as the repository would spell it. */
export const pathOf = ({ text }: PrintedFrame): string =>
  withSlashes(text.includes('://') ? querystring.unescape(text) : text);

export const isLibrary = (printed: string): boolean => NOT_OURS.test(printed);

/** Older versions of Node print their own modules as `events.js`. */
export const isRuntime = (printed: string): boolean =>
  builtinModules.includes(/(?:\(|at )(\w+)\.js$/.exec(printed)?.[1] ?? '');

function fileOf(frame: PrintedFrame, index: FileIndex, where?: Where): string | null {
  // Only a whole package path tells the project's class from a library's of the same name.
  if (frame.packagePath) return index.endingIn(frame.packagePath) ?? null;
  const printed = pathOf(frame);
  return where ? inOwnRun(printed, index, where) : bySuffix(printed, index);
}

function inOwnRun(printed: string, index: FileIndex, { root, folder }: Where): string | null {
  const exactly = (file: string) => (index.has(file) && !NOT_OURS.test(file) ? (index.endingIn(file) ?? null) : null);
  const prefix = path.posix.join(root.normalize(), '/');
  const start = printed.indexOf(prefix);
  if (start >= 0) return exactly(path.posix.normalize(printed.slice(start + prefix.length)));
  if (NOT_OURS.test(printed) || /(?:^|[\s("'@]|file:\/\/)\/\w/.test(printed)) return null;
  const fromFolder = startsOf(printed)
    .filter((at) => printed[at - 1] !== '/')
    .map((at) => exactly(path.posix.join(folder.normalize(), printed.slice(at))));
  // A workspace's script may have changed folder.
  return fromFolder.find(Boolean) ?? bySuffix(printed, index);
}

function bySuffix(printed: string, index: FileIndex): string | null {
  if (isLibrary(printed) || isRuntime(printed)) return null;
  for (const start of startsOf(printed)) {
    const [before, suffix] = [printed.slice(0, start), printed.slice(start)];
    const file = index.endingIn(suffix);
    if (file === undefined) continue;
    // A compiled file has its source's name but not its lines.
    const compiled = !index.has(suffix) && BUILD_OUTPUT.test(before.slice(-8)) && !suffix.includes('/');
    return compiled ? null : file;
  }
  return null;
}

export const startsOf = (printed: string): number[] => Array.from(printed.matchAll(PATH_START), ({ index }) => index);
