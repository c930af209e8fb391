import fs from 'node:fs';
import path from 'node:path';
import { PACKAGE_ROOT } from '../contracts/installation.ts';
import { fenced } from '../text/fenced.ts';

const MOST_SECTION_CHARACTERS = 24_000;

/** Facts by their heading. One that is empty is left out. */
export type Facts = Record<string, string | null | undefined>;

/** The build copies `prompts/` to `dist/prompts/`. */
export const promptFile = (name: string): string =>
  fs.readFileSync(path.join(PACKAGE_ROOT, 'dist', 'prompts', `${name}.md`), 'utf8').trim();

/** Facts are never spliced into instructions: each is fenced as data. */
export const sections = (facts: Facts): string =>
  Object.entries(facts)
    .flatMap(([heading, text]) => (text?.trim() ? `## ${heading}\n\n${fenced(middleCut(text), 'data')}` : []))
    .join('\n\n');

/** The instructions of a prompt file, then the facts. */
export const prompt = (names: string | string[], facts: Facts = {}): string =>
  [...[names].flat().map(promptFile), sections(facts)].filter(Boolean).join('\n\n');

/** Keeps both ends: a report says most at its start, and a log at its end. */
export function middleCut(text: string, most = MOST_SECTION_CHARACTERS): string {
  const [half, cut] = [most / 2, text.length - most];
  // A round trip through UTF-8 mends an emoji that was cut in two, which an agent's JSON reader would refuse.
  return Buffer.from(
    cut > 0 ? `${text.slice(0, half)}\n[${cut} characters left out]\n${text.slice(-half)}` : text,
  ).toString();
}
