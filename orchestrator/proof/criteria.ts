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
/** What stands before a criterion's number in `AC2: …`, `test_ac_2_…`, `TestAC2Empty` and `criterion-2.sh`. */
const BEFORE_NUMBER = /(?:(?<![A-Za-z\d])(?:[Aa]c|[Cc]riterion)|(?<![A-Z\d])(?:AC|Criterion))[ _-]?0*/.source;
const LABEL = /^\W*AC[ -]?0*(\d+(?:\.\d+)*[a-z]?)\b/;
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
  const numbers = numbersOf(items);
  const criterionOf = (text: string, index: number): Criterion => {
    const isFor = (test: WrittenTest) =>
      test.author === 'operator'
        ? !isAgentId(list.author) && (hasNumber(test, numbers[index]) || hasTitle(test, text))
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
  const unmet = items.flatMap(({ status }, index) => (status === 'met' ? [] : index));
  const [first, second] = unmet;
  if (first === undefined) return null;
  const places = new Intl.ListFormat('en-GB').format(unmet.map((index) => String(index + 1)));
  const which = `${second ? 'criteria' : 'criterion'} ${places}`;
  if (isAgentId(author))
    return `Nothing checks ${which} of the agent's draft. To prove it, give your own list with \`--criteria FILE\`.`;
  const named = `"AC${numbersOf(items.map(({ text }) => text))[first]}"`;
  const tests = second ? `a test for each, with a name such as ${named}` : `a test with ${named} in its name`;
  return `Nothing checks acceptance ${which}. To prove it, give \`--hidden DIR\` ${tests}, or amend the list with \`--criteria FILE\`.`;
}

function withResult({ file, kind, stored, tests, author, failure, overruled, shown }: WrittenTest): CriterionTest {
  const result = overruled ? 'overruled' : failure ? 'fails' : shown ? 'shown' : 'passes';
  return { file, kind, stored, tests, author, result };
}

const hasNumber = (test: WrittenTest, number = ''): boolean =>
  new RegExp(`${BEFORE_NUMBER}${number.replaceAll('.', '[._]')}(?![\\da-z])`).test(testName(test));

function hasTitle(test: WrittenTest, text: string): boolean {
  const words = wordsOf(text);
  const titles = testName(test).split(/ > |::/);
  return words.split(' ').length >= LEAST_WORDS && titles.some((title) => wordsOf(title) === words);
}

/** What the operator's tests call each criterion: its label, such as `AC1.2`, or else its place if no label has that. */
function numbersOf(items: string[]): string[] {
  const labels = items.map((text) => LABEL.exec(text)?.[1]);
  return labels.map((label, index) => {
    let free = index + 1;
    while (labels.some((other) => Number.parseInt(other ?? '') === free)) free += items.length;
    return label ?? String(free);
  });
}

const wordsOf = (text: string): string =>
  text
    .toLowerCase()
    .replace(/^test_|[\s_`*"'‘’“”]+|[.,;:](?!\S)/g, ' ')
    .trim()
    .replace(/ +/g, ' ');
