import { runnersIn } from '../../checks/baseline.ts';
import { isAside, isProgramText, isProse } from '../../checks/files/names.ts';
import { namedPaths } from '../../checks/files/references.ts';
import { DIFFERENCES_GATE, sentenceOf } from '../../contracts/difference-words.ts';
import { isFoundBySearch } from '../../contracts/theory.ts';
import { nowFails } from '../../differences/compare.ts';
import type { Change } from '../../differences/change.ts';
import { resultIn } from '../../differences/confirm.ts';
import { findDifferences, searchedLanguages } from '../../differences/find.ts';
import type { Looked } from '../../differences/find.ts';
import { wordsAndTextsIn } from '../../differences/tests.ts';
import { namesOf } from '../../languages/index.ts';
import { SEARCHED } from '../../languages/searched.ts';
import { listed, plural } from '../../text/display.ts';
import { fromProject } from '../../workspace/project.ts';
import type { Finding } from '../finding.ts';
import type { Gate } from '../gate.ts';
import type { Review } from '../review.ts';
import { witnessOf } from '../witness.ts';

const SCENARIOS = 30_000;
/** A fix or a feature has tests of its own, and gets this share of a refactor's budget. */
const SHARE_BESIDE_A_FIX = 0.1;
const SCENARIOS_A_SECOND = 2000;
const QUICK_SUITE_SECONDS = 20;
const LANGUAGES = namesOf([...SEARCHED.keys()]);

const isSearched = (file: string): boolean => [...SEARCHED.keys()].some(({ files }) => files.test(file));

/** Looks for calls whose result differs between base and patch. */
export const differences: Gate = {
  name: DIFFERENCES_GATE,
  run,
  // A pass may come with differences, and each must have its test's two runs.
  judge: ({ result: { savedTests = [] }, receipts }) =>
    savedTests.every(({ file, command }) =>
      ['green', 'red'].every((wanted) =>
        receipts.some((receipt) => receipt.command === command && resultIn(receipt, file) === wanted),
      ),
    ),
};

async function run(review: Review): Promise<Finding> {
  const change = await changeOf(review);
  if (change.code.length === 0) return { status: 'passed', reason: 'The patch changes no code.', differences: [] };
  const why = whyNotLook(change);
  if (why) return unchecked(why);

  const looked = await findDifferences(change);
  if (looked.tests === 0) return unchecked(looked.problems[0] ?? 'no test could be run as a scenario of its own');
  const confirmed = looked.confirmed.toSorted(
    (a, b) => Number(a.difference.isExplained) - Number(b.difference.isExplained),
  );
  const unexplained = confirmed.filter(({ difference }) => !difference.isExplained);
  const found = {
    differences: confirmed.map(({ difference }) => difference),
    savedTests: confirmed.map(({ test }) => test),
    receipts: confirmed.flatMap(({ onBase, onPatch }) => [onBase, onPatch]),
    notChecked: limitsOf(change, looked),
  };
  const [first] = unexplained;
  if (!first) {
    const dropped = looked.suspected.size;
    const what = `${change.intent ? 'unexplained ' : ''}difference was ${dropped > 0 ? 'confirmed' : 'found'}`;
    const unknown = `Possible differences on ${plural(dropped, 'way')} through the changed code: results differed during the search, and no test in a new process confirmed that.`;
    const notChecked = [...found.notChecked, ...(dropped > 0 ? [unknown] : [])];
    return { ...found, status: 'passed', reason: `No ${what} in ${effortOf(looked)}.`, notChecked };
  }
  if (change.intent) {
    // Any doubt holds back a patch that the search found, and its side effects have a gate of their own.
    const isBySearch = isFoundBySearch(review.candidate.origin);
    const doubted = unexplained.filter(
      ({ difference: { base, patch } }) => !isBySearch || nowFails({ base: [base], patch: [patch] }),
    );
    const doubts = doubted.map(({ difference, onPatch }) => ({
      text: `The patch also changes this, which the report does not explain. ${sentenceOf(difference)}`,
      witness: witnessOf(onPatch),
    }));
    return {
      ...found,
      status: 'passed',
      reason: `Found ${plural(unexplained.length, 'unexplained difference')} in ${effortOf(looked)}.`,
      doubts,
    };
  }
  const witness = witnessOf(first.onPatch);
  if (review.isKindStated)
    return {
      ...found,
      status: 'refused',
      reason: `The patch changes behaviour. ${sentenceOf(first.difference)}`,
      witness,
    };
  const reason = `The patch brings no test, and it changes behaviour. ${sentenceOf(first.difference)} If that is meant, add a test that shows it.`;
  return { ...found, status: 'inconclusive', reason, witness };
}

