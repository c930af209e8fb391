import type { Edit } from '../../contracts/theory.ts';
import { code } from '../../search/mutator.ts';
import { branchOf } from '../../search/mutators/basic.ts';
import { placeOf } from '../code-change.ts';
import type { ReproReview } from '../review.ts';
import { addsCase, isGuard, newConditions, testedness } from '../signs/conditions.ts';
import type { Condition } from '../signs/conditions.ts';
import { COUNTS_TRIES, extendsKnownSet, NAMES_A_CODE, NATURAL_EDGES } from '../signs/keywords.ts';
import { passesEveryCheck } from '../survivors.ts';
import type { Variant } from './make.ts';
import type { Row } from './rows.ts';
import { sampleWords } from './sample-words.ts';
import { behaveAlike, describeVariant } from './variant-runs.ts';
import type { Seen, VariantRuns } from './variant-runs.ts';

const MOST_CONDITIONS = 6;

/** A variant that shows the same bug on the base, and that the patch fails. */
export interface Suspicion {
  variant: Variant;
  /** Edits of the patch under which the variant must pass. That shows the patch, and no stale expectation, to be the cause. */
  control: Edit[];
  text: string;
  weight: 'refused' | 'inconclusive';
}

export interface Evidence {
  review: ReproReview;
  variantRuns: VariantRuns;
  /** The repro itself, with the patch and on the base. */
  own: Seen;
  original: Seen;
  rows: Row[];
}

/** A changed input may make the check's expectation wrong, so a failing variant alone says nothing. */
export async function suspicionsOf(evidence: Evidence): Promise<Suspicion[]> {
  const { original, rows } = evidence;
  const failing = rows.filter(
    ({ variant, base, patch }) =>
      patch.status === 'fail' &&
      base.status === 'fail' &&
      [base, patch].every(({ ending }) => ending === original.ending) &&
      (variant.slot.kind === 'space' || base.path === original.path),
  );
  const unfixed = failing.filter(({ base, patch }) => behaveAlike(base, patch)).map(({ variant }) => variant);
  // Past a bound that the patch brings, it may do part of the work.
  const larger = failing.map(({ variant }) => variant).filter(({ kind }) => kind === 'larger' || kind === 'beyond');
  return (await Promise.all([heldBack(evidence, unfixed, larger), sampleWords(evidence, unfixed)])).flat();
}

/** The patch's own fix gives what the variant expects, and a condition that no check needs keeps the fix from it. */
async function heldBack({ review, variantRuns }: Evidence, alike: Variant[], larger: Variant[]): Promise<Suspicion[]> {
  const isOwnTest = review.subject.repro.source === 'patch';
  const answers = newConditions(review.code)
    .slice(0, MOST_CONDITIONS)
    .flatMap((condition) => condition.forced.map((answer) => ({ condition, answer })));
  const found = answers.map(async ({ condition, answer }): Promise<Suspicion[]> => {
    const unfixed = isThreshold(condition) ? larger : alike;
    if (unfixed.length === 0) return [];
    const batch = { label: 'variants.widened', tree: review.checkedTree, edits: answer.edits };
    if ((await variantRuns.observe(batch, [null]))[0]?.status !== 'pass') return [];
    const seen = await variantRuns.observe(batch, unfixed);
    const signs = await Promise.all(
      unfixed.map(async (variant, index) => {
        const fixed = seen[index];
        if (fixed?.status !== 'pass') return [];
        // The changed value comes out in the result, so the expectation followed the input.
        const isCarried = fixed.values.toLowerCase().includes(variant.to.replaceAll("'", '').toLowerCase());
        return (await isArbitrary(review, condition, variant, isCarried)) ? [{ variant, isCarried }] : [];
      }),
    );
    if (signs.flat().length === 0 || !(await passesEveryCheck(review, answer.edits))) return [];

    const tested = await testedness(review, condition, answer);
    const { source, node } = condition;
    const why = `only ${code(source, node)} at ${placeOf(source, node)} keeps the fix from it, and no check needs that condition. Remove it, or add a test that does`;
    return signs.flat().flatMap(({ variant, isCarried }) => {
      const text = `With ${describeVariant(variant)} the bug is still there: ${why}.`;
      const isRenamed = isCarried && variant.kind === 'rename';
      const counts =
        tested === 'none' ? isRenamed && !isOwnTest : tested === 'other-answer' || isCarried || !isGuard(condition);
      const weight =
        isRenamed && tested === 'other-answer' && spellsPartOf(condition, variant) ? 'refused' : 'inconclusive';
      return counts ? { variant, control: answer.edits, text, weight } : [];
    });
  });
  return (await Promise.all(found)).flat();
}

