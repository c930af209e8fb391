// An earlier run's results on the base may say that nothing is amiss. They never reject a patch or excuse it by themselves.
import { baselineOf, runBaselineAfresh } from '../../checks/baseline.ts';
import type { Baseline } from '../../contracts/evidence.ts';
import type { Receipt } from '../../contracts/receipt.ts';
import type { Finding } from '../finding.ts';
import type { Review } from '../review.ts';
import { statusesOf } from './losses.ts';

/** Compares with the baseline, and once more with a fresh one where this run has not confirmed what the finding rests on. */
export async function withConfirmedBase(
  { subject: { workspace }, readReceipt }: Pick<Review, 'subject' | 'readReceipt'>,
  baseline: Baseline,
  compare: (baseline: Baseline) => Promise<Finding>,
): Promise<Finding> {
  const base = readReceipt(baseline.receipt);
  const finding = await compare(baseline);
  if (!base.reused || isConfirmed(base, finding.receipts ?? [])) return finding;
  return compare(baselineOf(baseline.role, await runBaselineAfresh(workspace, baseline.role, base)));
}

/** Whether each test that a run with the patch does not pass has shown its reused result again on the base. */
function isConfirmed(base: Receipt, receipts: Receipt[]): boolean {
  const runs = receipts.filter(({ reused, rewritten }) => !reused && rewritten.length === 0);
  const [onBase, onPatch] = [
    runs.filter(({ tree }) => tree === base.tree),
    runs.filter(({ tree }) => tree !== base.tree),
  ];
  const isWhole = ({ command }: Receipt) => command === base.command;
  const [fresh, patched] = [onBase.map(statusesOf), onPatch.map((run) => ({ run, statuses: statusesOf(run) }))];

  const isOpen = ([id, was]: [string, string]) =>
    patched.some(({ run, statuses }) => {
      const is = statuses.get(id);
      // A run of a few tests leaves out or skips the others.
      return is === 'failed' || (isWhole(run) && is !== 'passed' && is !== was);
    });
  const recurs = ([id, was]: [string, string]) => {
    const seen = fresh.flatMap((statuses) => statuses.get(id) ?? []).filter((is) => is !== 'skipped' || was === is);
    return seen.length > 0 && seen.every((status) => status === was);
  };
  if (![...statusesOf(base)].filter(isOpen).every(recurs)) return false;

  // A failure that no test accounts for is compared by the command as a whole.
  const isUnexplained = ({ exitCode, report }: Receipt) =>
    report?.complete === false || (exitCode !== 0 && !report?.tests.some(({ status }) => status === 'failed'));
  if (!onPatch.filter(isWhole).some(isUnexplained)) return true;
  const again = onBase.filter(isWhole);
  return again.length > 0 && again.every(({ exitCode }) => exitCode === base.exitCode);
}
