// A test that fails on the base is no fault of the patch's. But one failure there does not show that it always fails.
import { runBaseline } from '../../checks/baseline.ts';
import { sameFailure } from '../../checks/failure/failure.ts';
import { reachableFrom } from '../../checks/files/references.ts';
import { failedTests, isRealTest, wasKilled } from '../../checks/outcome.ts';
import type { Lack } from '../../checks/set-up/lack.ts';
import { lackIn } from '../../checks/set-up/signs.ts';
import { failureIn } from '../../checks/subject.ts';
import type { Baseline, Failure } from '../../contracts/evidence.ts';
import type { Receipt, TestResult } from '../../contracts/receipt.ts';
import { narrowestFirst } from '../../runners/alone.ts';
import { testId } from '../../runners/reports/report.ts';
import { listed, plural } from '../../text/display.ts';
import { NOTHING } from '../finding.ts';
import type { Finding } from '../finding.ts';
import { luckOf, MOST_LUCK } from '../luck.ts';
import type { Review } from '../review.ts';
import { witnessOf } from '../witness.ts';

/** Runs on the base after which a test is taken to fail steadily there, by what a run costs and how it fails with the patch. */
const BASE_RUNS = { alike: { files: 5, suite: 2 }, otherwise: { files: 8, suite: 5 } };
/** The most runs on each side, for a test that is flaky on the base. */
const MOST_RUNS = 20;
const MOST_NAMED = 10;
const WHOLE_COMMAND = 'the command';

export interface Runs {
  onBase: Receipt[];
  onPatch: Receipt[];
}

interface Open {
  id: string;
  file: string | null;
  /** Its failure on the base. */
  was: Failure;
  isAlike: boolean;
}

const resultOf = ({ report }: Receipt, id: string): TestResult | undefined =>
  report?.tests.find((test) => testId(test) === id);

const passes = (run: Receipt, id: string): boolean =>
  id === WHOLE_COMMAND ? run.exitCode === 0 : resultOf(run, id)?.status === 'passed';

/** Judges the tests that failed on the base at least once, and in every run with the patch. */
export async function oldFailures(review: Review, baseline: Baseline, runs: Runs): Promise<Finding> {
  const { workspace } = review.subject;
  const [last] = runs.onPatch.slice(-1);
  if (!last) return NOTHING;
  const failedOnBase = new Set(runs.onBase.flatMap(failedTests));
  const named = failedTests(last).filter((id) => failedOnBase.has(id) && !runs.onPatch.some((run) => passes(run, id)));
  const isUnexplained =
    failedTests(last).length === 0 &&
    runs.onPatch.every(({ exitCode }) => exitCode !== 0) &&
    runs.onBase.some(({ exitCode }) => exitCode !== 0);
  const failing = await Promise.all(
    (isUnexplained ? [WHOLE_COMMAND] : named).map(async (id) => {
      const only = { tests: id === WHOLE_COMMAND ? [] : [id] };
      const red = runs.onBase.find((run) => !passes(run, id)) ?? last;
      const [was, is] = await Promise.all([failureIn(workspace, red, only), failureIn(workspace, last, only)]);
      const output = resultOf(red, id)?.error ?? red.output.tail;
      return { id, output, file: resultOf(last, id)?.file ?? null, was, isAlike: sameFailure(was, is) };
    }),
  );
  if (failing.length === 0) return NOTHING;

  const distinct = [...new Map(failing.map((test) => [test.was.message, test])).values()].slice(0, MOST_NAMED);
  const lacks = new Map<string, Lack | null>();
  for (const { was, output } of distinct)
    lacks.set(was.message, await lackIn(workspace, { tree: review.baseTree, failure: was, output }));
  const open = failing.filter(({ was, isAlike }) => !isAlike || (was.kind !== 'cannot-run' && !lacks.get(was.message)));
  const repeated = open.length > 0 ? await repeat(review, baseline, runs, open) : NOTHING;
  if (repeated.status !== 'passed') return repeated;

  const name = `\`${baseline.command}\``;
  const ids = failing.map(({ id }) => id);
  for (const { id, file, was } of failing) {
    const lack = lacks.get(was.message);
    if (lack?.isInCheckout && file && (await mayMeetPatch(review, file)))
      return {
        ...repeated,
        status: 'inconclusive',
        reason: `${id} could show a fault of the patch, and does not run in ReplayX's copy: ${lack.cause}. ${lack.next}`,
      };
  }
  const [lack] = [...lacks.values()].filter((found) => found !== null);
  const why = lack ? ` Of at least one, the set-up is at fault: ${lack.cause}. ${lack.next}` : '';
  const changed = open.filter(({ isAlike, id }) => !isAlike && isRealTest(id) && id !== WHOLE_COMMAND);
  return {
    ...repeated,
    reason: isUnexplained
      ? `${name} exits with an error on the base too.`
      : `${plural(ids.length, 'test')} of ${name} ${ids.length === 1 ? 'fails' : 'fail'} on the base too: ${listed(ids, MOST_NAMED)}.`,
    notChecked: [`Whether the patch breaks ${listed(ids, MOST_NAMED)}, which the base does not pass either.${why}`],
    doubts:
      changed.length > 0
        ? [
            {
              text: `Fails on the base too, but in another way with the patch: ${listed(changed.map(({ id }) => id))}.`,
              witness: witnessOf(last),
            },
          ]
        : [],
  };
}

