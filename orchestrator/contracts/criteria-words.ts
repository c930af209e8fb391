// What every surface says of acceptance criteria.
import { AGENT_NAMES, isAgentId } from './adapters.ts';
import type { CriteriaMap, Criterion, CriterionTest } from './criteria.ts';
import { gateTitle } from './gate-titles.ts';
import { testName } from './independent-tests.ts';

export const CRITERIA_TITLE = 'Acceptance criteria';

export const CRITERION_STATUSES: Record<Criterion['status'], string> = {
  met: 'Met',
  failed: 'Failed',
  unchecked: 'Not checked',
};

/** Whose list it is. */
export function criteriaSource({ author, struck = [] }: CriteriaMap): string {
  if (isAgentId(author))
    return `Drafted by ${AGENT_NAMES[author]}. They are a model's guess, and no person wrote them.`;
  if (author === 'report') return 'From the report.';
  const left = struck.map((text) => `"${text}"`).join(', ');
  return left ? `From the operator, in place of the report's list. Left out: ${left}` : 'From the operator.';
}

export function testResult({ result, kind }: CriterionTest): string {
  return {
    passes: kind === 'sibling' ? 'passes, and fails without the patch' : 'passes, as it does without the patch',
    fails: 'fails',
    overruled: 'fails, and the operator overruled it',
    shown: "passes, but the patch's author was shown it",
  }[result];
}

/** Said of a criterion that has no test. */
export const withoutTest = ({ gate }: Criterion): string =>
  gate ? `The gate "${gateTitle(gate)}" shows it.` : 'No test checks it.';

/** A criterion's tests with their results. Those that read alike, as unnamed ones do, are one line. */
export function checkLines(criterion: Criterion): string[] {
  const lines = criterion.tests.map((test) => `${testName(test)}: ${testResult(test)}`);
  if (lines.length === 0) return [withoutTest(criterion)];
  return [...new Set(lines)].map((line) => {
    const count = lines.filter((other) => other === line).length;
    return count > 1 ? `${line} (${count} tests)` : line;
  });
}

/** Each criterion in one line, with its status where a patch was judged. */
export const criteriaLines = ({ items }: CriteriaMap, isJudged: boolean): string[] =>
  items.map(({ text, status }, index) => `${index + 1}. ${isJudged ? `${CRITERION_STATUSES[status]}: ` : ''}${text}`);
