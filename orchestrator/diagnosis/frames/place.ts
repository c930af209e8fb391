// What the ways to find a frame's line have in common.
import type { PrintedFrame } from '../../checks/failure/printed-frames.ts';
import type { ReportedFrame } from '../../contracts/evidence.ts';
import type { TreeFiles } from '../../languages/language.ts';
import { Text } from '../../text/text.ts';
import type { Project } from '../../workspace/project.ts';
import type { Store } from '../../workspace/store.ts';
import { functionsNamed } from './functions.ts';
import { likeliestLine } from './lines.ts';
import type { Clues } from './lines.ts';

/** The base commit, and the checkout that may hold a build of it. */
export interface Code extends TreeFiles {
  store: Store;
  project: Project;
  base: string;
  isProduct: (file: string) => boolean;
}

/** A frame of the report. */
export interface Sought extends Pick<PrintedFrame, 'line' | 'column' | 'style' | 'packagePath'> {
  path: string;
  clues: Clues;
}

export type PlacedFrame = Required<ReportedFrame>;
export type Place = Omit<PlacedFrame, 'function'>;

const MOST_READ = 300;
export const MOST_ALIKE = 3;

/** An empty file has no line to show. */
export async function textsOf({ texts }: Code, files: string[]): Promise<Text[]> {
  return [...(await texts(files.slice(0, MOST_READ)))].flatMap(([file, text]) => (text ? new Text(file, text) : []));
}

export const declares = (text: Text, { name }: Clues): boolean => functionsNamed(text, name).length > 0;

/** The items that pass the first test that any passes, then the next, and so on. */
export const narrowed = <T>(items: T[], ...tests: ((item: T) => boolean)[]): T[] =>
  tests.reduce((left, test) => (left.some(test) ? left.filter(test) : left), items);

/** Of several files that fit alike, each is a guess. Many are no lead at all. */
export function asAlternatives(places: Place[]): Place[] {
  if (places.length === 1) return places;
  const found = `A guess: the frame fits ${places.length} files alike.`;
  return places.length > MOST_ALIKE ? [] : places.map((place) => ({ ...place, isGuess: true, found }));
}

/** The line by what the trace says of it, where its number is of no use. `why` says why not. */
export function guessIn(text: Text, clues: Clues, why: string, near?: number): Place {
  const { line, meant } = likeliestLine(text, clues, near);
  const by = [declares(text, clues) && "the function's name", meant > 0 && "the error's words"].filter(Boolean);
  const rest =
    meant > 1
      ? `, which fit ${meant} lines`
      : meant === 0 && by.length > 0
        ? ', so it may be any line of that function'
        : '';
  const how = by.length > 0 ? `This line was found by ${by.join(' and ')}${rest}.` : 'Only the file is known.';
  return { file: text.file, line, isGuess: true, found: `A guess: ${why}. ${how}` };
}
