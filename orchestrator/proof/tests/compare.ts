import { passesNothing } from '../../checks/baseline.ts';
import { remedyFor } from '../../checks/deadlines.ts';
import { describeFailure } from '../../checks/failure/failure.ts';
import { isProgramText } from '../../checks/files/names.ts';
import { failedTests, ranNoTest, wasKilled, whyUnsettled } from '../../checks/outcome.ts';
import { lackIn, printedBy } from '../../checks/set-up/signs.ts';
import { failureIn } from '../../checks/subject.ts';
import type { Basis } from '../../checks/subject.ts';
import type { Stop } from '../../contracts/common.ts';
import type { Baseline } from '../../contracts/evidence.ts';
import type { Witness } from '../../contracts/proof.ts';
import type { Receipt } from '../../contracts/receipt.ts';
import type { Change } from '../../workspace/store.ts';
import { testId } from '../../runners/reports/report.ts';
import { listed, plural } from '../../text/display.ts';
import { memoize } from '../../util/memoize.ts';
import { excuseFor } from '../excuses.ts';
import { combined, NOTHING } from '../finding.ts';
import type { Finding } from '../finding.ts';
import type { Review } from '../review.ts';
import { witnessOf } from '../witness.ts';
import { sayLosses } from './losses.ts';
import type { Loss } from './losses.ts';
import { oldFailures } from './old-failures.ts';
import { withConfirmedBase } from './reused-base.ts';
import { rewrittenChecks, withAcceptHint } from './rewritten.ts';
import { cutShort, runsOn, runsUnderBaseChecks } from './suite-runs.ts';
import type { SuiteRuns } from './suite-runs.ts';
import { stoppedEarly } from './unrun.ts';

/** Compares one of the project's test commands on the base, on the patch, and on its code under the base's checks. */
export const compareSuite = (review: Review, baseline: Baseline): Promise<Finding> =>
  withConfirmedBase(review, baseline, (confirmed) => compareWith(review, confirmed));

async function compareWith(review: Review, baseline: Baseline): Promise<Finding> {
  const { greenTree, readReceipt } = review;
  const [exact, underBase] = await Promise.all([
    runsOn(review, baseline, greenTree),
    runsUnderBaseChecks(review, baseline),
  ]);
  const receipts = [exact, underBase].flatMap(({ onBase, onPatch, alone }) => [...onBase, ...onPatch, ...alone]);
  const finding =
    (await unsettled(review.subject, baseline, readReceipt(baseline.receipt), exact, underBase)) ??
    (await lost(review, baseline, exact, underBase)) ??
    (await kept(review, baseline, exact));
  return { ...finding, receipts: [...receipts, ...(finding.receipts ?? [])] };
}

/** A base that shows nothing still leaves a verdict when all of its checks pass with the patch. */
async function unsettled(
  { workspace }: Basis,
  baseline: Baseline,
  base: Receipt,
  exact: SuiteRuns,
  underBase: SuiteRuns,
): Promise<Finding | null> {
  const name = `\`${baseline.command}\``;
  const allPass = [exact, underBase].every(({ last }) => last.exitCode === 0 && last.report?.complete !== false);
  const cutOnBase = !allPass && [...exact.onBase, ...underBase.onBase].find(wasKilled);
  if (passesNothing(baseline) && !allPass && !cutOnBase) {
    const failure = await failureIn(workspace, base, { tests: [] });
    const lack = await lackIn(workspace, { tree: base.tree, failure, output: printedBy(base) });
    return {
      status: 'not-checked',
      reason: `${name} passes nothing on the base (${lack?.cause ?? describeFailure(failure)}), so there is nothing to compare.${lack ? ` ${lack.next}` : ''}`,
    };
  }
  const cut = cutOnBase || [...exact.onPatch, ...underBase.onPatch].find(cutShort);
  if (!cut) return null;
  const isOwnDeadline = cut.milliseconds < 1000 * workspace.settings.budgets.commandSeconds;
  return {
    status: 'inconclusive',
    reason: `${name} ${whyUnsettled(cut)} ${cutOnBase ? 'on the base' : 'with the patch'}, so its tests were not all seen. ${remedyFor(cut, isOwnDeadline ? 'reproSeconds' : 'commandSeconds')}`,
    witness: witnessOf(cut),
  };
}