async function changeOf({
  subject,
  kind,
  code,
  checks,
  checkChanges,
  checkedTree,
  hiddenFiles,
  isKindStated,
  acceptedTree,
  baseTree,
  readReceipt,
}: Review): Promise<Change> {
  const { workspace, repro, report, tree, baselines } = subject;
  // An operator who accepts that a test changes or goes has said that behaviour may too.
  const isRefactor = kind === 'refactor' && (isKindStated || acceptedTree === baseTree);
  const scenarios = (workspace.settings.budgets.scenarios ?? SCENARIOS) * (isRefactor ? 1 : SHARE_BESIDE_A_FIX);
  const named = repro
    ? [...(await namedPaths(workspace, tree, [repro.command])), ...repro.tests.map((id) => id.split(' > ')[0] ?? '')]
    : [];
  // Examples and an editor's history may hold tests that nothing runs.
  const reported = new Set(
    baselines.flatMap(({ receipt }) => readReceipt(receipt).report?.tests.map(({ file }) => file)),
  );
  const isRun = (file: string) =>
    !isAside(fromProject(workspace.project, file)) || reported.has(file) || named.includes(file);
  const rewritten = checkChanges.map(({ file }) => file);
  const files = [...named, ...(repro?.source === 'patch' ? rewritten : [])];
  const wordsAt = async (version: string) =>
    wordsAndTextsIn([...(await workspace.store.texts(version, files)).values()].join('\n'));
  const [was, is] = await Promise.all([wordsAt(subject.base), wordsAt(tree)]);
  return {
    workspace,
    trees: { base: tree, patch: checkedTree },
    code: code.filter(({ file }) => !isProse(file)),
    // A scenario quotes the test that it came from, and the patch's author reads it.
    checks: checks.all.filter((file) => !hiddenFiles.includes(file)).filter(isRun),
    rewritten,
    runners: runnersIn(baselines),
    quickSuite: isRefactor && subject.baselineSeconds <= QUICK_SUITE_SECONDS ? baselines.at(-1)?.command : undefined,
    intent: isRefactor
      ? null
      : { isFeature: kind !== 'fix', report, files, newWords: [...is].filter((word) => !was.has(word)) },
    budget: { scenarios, seconds: Math.max(3, scenarios / SCENARIOS_A_SECOND) },
  };
}

function whyNotLook(change: Change): string | undefined {
  const { sandbox, services } = change.workspace;
  if (change.budget.scenarios === 0) return 'its budget for that is 0';
  if (searchedLanguages(change).length === 0) return `it looks only in ${LANGUAGES}`;
  // A varied scenario may delete a file or a row that no test would.
  if (!sandbox.confines) return 'varied calls run only in a sandbox';
  return services.arePrivate ? undefined : 'varied calls would write to a shared service';
}

const unchecked = (why: string): Finding => ({
  status: 'not-checked',
  reason: `Differences in behaviour: ReplayX did not look, since ${why}.`,
});

const effortOf = ({ scenarios, tests, isCutShort }: Looked): string =>
  `${plural(scenarios, 'scenario')}, varied from ${plural(tests, 'test')}${isCutShort ? ' until the time for that was up' : ''}`;

function limitsOf({ code }: Change, { reaching, problems, confirmed }: Looked): string[] {
  const foreign = code.filter(({ file }) => isProgramText(file) && !isSearched(file)).map(({ file }) => file);
  const hasCode = code.some(({ file }) => isSearched(file));
  return [
    ...(foreign.length > 0 ? [`Differences in ${listed(foreign)}: ReplayX looks only in ${LANGUAGES}.`] : []),
    ...(hasCode && reaching === 0 && confirmed.length === 0
      ? ['Differences in the changed functions: no test that could be varied was seen to call them.']
      : []),
    ...problems.map((problem) => `Some differences: ${problem}.`),
  ];
}
