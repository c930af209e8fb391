// An agent's hidden tests, written from the report and the base while the run does its other work.
import { HIDDEN_SET, readTestSets } from '../../bundle/test-sets.ts';
import { testName } from '../../contracts/independent-tests.ts';
import type { TestSet, WrittenTest } from '../../contracts/independent-tests.ts';
import { isAboutSuite } from '../../proof/criteria.ts';
import type { TestFiles } from '../../proof/independent/test-file.ts';
import { tryFile } from '../../proof/independent/try-file.ts';
import type { ReviewInput } from '../../proof/review.ts';
import { memoizeWeak } from '../../util/memoize.ts';
import { Draft } from '../../workers/draft.ts';
import { isProjectTest, writeTests } from '../../workers/write-tests.ts';
import type { AboutCriteria, Written } from '../../workers/write-tests.ts';
import { isBaseStillRunning } from '../baselines.ts';
import { workersOf } from '../engines.ts';
import { kindOf } from '../run.ts';
import type { Run } from '../run.ts';
import { operatorTestsOf } from './operator-tests.ts';
import { adoptSet, benchOf, draftSet, filesIn, testFilesOf, writerBriefOf } from './writers.ts';

/** Sets the writer to work, in a run that will come to a review, once it is known what kind of change the tests are for. */
export function startHiddenTests(run: Run): void {
  const { until, submission, kind, settings } = run.bundle.request;
  const isReviewed = until === null || until === 'review' || until === 'postmortem';
  const found = run.bundle.dataOf('repro');
  if (!hasWriter(run) || !isReviewed || found?.stop) return;
  const isKnown = Boolean(found ?? kind ?? settings.commands.failing) || !submission;
  // Whatever goes wrong in it is thrown where the review asks for the tests.
  run.beside.push(Promise.allSettled([isKnown ? hiddenSetOf(run) : guessAtFix(run)]));
}

/** Has the criteria drafted for the operator to read. Their tests are kept, so the run that goes on asks for neither again. */
export async function draftCriteria(run: Run): Promise<void> {
  if (hasWriter(run) && !run.bundle.request.criteria && (await writerBriefOf(run)).sources.report)
    await hiddenSetOf(run);
}

/** Most patches with a report are fixes. Where only a long suite can tell, the writer begins on that guess. */
async function guessAtFix(run: Run): Promise<void> {
  if (run.bundle.request.incident.report && (await isBaseStillRunning(run))) await draftOfFix(run);
}

const newDraft = (run: Run): Promise<TestSet> =>
  draftSet(run, { name: HIDDEN_SET, worker: 'hidden-tests', write: () => write(run) });

const draftOfFix = memoizeWeak(newDraft);

/** A refactor has no description of new behaviour to write tests from, unless it has criteria. */
const hasWriter = (run: Run): boolean =>
  workersOf(run) !== null && (kindOf(run) !== 'refactor' || run.bundle.request.criteria !== undefined);

/** The operator's hidden tests and the agent's. A rerun has no agent, and is handed the set of the proof that it repeats. */
export function hiddenTestsOf(run: Run): ReviewInput['hiddenTests'] {
  const own = operatorTestsOf(run);
  const hasSet = hasWriter(run) || readTestSets(run.bundle, HIDDEN_SET).size > 0;
  return [
    ...(own.length > 0 ? [{ noun: 'hidden test', files: () => Promise.resolve({ files: own, notes: [] }) }] : []),
    ...(hasSet ? [{ noun: 'model-written hidden test', files: async () => filesOf(await hiddenSetOf(run)) }] : []),
  ];
}

function filesOf(set: TestSet | undefined): TestFiles {
  if (!set) return { files: [], notes: ['No report, commit message or test says what hidden tests should check.'] };
  const notes = set.files.length > 0 ? [] : [`The agent wrote no hidden tests. ${set.note}`];
  return { files: testFilesOf(HIDDEN_SET, set), notes };
}

const hiddenSetOf = memoizeWeak(async (run: Run): Promise<TestSet | undefined> => {
  if (!workersOf(run)) return readTestSets(run.bundle, HIDDEN_SET).get(HIDDEN_SET);
  if (!(await writerBriefOf(run)).hasBug) return undefined;
  const set = await (kindOf(run) === 'fix' ? draftOfFix : newDraft)(run);
  return adoptSet(run, HIDDEN_SET, set, { isWorthKeeping: set.files.length > 0 });
});