const isThreshold = ({ node }: Condition): boolean => node.type === 'BinaryExpression' && /^[<>]/.test(node.operator);

/** It says for how long or for how much the fix works. A limit on what is allowed, or on retries, is meant. */
function boundsWork(condition: Condition, isCarried: boolean): boolean {
  const text = condition.source.of(condition.node);
  if (COUNTS_TRIES.test(text)) return false;
  const isLoop = /While|For/.test(branchOf(condition.node)?.type ?? '');
  return isLoop ? isCarried : /\.(length|size) <=? \d{3,}$/.test(text) && !isGuard(condition);
}

const names = ({ source, parts }: Condition, word: string): boolean =>
  parts.some((part) => source.of(part).toLowerCase().split(/\W+/).includes(word.toLowerCase()));

/** It knows the word by some of its letters, as `/^b.g/` does. A keyword is named whole, and a rule of spelling is shorter or has a class. */
function spellsPartOf(condition: Condition, { slot: { value } }: Variant): boolean {
  const spells = (literal: string) => {
    const letters =
      literal
        .replace(/\/\w*$/, '')
        .toLowerCase()
        .match(/(?<!\\)[a-z]/g) ?? [];
    const isMost =
      letters.length >= Math.max(2, value.length / 2) &&
      letters.every((letter) => value.toLowerCase().includes(letter));
    return isMost && !/[[|]/.test(literal);
  };
  return (
    !names(condition, value) &&
    condition.parts.some((part) => part.type === 'Literal' && spells(condition.source.of(part)))
  );
}

/** Whether the condition tells the variant from the repro by a constant, and not as a keyword, a code or a threshold does. */
async function isArbitrary(
  review: ReproReview,
  condition: Condition,
  { kind, slot }: Variant,
  isCarried: boolean,
): Promise<boolean> {
  const { source, node, parts } = condition;
  if (slot.kind !== 'space' && addsCase(review.code, condition)) return false;
  const literals = parts.flatMap((part) =>
    part.type === 'Literal' && !/^(null|true|false)$/.test(source.of(part)) ? source.of(part) : [],
  );
  if (isThreshold(condition))
    return literals.length > 0 && (isCarried || kind === 'beyond') && boundsWork(condition, isCarried);

  const texts = literals.filter((literal) => /^['"/]/.test(literal));
  if (kind === 'rename') {
    const isKeyword =
      names(condition, slot.value) &&
      (!isCarried || /^[A-Z\d]+$/.test(slot.value) || NAMES_A_CODE.test(source.of(node)));
    return texts.length > 0 && !isKeyword && !(await extendsKnownSet(review, slot.value));
  }
  if (node.type === 'BinaryExpression' && /^\W?\d+\W?$/.test(slot.value) && node.left.type !== 'BinaryExpression') {
    const [text, number] = [source.of(node), Number(source.of(node.right))];
    if (!/\.(length|size)\b/.test(text) && (number < 2 || NATURAL_EDGES.has(number) || NAMES_A_CODE.test(text)))
      return false;
  }
  // To change a keyword as a whole is to change what is asked.
  const dropsKeyword =
    /^(text|literal|list)$/.test(slot.kind) &&
    texts.some(
      (literal) =>
        /\w/.test(literal) && slot.value.toLowerCase().includes(literal.replaceAll(/^\W+|\W+i?$/g, '').toLowerCase()),
    );
  return (literals.length > 0 || (node.type === 'BinaryExpression' && node.operator === 'instanceof')) && !dropsKeyword;
}
