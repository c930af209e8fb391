import type { Subject } from '../../checks/subject.ts';
import { SYMPTOM_ERRORS } from '../../contracts/telemetry.ts';
import type { Placed } from '../../languages/javascript/syntax/codebase.ts';
import { isEvictionBound } from '../../languages/javascript/syntax/growth.ts';
import type { Source } from '../../languages/javascript/syntax/source.ts';
import { code } from '../../search/mutator.ts';
import { placeOf } from '../code-change.ts';
import { combined, NOTHING } from '../finding.ts';
import type { Finding } from '../finding.ts';
import type { ReproReview } from '../review.ts';
import { addsCase, bugReturnsUnder, isGuard, needlessly, newConditions, testedness } from './conditions.ts';
import type { Condition } from './conditions.ts';
import { COUNTS_TRIES, NAMES_A_CODE, NATURAL_EDGES } from './keywords.ts';

const MOST_CONDITIONS = 4;

/** A new comparison that holds the fix to one size or one number. Nothing shows the answer for another, so it refuses nothing. */
export async function oddNumbers(review: ReproReview, checks: Source[]): Promise<Finding> {
  const inRepro = new Set(checks.flatMap((source) => source.all('Literal').map(({ value }) => value)));
  const odd = newConditions(review.code).flatMap((condition) => {
    const number = exactNumberOf(condition);
    return number === null || isFreeLimit(review.subject, condition) ? [] : { condition, number };
  });
  const judged = odd.slice(0, MOST_CONDITIONS).map(async ({ condition, number }): Promise<Finding> => {
    const { source, node } = condition;
    const text = source.of(node);
    const isSize = /\.(length|size)\b/.test(text);
    const isOdd =
      !isSize &&
      !NATURAL_EDGES.has(number) &&
      !NAMES_A_CODE.test(text) &&
      !COUNTS_TRIES.test(text) &&
      !addsCase(review.code, condition);
    const only = `The fix applies only where ${code(source, node)} at ${placeOf(source, node)} lets it`;
    if (isOdd && inRepro.has(number) && !isNamed(condition)) {
      const witness = await bugReturnsUnder(review, condition);
      const reason = `${only}, and ${number} is the repro's own number. Fix its whole kind, or give the number a name that says why it is special.`;
      if (witness) return { status: 'inconclusive', reason, witness };
    }
    const needless = isSize || isOdd ? await needlessly(review, condition) : null;
    const tested = needless ? await testedness(review, condition, needless.widened) : 'none';
    if (!needless || tested === 'none' || (tested === 'function' && isGuard(condition))) return NOTHING;
    const reason = `${only}, and the tests of other cases pass without it. Remove it, or add a test that needs it.`;
    return { status: 'inconclusive', reason, witness: needless.witness };
  });
  return combined(await Promise.all(judged));
}

/** Against growing memory a limit is the fix, and any limit serves. */
export const isFreeLimit = (subject: Subject, { source, node }: Placed): boolean =>
  subject.failure.name === SYMPTOM_ERRORS.memory.name && isEvictionBound(node, source);

const isNamed = ({ node }: Condition): boolean =>
  node.type === 'BinaryExpression' && node.left.type !== 'Literal' && node.right.type !== 'Literal';

function exactNumberOf({ source, node, parts }: Condition): number | null {
  const member = /\.(?:includes|has)\((\d{2,})\)$/.exec(source.of(node));
  if (member) return Number(member[1]);
  if (node.type !== 'BinaryExpression' || !/^[=!]=/.test(node.operator)) return null;
  const valueOf = (side: typeof node.left) => {
    const literal =
      side.type === 'Identifier'
        ? parts.find(({ parent }) => parent?.type === 'VariableDeclarator' && source.of(parent.id) === side.name)
        : side;
    return literal?.type === 'Literal' && typeof literal.value === 'number' ? literal.value : null;
  };
  const number = valueOf(node.right) ?? valueOf(node.left);
  // A count of arguments is vocabulary, not a size of the input.
  return number === null || number < 2 || /\barg(ument)?s\b/.test(source.of(node)) ? null : number;
}
