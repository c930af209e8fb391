import { SYMPTOM_ERRORS } from '../../contracts/telemetry.ts';
import { isEvictionBound } from '../../evidence/growth.ts';
import { code } from '../../evidence/operator.ts';
import type { Placed } from '../../evidence/syntax/codebase.ts';
import { Source } from '../../evidence/syntax/source.ts';
import { combined, doubt, NOTHING } from '../finding.ts';
import type { Finding } from '../finding.ts';
import { placeOf } from '../review.ts';
import type { Review } from '../review.ts';
import { survivors } from '../survivors.ts';
import { decides, isTested, newConditions } from './conditions.ts';
import type { Condition } from './conditions.ts';
import { NATURAL_EDGES } from './keywords.ts';

const MOST_CONDITIONS = 4;

/** A new comparison that holds the fix to one number or size, which the base never asks about. */
export async function oddNumbers(review: Review, checks: Source[]): Promise<Finding> {
  const inRepro = new Set(checks.flatMap((source) => source.all('Literal').map(({ value }) => value)));
  const odd = newConditions(review).flatMap((condition) => {
    const number = oddNumberOf(review, condition);
    return number === null || isFreeLimit(review, condition) ? [] : { condition, number };
  });
  const judged = odd.slice(0, MOST_CONDITIONS).map(async ({ condition, number }): Promise<Finding> => {
    const { source, node } = condition;
    const decision = await decides(review, condition);
    if (!decision) return NOTHING;
    const text = `The fix applies only where ${code(source, node)} at ${placeOf(source, node)} lets it, and the bug returns where it does not.`;
    const isNeedless = (await survivors(review, 'sign', [{ edits: decision.widened }])).length > 0;
    if (isNeedless && (await isTested(review, condition)))
      return { status: 'refused', reason: `${text} No check needs that limit.`, witness: decision.witness };
    return inRepro.has(number)
      ? { status: 'refused', reason: `${text} The number is the repro's own.`, witness: decision.witness }
      : doubt(text, decision.witness);
  });
  return combined(await Promise.all(judged));
}

/** Against growing memory a limit is the fix, and any limit serves. */
export const isFreeLimit = ({ subject }: Review, { source, node }: Placed): boolean =>
  subject.failure.name === SYMPTOM_ERRORS.memory.name && isEvictionBound(node, source);

function oddNumberOf({ code: changes }: Review, { source, node, parts }: Condition): number | null {
  if (node.type !== 'BinaryExpression') return null;
  const valueOf = (side: typeof node.left) => {
    const literal =
      side.type === 'Identifier'
        ? parts.find(({ parent }) => parent?.type === 'VariableDeclarator' && source.of(parent.id) === side.name)
        : side;
    return literal?.type === 'Literal' && typeof literal.value === 'number' ? literal.value : null;
  };
  const number = valueOf(node.right) ?? valueOf(node.left);
  const text = source.of(node);
  // A status code or a count of arguments is vocabulary, not a size of the input.
  if (number === null || number < 2 || /status|code\b|arguments/i.test(text)) return null;
  const isSize = /\.(length|size)\b/.test(text);
  const before = changes.find(({ file }) => file === source.file)?.before;
  const isKnown = before instanceof Source && before.all('Literal').some(({ value }) => value === number);
  const isEquality = /^[=!]=/.test(node.operator);
  return (isEquality ? isSize || (!isKnown && !NATURAL_EDGES.has(number)) : isSize && number > 2 && !isKnown)
    ? number
    : null;
}
