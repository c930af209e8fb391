import type { Summary } from '../contracts/artifacts.ts';
import { checkLines, criteriaLines, criteriaSource } from '../contracts/criteria-words.ts';
import { coloursFor, oneLine } from './terminal.ts';

const { dim, red, yellow } = coloursFor(process.stdout);
const PAINTS = { met: String, failed: red, unchecked: yellow };

/** Each criterion, and where a patch was judged, its tests. */
export function criteriaSection({ criteria, verdict }: Summary): string[] {
  if (!criteria) return [];
  const heads = criteriaLines(criteria, verdict !== null).map(oneLine);
  const judged = criteria.items.flatMap((criterion, index) => [
    PAINTS[criterion.status](heads[index] ?? ''),
    ...checkLines(criterion).map((line) => `     ${dim(oneLine(line))}`),
  ]);
  return [oneLine(criteriaSource(criteria)), ...(verdict ? judged : heads)];
}
