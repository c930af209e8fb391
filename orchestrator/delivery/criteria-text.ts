import type { Summary } from '../contracts/artifacts.ts';
import { checkLines, CRITERIA_TITLE, criteriaSource, CRITERION_STATUSES } from '../contracts/criteria-words.ts';
import type { Criterion } from '../contracts/criteria.ts';
import { prose } from './markdown.ts';
import type { Sections } from './markdown.ts';

/** A forge limits a body's length, so a long list gets shorter lines. */
const MOST_CHARACTERS = 12_000;
const MOST_TESTS = 3;
const UNQUOTED = 'They are given by number, as their words may not be public. The replay has them.';

/** Each criterion with its result, and under it its tests. `isPublic`: whoever reads this can read the report too. */
export function criteriaSection({ criteria }: Summary, isPublic: boolean): Sections {
  if (!criteria) return {};
  const room = Math.min(1000, Math.floor(MOST_CHARACTERS / criteria.items.length));
  const items = criteria.items.map((criterion, index) => {
    const checks = checkLines(isPublic ? criterion : withoutTitles(criterion));
    const shown = checks.slice(0, room < 500 ? 1 : MOST_TESTS).map((line) => prose(line, Math.min(room, 300)));
    const more = checks.length > shown.length ? [`${checks.length - shown.length} more, in the replay`] : [];
    const words = isPublic ? prose(criterion.text, room) : `criterion ${index + 1}`;
    const head = `${index + 1}. **${CRITERION_STATUSES[criterion.status]}:** ${words}`;
    return [head, ...[...shown, ...more].map((line) => `     - ${line}`)].join('\n');
  });
  const source = isPublic ? criteriaSource(criteria) : `${criteriaSource({ ...criteria, struck: [] })} ${UNQUOTED}`;
  return { [CRITERIA_TITLE]: [prose(source, 2000), items.join('\n')] };
}

/** A test's title often repeats its criterion. */
const withoutTitles = (criterion: Criterion): Criterion => ({
  ...criterion,
  tests: criterion.tests.map((test) => ({ ...test, tests: [] })),
});
