import RandExp from 'randexp';
import { Random } from '../util/random.ts';

const [SAMPLES, LONGEST] = [6, 60];

/** Some texts that match a regular expression. None for one in a syntax that the library does not know, such as a lookbehind. */
export function samplesOf(pattern: string): string[] {
  try {
    const [maker, random] = [new RandExp(pattern.replaceAll(/\(\?P?<\w+>/g, '(')), new Random(1)];
    maker.max = 2;
    maker.randInt = (from, to) => from + random.below(to - from + 1);
    return [...new Set(Array.from({ length: SAMPLES }, () => maker.gen()))].filter(
      (text) => text.length > 0 && text.length <= LONGEST,
    );
  } catch (error) {
    if (error instanceof SyntaxError) return [];
    throw error;
  }
}
