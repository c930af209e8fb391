import {
  declaredNames,
  descendantsOf,
  functionOf,
  nameOf,
  rootOf,
  targetOf,
} from '../../languages/javascript/syntax/nodes.ts';
import { Source } from '../../languages/javascript/syntax/source.ts';
import { code } from '../../search/mutator.ts';
import { branchOf } from '../../search/mutators/basic.ts';
import type { CodeChange } from '../../text/hunks.ts';
import { addedNodes, placeOf } from '../code-change.ts';
import { NOTHING } from '../finding.ts';
import type { Finding } from '../finding.ts';
import type { ReproReview } from '../review.ts';
import { needlessly, newConditions } from './conditions.ts';
import type { Condition } from './conditions.ts';
import { COUNTS_TRIES } from './keywords.ts';

/** Steps that programs take once, whether or not a test says so. */
const DONE_ONCE = /warn|log|deprecat|init|regist|load|connect|seed|migrat|setup|subscribe|listen|install|^(on|use)$/i;
const MOST_CONDITIONS = 4;

/** What the patch remembers between calls, where that decides the repro and no check needs it. */
export async function needlessMemory(review: ReproReview): Promise<'count' | 'flag' | null> {
  const remembering = newConditions(review.code).filter((condition) => writesRead(review.code, condition).length > 0);
  for (const condition of remembering.slice(0, MOST_CONDITIONS)) {
    const counts = writesRead(review.code, condition).some(({ grows }) => grows);
    if ((counts || !guardsSetUp(condition)) && (await needlessly(review, condition))) return counts ? 'count' : 'flag';
  }
  return null;
}

/** A count that only grows and is compared with its first value. Each object may have its own, which a second run misses. */
export async function firstCallOnly(review: ReproReview): Promise<Finding> {
  const asksForFirst = (condition: Condition) => {
    const { source, node } = condition;
    const writes = writesRead(review.code, condition).filter(({ isStart }) => !isStart);
    const isFirst =
      node.type !== 'BinaryExpression' ||
      /^([=!]==? [01]|<= [01]|< [12]|> [01]|>= [12])$/.test(`${node.operator} ${source.of(node.right)}`);
    const retries = COUNTS_TRIES.test(source.of(node));
    return isFirst && !retries && writes.length > 0 && writes.every(({ grows }) => grows) && !guardsSetUp(condition);
  };
  for (const condition of newConditions(review.code).filter(asksForFirst).slice(0, MOST_CONDITIONS)) {
    const witness = (await needlessly(review, condition))?.witness;
    const { source, node } = condition;
    const reason = `${code(source, node)} at ${placeOf(source, node)} keeps the fix to the first call, and no check needs that. Remove it, or add a test that does.`;
    if (witness) return { status: 'inconclusive', reason, witness };
  }
  return NOTHING;
}

const writesRead = (code: CodeChange[], { source, parts }: Condition) =>
  newState(code).filter(({ name }) => parts.some((part) => source.of(part) === name));

/** `if (!warned) { warn(); … }`, or `if (warned) return;` ahead of it. */
function guardsSetUp({ source, node }: Condition): boolean {
  const branch = branchOf(node);
  const returnsEarly = branch?.type === 'IfStatement' && /^\W*return;?\W*$/.test(source.of(branch.consequent));
  const guarded = returnsEarly ? branch.parent : branch;
  return (guarded ? descendantsOf(guarded) : []).some(
    (inner) =>
      inner.type === 'CallExpression' &&
      /^(ExpressionStatement|AwaitExpression)$/.test(inner.parent?.type ?? '') &&
      DONE_ONCE.test(nameOf(inner) ?? ''),
  );
}

/** The patch's writes to names that the base did not have, other than a function's own variables. */
function newState(code: CodeChange[]): { name: string; grows: boolean; isStart: boolean }[] {
  return addedNodes(code).flatMap(({ change: { before }, source, node }) => {
    const target = targetOf(node);
    const own = target && (target.type === 'Identifier' ? target.name : nameOf(target));
    if (
      !target ||
      !own ||
      (before instanceof Source &&
        new RegExp(`(?<![\\w$])${own.replaceAll('$', '\\$')}(?![\\w$])`).test(namesOf(before)))
    )
      return [];
    const declaration = source.all('VariableDeclarator').find(({ id }) => nameOf(id) === nameOf(rootOf(target)));
    if (target.type === 'Identifier' && declaration && functionOf(declaration) === functionOf(node)) return [];
    const text = source.of(node);
    return {
      name: source.of(target),
      grows: /\+\+|\+= ?1\b|\+ 1\b/.test(text),
      isStart: /= ?0$/.test(text) && functionOf(node)?.parent?.type === 'MethodDefinition',
    };
  });
}

const namesOf = (source: Source): string =>
  [...declaredNames(source), ...source.all('MemberExpression').map(nameOf)].join(' ');
