// Which tests check each acceptance criterion: a pure function of the list and the gates' results.
import { isAgentId } from '../contracts/adapters.ts';
import type { Criteria, CriteriaMap, Criterion, CriterionTest } from '../contracts/criteria.ts';
import { wasNotReached } from '../contracts/gate-titles.ts';
import { testName } from '../contracts/independent-tests.ts';
import type { WrittenTest } from '../contracts/independent-tests.ts';
import type { GateResult } from '../contracts/proof.ts';
import { isBlocking } from './finding.ts';

const SUITE_GATE = 'no-test-lost';
const SUITE_PASSES =
  /^(all )?(the )?((existing|current|other) )?(tests|(test )?suite) ((must|should|still|continues? to) )*(pass(es)?|(stays?|remains?|is|are) green)\.?$/i;
/** As in `AC2: …`, `test_ac_2_…`, `TestAC2Empty` and `criterion-2.sh`. */
const NUMBER = /(?:(?<![A-Za-z\d])(?:[Aa]c|[Cc]riterion)|(?<![A-Z\d])(?:AC|Criterion))[ _-]?(\d+)(?![\da-z])/g;
/** Fewer words could be in a title by chance. */
const LEAST_WORDS = 3;

/** Whether a criterion asks only that the project's own tests pass, which needs no new test. */
export const isAboutSuite = (text: string): boolean => SUITE_PASSES.test(text);

/** A draft is left out where the patch stopped before the tests that came with it, since it may not have been written yet. */
export function criteriaOfProof(list: Criteria | undefined, gates: GateResult[]): CriteriaMap | undefined {
  const hidden = gates.find(({ gate }) => gate === 'held-back');
  const isSettled = hidden && !isBlocking(hidden) && !wasNotReached(hidden.reason);
  const isKnown = !isAgentId(list?.author) || isSettled || hidden?.tests?.some(({ author }) => author !== 'operator');
  return list && isKnown ? mapCriteria(list, gates) : undefined;
}

export function mapCriteria({ items, ...list }: Criteria, gates: GateResult[]): CriteriaMap {
  // The reviewer has read the patch, so its tests may fail a criterion and never meet one.
  const ran = gates.flatMap(({ gate, tests = [] }) => tests.filter(({ failure }) => failure || gate === 'held-back'));
  const suite = gates.find(({ gate }) => gate === SUITE_GATE);
  const criterionOf = (text: string, index: number): Criterion => {
    const isFor = (test: WrittenTest) =>
      test.author === 'operator'
        ? !isAgentId(list.author) && isNamedFor(test, text, index + 1)
        : test.criteria?.includes(index + 1);
    const tests = ran.filter(isFor).map(withResult);
    const has = (wanted: CriterionTest['result']) => tests.some(({ result }) => result === wanted);
    if (isAboutSuite(text) && !has('fails') && suite?.status === 'passed' && suite.notChecked.length === 0)
      return { text, status: 'met', tests: [], gate: SUITE_GATE };
    return { text, status: has('fails') ? 'failed' : has('passes') ? 'met' : 'unchecked', tests };
  };
  return { ...list, items: items.map(criterionOf) };
}

/** Which criteria keep a patch from `proven`, and what would prove it. Null when all are met. */
export function toMeet({ author, items }: CriteriaMap): string | null {
  const unmet = items.flatMap(({ status, text }, index) => (status === 'met' ? [] : { text, place: index + 1 }));
  const [first, second] = unmet;
  if (!first) return null;
  const places = new Intl.ListFormat('en-GB').format(unmet.map(({ place }) => String(place)));
  const which = `${second ? 'criteria' : 'criterion'} ${places}`;
  if (isAgentId(author))
    return `Nothing checks ${which} of the agent's draft. To prove it, give your own list with \`--criteria FILE\`.`;
  const named = `"AC${numberOf(first.text, first.place)}"`;
  const tests = second ? `a test for each, with a name such as ${named}` : `a test with ${named} in its name`;
  return `Nothing checks acceptance ${which}. To prove it, give \`--hidden DIR\` ${tests}, or amend the list with \`--criteria FILE\`.`;
}

function withResult({ file, kind, stored, tests, author, failure, overruled, shown }: WrittenTest): CriterionTest {
  const result = overruled ? 'overruled' : failure ? 'fails' : shown ? 'shown' : 'passes';
  return { file, kind, stored, tests, author, result };
}

/** The operator's test names its criterion by number, or has the criterion's words as a title. */
function isNamedFor(test: WrittenTest, text: string, place: number): boolean {
  const name = testName(test);
  if ([...name.matchAll(NUMBER)].some(([, found]) => Number(found) === numberOf(text, place))) return true;
  const words = wordsOf(text);
  return words.split(' ').length >= LEAST_WORDS && name.split(/ > |::/).some((title) => wordsOf(title) === words);
}

/** A list that labels its criteria keeps its own numbers. */
const numberOf = (text: string, place: number): number => Number(/^\W*AC[ -]?(\d+)\b/.exec(text)?.[1] ?? place);

const wordsOf = (text: string): string =>
  text
    .toLowerCase()
    .replace(/^test_|[\s_`*"'‘’“”]+|[.,;:](?!\S)/g, ' ')
    .trim()
    .replace(/ +/g, ' ');