async function lost(
  review: Review,
  { command }: Baseline,
  exact: SuiteRuns,
  underBase: SuiteRuns,
): Promise<Finding | null> {
  const name = `\`${command}\``;
  const failed = exact.losses.filter(({ kind }) => kind === 'failed');
  if (failed.length > 0) {
    const named = failed
      .filter(({ test, isUntried }) => !isUntried && failedTests(exact.last).includes(test))
      .map(({ test }) => test);
    const excuses: (Stop | null)[] = [];
    for (const tests of named.length > 0 ? named.map((test) => [test]) : [[]])
      if (excuses.every(Boolean)) excuses.push(await excuseFor(review, exact.last, exact.onBase[0], { tests }));
    const [excuse] = excuses.every(Boolean) ? excuses : [];
    const witness = witnessOf(exact.last);
    return excuse
      ? {
          status: 'inconclusive',
          reason: `${name} fails ${sayLosses(failed)}, because ${excuse.cause}. ${excuse.next}`,
          witness,
        }
      : {
          status: 'refused',
          reason: `${name} loses ${sayLosses(exact.losses.filter(({ kind }) => kind !== 'flaky'))}.`,
          witness,
        };
  }

  const rewrites = await rewrittenChecks(review);
  const excused = new Set(acceptedLosses(review, underBase).map(({ test }) => test));
  const open = ({ losses }: SuiteRuns) => losses.filter(({ test, kind }) => kind !== 'flaky' && !excused.has(test));
  const hinted = (losses: Loss[], finding: Finding) =>
    withAcceptHint(
      finding,
      rewrites,
      losses.map(({ file }) => file),
    );
  const [gone, changed] = [open(exact), open(underBase)];
  const isRenamedIn = memoize((file: string | null) => areRenamed(review.checkChanges, exact, file));
  const removed = gone.filter(({ kind, file }) => rewrites.length === 0 || kind !== 'missing' || !isRenamedIn(file));
  if (removed.length > 0)
    return hinted(removed, {
      status: 'refused',
      reason: `${name} loses ${sayLosses(removed)}.`,
      witness: goneWitness(exact, underBase),
    });

  const witness = witnessOf(underBase.last);
  if (changed.length > 0) {
    const reason = `The base's own version of ${sayLosses(changed)} does not pass with the patch.`;
    return hinted(changed, { status: rewrites.length > 0 ? 'inconclusive' : 'refused', reason, witness });
  }
  // A new title alone changes nothing that is checked.
  const replaced = gone.filter(({ file }) =>
    rewrites.some(
      ({ file: other, dropped }) => dropped.length > 0 && (other === file || !file || !isProgramText(other)),
    ),
  );
  if (replaced.length === 0) return null;
  return hinted(replaced, {
    status: 'inconclusive',
    reason: `The patch puts other tests in place of ${sayLosses(replaced)}.`,
  });
}

/** Where a test is only gone, the run that fails is the base's version of it, if any does. */
const goneWitness = (exact: SuiteRuns, underBase: SuiteRuns): Witness =>
  witnessOf(exact.last.exitCode === 0 && underBase.last.exitCode !== 0 ? underBase.last : exact.last);

/** The tests that go with the changes that the operator accepted. */
const acceptedLosses = (
  { acceptedTree, baseTree }: Pick<Review, 'acceptedTree' | 'baseTree'>,
  { losses }: SuiteRuns,
): Loss[] => (acceptedTree === baseTree ? [] : losses.filter(({ kind }) => kind === 'missing' || kind === 'skipped'));

/** As many new tests pass in the file as are missing from it. A deleted file's may be in any new one. */
function areRenamed(checkChanges: Change[], { losses, onBase, last }: SuiteRuns, file: string | null): boolean {
  const statusOf = (name: string | null) => checkChanges.find((change) => change.file === name)?.status;
  const known = new Set(onBase.flatMap(({ report }) => report?.tests.map(testId) ?? []));
  const fresh = last.report?.tests.filter(
    (test) =>
      test.status === 'passed' &&
      !known.has(testId(test)) &&
      (test.file === file || (statusOf(file) === 'deleted' && statusOf(test.file) === 'added')),
  );
  const missing = losses.filter((loss) => loss.kind === 'missing' && loss.file === file);
  return (fresh?.length ?? 0) >= missing.length;
}

async function kept(review: Review, baseline: Baseline, exact: SuiteRuns): Promise<Finding> {
  const name = `\`${baseline.command}\``;
  if (ranNoTest(exact.last)) return { status: 'not-checked', reason: `${name} runs no test.` };
  const flaky = exact.losses.filter(({ kind }) => kind === 'flaky');
  const skipped = exact.last.report?.tests.filter(({ status }) => status === 'skipped').map(testId) ?? [];
  const passed = baseline.tests?.passed;
  const summary: Finding = {
    status: 'passed',
    reason: passed ? `${name} keeps its ${plural(passed, 'passing test')}.` : `${name} exits 0.`,
    doubts:
      flaky.length > 0
        ? [
            {
              text: `Steady on the base, but failed once with the patch: ${sayLosses(flaky)}.`,
              witness: witnessOf(exact.first),
            },
          ]
        : [],
    notChecked: [
      ...(exact.last.report ? [] : [`The tests of ${name} by name: only its exit code was seen.`]),
      ...(skipped.length > 0 ? [`${plural(skipped.length, 'skipped test')} of ${name}: ${listed(skipped)}.`] : []),
    ],
  };
  const stopped = await stoppedEarly(review, baseline, exact.last);
  if (stopped.status !== 'passed') return stopped;
  return combined([summary, stopped, await oldFailures(review, baseline, exact), stillFails(review, baseline, exact)]);
}

/** The patch's own test stood in for a failing command that passed on the base. That command may be flaky after all. */
function stillFails(
  { subject }: Pick<Review, 'subject'>,
  { command, exitCode }: Baseline,
  { onPatch }: SuiteRuns,
): Finding {
  const isGiven = subject.repro?.source === 'patch' && subject.workspace.settings.commands.failing === command;
  const red = isGiven && exitCode === 0 && onPatch.find((run) => run.exitCode !== 0);
  if (!red) return NOTHING;
  const reason = `\`${command}\` is the failing command, and with the patch it still fails now and then. If that is another bug, leave out --failing.`;
  return { status: 'inconclusive', reason, witness: witnessOf(red) };
}
