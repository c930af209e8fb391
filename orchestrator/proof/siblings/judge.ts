import { code } from '../../evidence/operator.ts';
import { addedNodes, placeOf } from '../review.ts';
import type { Review } from '../review.ts';
import { isTested, newConditions } from '../signs/conditions.ts';
import { extendsKnownSet, NATURAL_EDGES } from '../signs/keywords.ts';
import { survivors } from '../survivors.ts';
import { behaveAlike, describeVariant } from './siblings.ts';
import type { Seen, Siblings } from './siblings.ts';
import type { Variant } from './variants.ts';

const MOST_CONDITIONS = 6;

/** A variant, as base and patch ran it. */
export interface Row {
  variant: Variant;
  base: Seen;
  patch: Seen;
}

/** A variant that the patch fails, and why that speaks against the patch and not against the variant. */
export interface Suspicion {
  variant: Variant;
  text: string;
  /** Strong enough to refuse on, once the real command confirms it. */
  refuses: boolean;
  /** Whether the base passes the variant. */
  isRegression: boolean;
}

export interface Evidence {
  review: Review;
  siblings: Siblings;
  /** The repro itself on the base. */
  original: Seen;
  rows: Row[];
}

/** A changed input may make the check's expectation wrong. Each rule has its own ground for saying that it did not. */
export async function suspicionsOf(evidence: Evidence): Promise<Suspicion[]> {
  const { original, rows } = evidence;
  const failing = rows.filter(
    ({ base, patch }) => patch.status === 'fail' && [base, patch].every(({ ending }) => ending === original.ending),
  );
  const sameBug = failing.filter(({ base }) => base.path === original.path);
  // Another value may well ask for another answer, unless the base treats it just as it does the repro's.
  const unfixed = failing.filter(
    (row) => behaveAlike(row.base, row.patch) && (row.variant.slot.kind === 'space' || sameBug.includes(row)),
  );
  return [
    ...(await renamed(evidence)),
    ...outgrown(evidence, sameBug),
    ...(await heldBack(evidence, unfixed)),
    ...regressed(evidence),
  ];
}

const bugStays = (variant: Variant, why: string, refuses = true): Suspicion => ({
  variant,
  text: `With ${describeVariant(variant)} the bug is still there: ${why}.`,
  refuses,
  isRegression: false,
});

/** The base fails just as before, but for the word, so the word plays no part in the bug. */
async function renamed({ review, original, rows }: Evidence): Promise<Suspicion[]> {
  const literals = addedNodes(review.code).flatMap(({ source, node }) =>
    node.type === 'Literal' && typeof node.value !== 'boolean' ? source.of(node) : [],
  );
  const canTellWords = literals.length > 0 || newConditions(review).length > 0;
  const found = rows.filter(({ variant, base, patch }) => {
    if (variant.kind !== 'rename' || patch.status !== 'fail' || base.path !== original.path) return false;
    // A word may mean something to a dependency further on. That shows as a new failure, in a word that the patch does not hold.
    const isPatchs = behaveAlike(base, patch)
      ? canTellWords
      : literals.some((literal) => literal.split(/\W+/).includes(variant.slot.value));
    return isPatchs && gist(base, variant) === gist(original, variant);
  });
  return Promise.all(
    found.map(async ({ variant }) =>
      bugStays(
        variant,
        'the patch fixes the input, not its kind',
        !(await extendsKnownSet(review, variant.slot.value)),
      ),
    ),
  );
}

/** A failure with the rename undone. Its words are sorted, since a rename reorders the keys of what is printed. */
function gist({ message, values }: Seen, { to, slot }: Variant): string {
  // vitest cuts a long value short, and what is left of a renamed word cannot be named back.
  const text = `${message.split('\n')[0]} ${values}`
    .replaceAll(/(?<![\p{L}\p{N}])[\p{L}\p{N}]+…/gu, '…')
    .toLowerCase()
    .replaceAll(to.toLowerCase(), slot.value.toLowerCase());
  return text
    .split(/[^\p{L}\p{N}]+/u)
    .sort()
    .join();
}

/** The check holds for other values in this place, and the fix only up to some size or for one kind of blank. */
function outgrown({ rows, siblings }: Evidence, sameBug: Row[]): Suspicion[] {
  return sameBug.flatMap(({ variant, base, patch }) => {
    const { kind, slot, to } = variant;
    const passed = rows.filter((row) => row.variant.slot === slot && row.patch.status === 'pass');
    const fixed = slot.places.length > 1 ? passed.filter((row) => row.base.status === 'fail').length : 0;
    if (slot.kind === 'space')
      return fixed > 0 && behaveAlike(base, patch) ? bugStays(variant, 'the patch handles one kind of blank') : [];
    const limit = siblings.constants.find(
      (constant) => constant > 2 && Number(slot.value) <= constant && constant <= Number(to) + 1,
    );
    const isFree = fixed >= 2 || (kind === 'beyond' && passed.length >= 2 && behaveAlike(base, patch));
    return slot.kind === 'number' && limit && isFree
      ? bugStays(variant, `the patch only moves the limit, to ${limit}`)
      : [];
  });
}

/** Without one of its conditions the patch passes every check, and this variant too. */
async function heldBack({ review, siblings }: Evidence, unfixed: Row[]): Promise<Suspicion[]> {
  if (unfixed.length === 0) return [];
  const forced = newConditions(review)
    .slice(0, MOST_CONDITIONS)
    .flatMap((condition) => condition.forced.map(({ edits }) => ({ condition, edits })));
  const found = (await survivors(review, 'siblings.widened', forced)).map(async ({ condition, edits }) => {
    const { source, node } = condition;
    const seen = await siblings.observe(
      { label: 'siblings.widened', tree: review.checkedTree, edits },
      unfixed.map(({ variant }) => variant),
    );
    // Past a threshold or an edge the right answer is another, and the check's expectation is stale.
    const isThreshold =
      node.type === 'BinaryExpression' &&
      (/^[<>]/.test(node.operator) || NATURAL_EDGES.has(Number(source.of(node.right))));
    const fixable = unfixed.filter(
      ({ variant }, index) =>
        seen[index]?.status === 'pass' && !(isThreshold && /^\W?\d+\W?$/.test(variant.slot.value)),
    );
    const refuses = fixable.length > 0 && (await isTested(review, condition));
    const why = `only ${code(source, node)} at ${placeOf(source, node)} keeps the fix from it, and no check needs that condition`;
    return fixable.map(({ variant }) => bugStays(variant, why, refuses));
  });
  return (await Promise.all(found)).flat();
}

/** Input and expectation changed together, the base passes, and the patch passes others like it. */
function regressed({ rows }: Evidence): Suspicion[] {
  return rows.flatMap(({ variant, base, patch }) => {
    if (base.status !== 'pass' || patch.status !== 'fail' || variant.slot.places.length < 2) return [];
    const refuses = rows.filter((row) => row.variant.slot === variant.slot && row.patch.status === 'pass').length >= 2;
    return refuses
      ? {
          variant,
          text: `With ${describeVariant(variant)} the repro passes on the base and fails with the patch.`,
          refuses,
          isRegression: true,
        }
      : [];
  });
}
