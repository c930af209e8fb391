import type { Baseline } from '../../contracts/evidence.ts';
import { failedTests } from '../../checks/outcome.ts';
import type { Subject } from '../../checks/subject.ts';
import { traceCommand } from '../../checks/trace.ts';
import { traceWhileCovered } from '../../diagnosis/spectrum/coverage.ts';
import { cutShort, HANG_FACTOR, rewritesOfTrial, withRealCommand } from './trials.ts';
import type { Trials } from './trials.ts';
import { sharedTrials } from './shared-trials.ts';
import { runnersNamed } from '../../runners/index.ts';

/** Runs a baseline's tests under many edits. A trial passes when no test fails that passed on the base. */
export async function testTrials(subject: Subject, baseline: Baseline): Promise<Trials> {
  const { workspace } = subject;
  const { command } = baseline;
  const seconds = testSeconds(subject);
  const shared = mayBeShared(baseline)
    ? await sharedTrials(
        subject,
        (await traceWhileCovered(subject, baseline)) ?? (await traceCommand(subject, command, seconds)),
        {
          counts: (test) => !baseline.tests?.failed.includes(test),
          isFaithful: ({ status }) => status === 'pass',
        },
      )
    : 'a shared process cannot stand in for its runner';

  return withRealCommand(workspace, shared, async (batch, edits) => {
    const rewrites = await rewritesOfTrial(workspace, batch, edits);
    const { receipt, records } = await workspace.run({
      label: batch.label,
      command,
      tree: batch.tree,
      rewrites,
      seconds,
      experiment: batch.experiment,
      watch: {},
    });
    const cut = cutShort(receipt, subject.baselineSeconds);
    if (cut) return { ...cut, records: records.flat() };
    const failed = failedTests(receipt);
    const failsAsBefore = failed.length > 0 && failed.every((test) => baseline.tests?.failed.includes(test));
    const status = receipt.exitCode === 0 || failsAsBefore ? 'pass' : 'fail';
    return { status, message: failed[0] ?? '', records: records.flat() };
  });
}

/** The deadline of the tests under an edit. However slow they are, it is long enough to tell a hang. */
export const testSeconds = ({ workspace, baselineSeconds }: Pick<Subject, 'workspace' | 'baselineSeconds'>): number =>
  Math.max(
    HANG_FACTOR * baselineSeconds,
    Math.min(workspace.settings.budgets.commandSeconds, 10 * baselineSeconds + 10),
  );

/** Spares the trace where it could not help. Without a report, only a command of Node programs is known to run nothing else. */
function mayBeShared({ command, exitCode, tests }: Baseline): boolean {
  if (tests)
    return (
      exitCode !== null &&
      tests.runners.length === 1 &&
      runnersNamed(tests.runners).some(({ sharedProcess }) => sharedProcess)
    );
  return exitCode === 0 && command.split('&&').every((part) => /^node [^;|&]+$/.test(part.trim()));
}
