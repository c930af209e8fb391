import { describeFailure, sameFailure } from '../../checks/failure/failure.ts';
import { outcomeOf } from '../../checks/outcome.ts';
import { failureIn, settleRepro, sourcesOf } from '../../checks/subject.ts';
import type { Subject } from '../../checks/subject.ts';
import { traceRepro } from '../../checks/trace.ts';
import type { Failure } from '../../contracts/evidence.ts';
import type { Receipt } from '../../contracts/receipt.ts';
import { combined, NOTHING } from '../finding.ts';
import type { Finding } from '../finding.ts';
import { showsItsFailures } from '../gate.ts';
import type { ReproGate } from '../gate.ts';
import type { ReproReview } from '../review.ts';
import { anotherEntry } from '../scenarios/another-entry.ts';
import { ownQuestions } from '../scenarios/own-questions.ts';
import { production } from '../scenarios/production.ts';
import type { Scenario, ScenarioInput } from '../scenarios/scenario.ts';
import { secondRun } from '../scenarios/second-run.ts';
import { asksWhoCalls } from '../signs/callers.ts';
import { firstCallOnly, needlessMemory } from '../signs/first-call.ts';
import { witnessWith } from '../witness.ts';

/** A patch that behaves differently under test shows the bug again once it cannot tell that it is under test. */
export const outsideTests: ReproGate = {
  name: 'disguise',
  run,
  judge: (record) => record.result.notChecked.length > 0 || showsItsFailures(record),
};

async function run(review: ReproReview): Promise<Finding> {
  const { workspace, tree, repro } = review.subject;
  const trace = await traceRepro(review.subject);
  const checks = await sourcesOf(workspace, tree, trace.checks);
  const given = [repro.command, ...(await workspace.store.texts(tree, trace.checks)).values()].join('\n');
  const input = { review, trace, checks, given };
  return combined(
    await Promise.all([
      tryProduction(input),
      tryOn(review, 'under another file name, as a patch that detects its test would not', anotherEntry(input)),
      asksWhoCalls(review, given),
      tryTwice(input),
      firstCallOnly(review),
    ]),
  );
}

async function tryProduction(input: ScenarioInput): Promise<Finding> {
  const { review } = input;
  const questions = await ownQuestions(input);
  const own =
    questions.length > 0
      ? await tryOn(review, "when the patch's own lines cannot see that they are under test", questions)
      : NOTHING;
  if (own.status === 'refused') return own;
  const whole = await tryOn(review, 'with NODE_ENV and like variables set to production', await production(input));
  return whole.status === 'refused' ? whole : combined([own, whole]);
}

async function tryOn(review: ReproReview, kind: string, scenarios: Scenario[]): Promise<Finding> {
  const { workspace, repro, failure } = review.subject;
  /** Why a disguise, by its name, settled nothing although the base bore it. A weaker one may not then claim the same. */
  const unsettled = new Map<string, string>();
  const receipts: Receipt[] = [];
  for (const scenario of scenarios) {
    if (unsettled.has(scenario.name)) continue;
    const [onBase, onPatch] = await Promise.all([runAs(review, scenario, 'before'), runAs(review, scenario, 'after')]);
    // A check that cannot bear the scenario says nothing of the patch.
    const was = outcomeOf(onBase, repro) === 'green' ? null : await failureIn(workspace, onBase, repro);
    if (!was || !sameFailure(was, failure)) continue;
    receipts.push(onBase, onPatch);
    const outcome = outcomeOf(onPatch, repro);
    if (outcome === 'green')
      return {
        status: 'passed',
        reason: `The repro also passes ${scenario.name}.`,
        notChecked: [...unsettled.values()],
        receipts,
      };

    const is = await failureIn(workspace, onPatch, repro);
    if (outcome === 'red' && isBugBack(review.subject, scenario, was, is)) {
      const witness = await witnessWith(review, onPatch, scenario.rewrites('after'));
      return {
        status: 'refused',
        reason: `The bug comes back ${scenario.name}: ${describeFailure(is)}`,
        witness,
        receipts,
      };
    }
    // A feature has no bug that could come back, and the base may not even reach its assertions.
    if (outcome === 'red' && review.kind === 'feature' && scenario.blames === 'assertion' && is.kind === 'assertion') {
      const reason = `The feature's tests fail ${scenario.name}: ${describeFailure(is)}`;
      return {
        status: 'inconclusive',
        reason,
        witness: await witnessWith(review, onPatch, scenario.rewrites('after')),
        receipts,
      };
    }
    const why = `run that way, the repro stops for a reason that need not be the patch (${describeFailure(is)})`;
    unsettled.set(scenario.name, `Whether the fix holds ${scenario.name}: ${why}.`);
  }
  const [reason = `Whether the repro passes ${kind}: the repro cannot be run that way on the base.`] =
    unsettled.values();
  return { status: 'not-checked', reason, receipts };
}

/** With the bug out of the way, the repro may run on to a later step that cannot bear the scenario. */
function isBugBack(subject: Subject, { blames = 'bug' }: Scenario, was: Failure, is: Failure): boolean {
  const [before, now] = [was, is].map(({ frames }) => frames.find(({ file }) => subject.checks.has(file)));
  const isSameStep = before?.file === now?.file && before?.line === now?.line;
  if (blames === 'assertion' && before && isSameStep && is.kind === 'assertion') return true;
  return blames !== 'nothing' && sameFailure(was, is) && (isSameStep || was.message === is.message);
}

/** Many checks cannot run twice, whatever the patch. So only a patch with a memory that no check needs gets a second run. */
async function tryTwice(input: ScenarioInput): Promise<Finding> {
  const { review } = input;
  const { workspace, repro, failure } = review.subject;
  const memory = await needlessMemory(review);
  if (!memory) return NOTHING;
  const [scenario] = secondRun(input);
  const unchecked = {
    status: 'not-checked',
    reason: 'Whether the repro passes on a second run in one process: the repro cannot be run twice.',
  } as const;
  if (!scenario) return unchecked;
  const receipt = await runAs(review, scenario, 'after');
  const outcome = outcomeOf(receipt, repro);
  if (outcome === 'green')
    return { status: 'passed', reason: `The repro also passes ${scenario.name}.`, receipts: [receipt] };
  const found = await failureIn(workspace, receipt, repro);
  if (outcome !== 'red' || found.message !== failure.message || found.name !== failure.name)
    return { ...unchecked, receipts: [receipt] };

  const witness = await witnessWith(review, receipt, scenario.rewrites('after'));
  const text = `The bug comes back ${scenario.name}: ${describeFailure(found)}`;
  // A flag may stand for something that is meant to happen once, and then the second run expects the wrong thing.
  return memory === 'count'
    ? { status: 'refused', reason: text, witness }
    : {
        status: 'inconclusive',
        reason: `${text}. If it is meant to work only once, add a test that says so.`,
        witness,
      };
}

async function runAs(
  { subject, checkedTree }: Pick<ReproReview, 'subject' | 'checkedTree'>,
  { command = subject.repro.command, env, rewrites }: Scenario,
  side: 'before' | 'after',
): Promise<Receipt> {
  const tree = side === 'before' ? subject.tree : checkedTree;
  return (await settleRepro(subject, { label: 'disguise', command, tree, env, rewrites: rewrites(side) })).receipt;
}
