// Plain `diff` prints the paths that it was given, from wherever it ran. This finds the files that they mean.
import path from 'node:path';
import { OperatorError } from '../../contracts/errors.ts';
import { listed } from '../../text/display.ts';
import { sharedEnd, upFrom } from '../../util/paths.ts';
import type { Project } from '../../workspace/project.ts';
import { COPY, USE_GIT_DIFF } from './sections.ts';
import type { Section } from './sections.ts';

interface Base {
  project: Pick<Project, 'root' | 'folder'>;
  files: string[];
  texts: (files: string[]) => Promise<Map<string, string>>;
}

/** A path of the diff read as a file: `prefix` is taken off its start, and `folder` put in its place. */
interface Reading {
  file: string;
  prefix: string;
  folder: string;
  shared: number;
}

const MOST_NAMED = 4;

/** The file of each section. Names decide first, then the lines that a file holds, then the diff's other files. */
export async function targetsOf(sections: Section[], base: Base): Promise<string[]> {
  const readings = await Promise.all(
    sections.map(async (section) => (section.action === 'fills' ? [] : fitting(section, base))),
  );
  const known = readings.flatMap((each) => (each.length === 1 ? each : []));
  return sections.map((section, at) =>
    section.action === 'fills' ? newFile(section, known, base) : theOne(section, readings[at] ?? [], known, base),
  );
}

async function fitting(section: Section, base: Base): Promise<Reading[]> {
  const named = readingsOf(section, base);
  const most = Math.max(...named.map(({ shared }) => shared));
  const best = named.filter(({ shared }) => shared === most);
  // A file of that very path is the one, also where the diff is out of date and a twin would take it.
  const whole = best.filter((reading) => most > 1 && isAtHome(reading, base));
  const left = whole.length > 0 ? whole : best;
  if (left.length < 2) return left;
  const texts = await base.texts(left.map(({ file }) => file));
  const holding = left.filter(({ file }) => holdsOldLines(texts.get(file) ?? '', section));
  return holding.length > 0 ? holding : left.slice(0, 1);
}

function readingsOf({ names }: Section, { files }: Base): Reading[] {
  const originals = names.filter((name) => !names.includes(name.replace(COPY, '')) || !COPY.test(name));
  const readingsFor = (wanted: string[]) =>
    wanted.flatMap((name) =>
      files
        .filter((file) => file.endsWith(path.posix.basename(name)))
        .map((file) => readingOf(name, file))
        .filter(
          ({ shared, prefix, folder }) => shared > 0 && (!prefix || !folder || prefix === copyFolderOf(name, names)),
        ),
    );
  const given = readingsFor(originals);
  const all = given.length > 0 ? given : readingsFor(names.map((name) => name.replace(COPY, '')));
  return all
    .toSorted((a, b) => b.shared - a.shared)
    .filter(({ file }, at, sorted) => sorted.findIndex((other) => other.file === file) === at);
}

function readingOf(name: string, file: string): Reading {
  const shared = sharedEnd(name.split('/'), file.split('/'));
  return { file, shared, prefix: startOf(name, shared), folder: startOf(file, shared) };
}

/** A path without its last `count` parts. */
const startOf = (name: string, count: number): string =>
  name
    .split('/')
    .slice(0, -count || undefined)
    .map((part) => `${part}/`)
    .join('');

/** Of `diff -r old new`, the `new/` that a name starts with. */
function copyFolderOf(name: string, [first = '', second = first]: string[]): string {
  const shared = sharedEnd(first.split('/'), second.split('/'));
  return shared > 0 ? startOf(name, shared) : '';
}

const homesOf = ({ project: { folder } }: Base): string[] => (folder ? ['', `${folder}/`] : ['']);
const isAtHome = ({ folder }: Reading, base: Base): boolean => homesOf(base).includes(folder);

function holdsOldLines(text: string, { hunks }: Section): boolean {
  const joined = (lines: string[]) => `\n${lines.map((line) => line.trim()).join('\n')}\n`;
  const whole = joined(text.split('\n'));
  return hunks.every(({ lines }) =>
    whole.includes(joined(lines.filter((line) => !/^[+\\]/.test(line)).map((line) => line.slice(1)))),
  );
}

function theOne({ names }: Section, readings: Reading[], known: Reading[], base: Base): string {
  const likeOthers = readings.filter(({ folder }) => known.some((other) => other.folder === folder));
  const atHome = readings.filter((reading) => isAtHome(reading, base));
  const [found] = [readings, likeOthers, atHome].find(({ length }) => length === 1) ?? [];
  if (found) return found.file;
  if (readings.length > 0)
    throw ambiguous(
      names,
      readings.map(({ file }) => file),
    );
  throw new OperatorError(
    `patch: it changes ${[...new Set(names)].join(' or ')}, and HEAD has no such file.`,
    "Make it against HEAD, with paths from the repository's root.",
  );
}

function newFile({ names }: Section, known: Reading[], base: Base): string {
  const [name = ''] = names;
  const copies = copyFolderOf(name, names);
  const beside = known.filter(({ prefix }) => name.startsWith(prefix) && (prefix || !isOutside(name)));
  const longest = Math.max(...beside.map(({ prefix }) => prefix.length));
  const likeOthers = beside
    .filter(({ prefix }) => prefix.length === longest)
    .map(({ prefix, folder }) => folder + name.slice(prefix.length));
  const places = [...new Set(likeOthers.length > 0 ? likeOthers : placesFor(name, copies, base))];
  const [place] = places;
  if (place && places.length === 1) return place;
  if (place) throw ambiguous(names, places);
  throw new OperatorError(`patch: it adds ${name}, and does not show where in the repository.`, USE_GIT_DIFF);
}

/** Where a new file may go when no other file shows where the diff was made. */
function placesFor(name: string, copies: string, base: Base): string[] {
  if (name.startsWith(`${base.project.root}/`)) return [name.slice(base.project.root.length + 1)];
  const folders = new Set(base.files.flatMap((file) => upFrom(path.posix.dirname(file))));
  const atHomes = (rest: string) => homesOf(base).map((home) => home + rest);
  // `diff -rN src.orig src` compares a folder of the project, where `diff -rN old new` compares all of it.
  const inFolder =
    copies && !isOutside(name) ? atHomes(copies).filter((folder) => folders.has(folder.slice(0, -1))) : [];
  const rest = name.slice(copies.length);
  if (inFolder.length > 0) return inFolder.map((folder) => folder + rest);
  if (isOutside(rest)) return [];
  const inKnownFolder = atHomes(rest).filter((file) => folders.has(path.posix.dirname(file)));
  return inKnownFolder.length > 0 ? inKnownFolder : atHomes(rest);
}

const isOutside = (name: string): boolean => /^(?:\/|\.\.\/|[A-Za-z]:\/)/.test(name);

const ambiguous = ([name]: string[], files: string[]): OperatorError =>
  new OperatorError(
    `patch: it is ambiguous which file ${name} is: it fits ${listed(files, MOST_NAMED)}.`,
    "Make it from the repository's root, so that it has whole paths.",
  );