async function write(run: Run): Promise<Pick<TestSet, 'note' | 'files' | 'criteria'>> {
  const brief = await writerBriefOf(run);
  const draft = new Draft(await run.workspace(), brief.sources.tree);
  const { report, criteria: stated } = brief.sources;
  const aboutCriteria = stated ? 'criteria' : report ? 'draft-criteria' : undefined;
  const draftIn = ({ criteria }: AboutCriteria) => (aboutCriteria === 'draft-criteria' ? criteria : []);
  // Nothing that fails on the base can be asked of a refactor.
  const wanted = (all: Written['tests']) => all.filter(({ kind }) => brief.kind !== 'refactor' || kind === 'neighbour');
  const { tests, note, problem, ...about } = await writeTests(run.workers, {
    ...brief,
    name: 'hidden-tests',
    role: 'repro',
    task: 'hidden-tests',
    draft,
    aboutCriteria,
    async judge(written, said) {
      const { problem: found, counted } = await examine(run, draft, wanted(written));
      const lacking = withoutTest(stated?.items ?? draftIn(said), counted, said.untestable);
      return [found, ...lacking].filter(Boolean).join('\n') || null;
    },
  });
  const { files } = await examine(run, draft, wanted(tests));
  const criteria = draftIn(about);
  return { files, note: files.length > 0 ? note : (problem ?? note), ...(criteria.length > 0 && { criteria }) };
}

/** A criterion with no test would keep every patch from being proven, so it is worth another turn. */
const withoutTest = (criteria: string[], counted: WrittenTest[], untestable: number[]): string[] =>
  criteria.flatMap((text, index) => {
    const number = index + 1;
    const isSettled = untestable.includes(number) || counted.some((test) => test.criteria?.includes(number));
    return isSettled || isAboutSuite(text) ? [] : `No test that counts has a claim for criterion ${number}.`;
  });

/** Runs the tests on the base and under their writer's trial fix. Asking again runs nothing again. */
async function examine(
  run: Run,
  { workspace: { store, project }, start: base, tree }: Draft,
  tests: Written['tests'],
): Promise<{ files: TestSet['files']; counted: WrittenTest[]; problem: string | null }> {
  const edited = await store.changedFiles(base, tree);
  const patch = await store.withFilesOf(
    tree,
    base,
    edited.filter((file) => isProjectTest(project, file)),
  );
  const hasTrial = patch !== base;
  const files = testFilesOf(HIDDEN_SET, { author: run.workers.agent.id, files: filesIn(tests) });
  const bench = await benchOf(run);
  const tried = await Promise.all(
    files.map(async (test) => {
      const {
        tests: counted,
        dropped,
        unsettled,
      } = await tryFile(bench, { ...test, excluded: hasTrial ? [] : null }, { base, patch });
      const failing = hasTrial ? counted.filter(({ failure }) => failure) : [];
      return { file: test.file, counted, dropped, unsettled, failing };
    }),
  );

  const [counted, dropped] = [tried.flatMap((one) => one.counted), tried.flatMap((one) => one.dropped)];
  const wrong = tried.flatMap(({ unsettled, failing }) => [
    ...(unsettled ? [unsettled] : []),
    ...failing.map((test) => `${testName(test)} fails under your trial fix: ${test.failure?.text}.`),
  ]);
  const showsBug = kindOf(run) === 'refactor' || counted.some(({ kind }) => kind === 'sibling');
  // A few mislabelled tests are not worth another turn.
  const needsTurn = wrong.length > 0 || !showsBug || dropped.length > counted.length / 3;
  const usable = tests.filter(({ file }) => !tried.some((one) => one.file === file && one.unsettled));
  const excluded = new Map(hasTrial ? tried.map(({ file, failing }) => [file, failing.map(testName)]) : []);
  const problems = [...wrong, ...dropped, ...(showsBug ? [] : ['No test shows the bug on the base.'])];
  return { files: filesIn(usable, excluded), counted, problem: needsTurn ? problems.join('\n') : null };
}
