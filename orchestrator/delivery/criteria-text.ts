import type { Summary } from '../contracts/artifacts.ts';
import { checkLines, CRITERIA_TITLE, criteriaSource, CRITERION_STATUSES } from '../contracts/criteria-words.ts';
import { prose } from './markdown.ts';
import type { Sections } from './markdown.ts';

/** A forge limits a body's length, so a long list gets shorter lines. */
const MOST_CHARACTERS = 12_000;
const MOST_TESTS = 3;

/** Each criterion with its result, and under it its tests. */
export function criteriaSection({ criteria }: Summary): Sections {
  if (!criteria) return {};
  const room = Math.min(1000, Math.floor(MOST_CHARACTERS / criteria.items.length));
  const items = criteria.items.map((criterion, index) => {
    const checks = checkLines(criterion);
    const shown = checks.slice(0, room < 500 ? 1 : MOST_TESTS).map((line) => prose(line, Math.min(room, 300)));
    const more = checks.length > shown.length ? [`${checks.length - shown.length} more, in the replay`] : [];
    const head = `${index + 1}. **${CRITERION_STATUSES[criterion.status]}:** ${prose(criterion.text, room)}`;
    return [head, ...[...shown, ...more].map((line) => `     - ${line}`)].join('\n');
  });
  return { [CRITERIA_TITLE]: [prose(criteriaSource(criteria), 2000), items.join('\n')] };
}