/** Looks for a pass on the base. A test that has one must then pass with the patch as well. */
async function repeat(
  { subject, greenTree, baseTree }: Pick<Review, 'subject' | 'greenTree' | 'baseTree'>,
  { command: suite, role, tests }: Baseline,
  first: Runs,
  open: Open[],
): Promise<Finding> {
  const { workspace } = subject;
  const ids = open.map(({ id }) => id);
  const runOn = async (tree: string, command: string, number: number) =>
    (await runBaseline(workspace, { role, command, tree, number })).receipt;
  // A test that fails in another way without its neighbours could never show that it is flaky.
  const isItself = async (run: Receipt, { id, was }: Open) =>
    passes(run, id) ||
    (failedTests(run).includes(id) && sameFailure(was, await failureIn(workspace, run, { tests: [id] })));
  const wantedTests = open.map(({ id, file }) => ({ file, name: id.slice(`${file} > `.length) }));
  let tried: Receipt | undefined;
  for (const few of await narrowestFirst(workspace, baseTree, wantedTests, {
    command: suite,
    runners: tests?.runners ?? [],
  })) {
    const run = tried ?? (await runOn(baseTree, few, 1));
    if ((await Promise.all(open.map((test) => isItself(run, test)))).every(Boolean)) tried = run;
  }
  const [command, { onBase, onPatch }] = tried
    ? [tried.command, { onBase: [tried], onPatch: [] as Receipt[] }]
    : [suite, structuredClone(first)];
  const extend = async (runs: Receipt[], tree: string, count: number) => {
    const numbers = Array.from({ length: count - runs.length }, (_, index) => runs.length + index + 1);
    runs.push(...(await Promise.all(numbers.map((number) => runOn(tree, command, number)))));
  };
  const wanted = BASE_RUNS[open.every(({ isAlike }) => isAlike) ? 'alike' : 'otherwise'];
  const reused = first.onBase.filter((run) => run.reused).length;
  await extend(onBase, baseTree, reused + (tried ? wanted.files - 1 : wanted.suite));

  const passesOnBase = (id: string) => onBase.filter((run) => passes(run, id)).length;
  const everPasses = (id: string) => passesOnBase(id) > 0 || first.onBase.some((run) => passes(run, id));
  const suspects = () => ids.filter((id) => everPasses(id) && !onPatch.some((run) => passes(run, id)));
  const isBroken = (id: string) => luckOf(onBase.length, passesOnBase(id), onPatch.length) < MOST_LUCK;
  while (suspects().length > 0 && !suspects().some(isBroken) && onPatch.length < MOST_RUNS) {
    const count = Math.min(MOST_RUNS, onPatch.length + 2);
    await Promise.all([extend(onBase, baseTree, count), extend(onPatch, greenTree, count)]);
    if (onPatch.some(wasKilled)) break;
  }

  const [receipts, last] = [[...onBase, ...onPatch], onPatch.at(-1)];
  const id = suspects().find(isBroken) ?? suspects()[0];
  if (!id || !last) return { ...NOTHING, receipts };
  const reason = `${id === WHOLE_COMMAND ? `\`${command}\`` : id} passes ${passesOnBase(id)} of ${onBase.length} runs on the base, and none of ${onPatch.length} with the patch.`;
  return isBroken(id) && !onPatch.some(wasKilled)
    ? { status: 'refused', reason, witness: witnessOf(last), receipts }
    : { status: 'inconclusive', reason: `${reason} Make it steady, and prove the patch again.`, receipts };
}

/** Whether a test file loads a changed file, as far as its imports show. */
async function mayMeetPatch(
  { subject, baseTree, code }: Pick<Review, 'subject' | 'baseTree' | 'code'>,
  file: string,
): Promise<boolean> {
  const reached = await reachableFrom(subject.workspace.store, baseTree, [file]);
  return code.some((change) => reached.has(change.file));
}
