import { sourceOf } from '../candidates/index.ts';
import { describeFailure } from '../checks/failure/failure.ts';
import { packetOf } from '../repro/packet.ts';
import { baselinesOf } from '../run/baselines.ts';
import { draftCriteria, startHiddenTests } from '../run/independent/hidden-tests.ts';
import type { PhaseStep } from '../run/run.ts';

/** Finds a command that shows the bug, measures how often it does, and takes the baseline of the other tests. */
export const repro: PhaseStep<'repro'> = async (run) => {
  startHiddenTests(run);
  const [found, packet, baselines] = await Promise.all([sourceOf(run).findRepro(run), packetOf(run), baselinesOf(run)]);
  const { measured, regressionTest, kind, stop } = found;
  // Whoever starts it again must not meet the same results.
  if (stop && !kind) (await run.workspace()).known?.forget();
  if (!stop && run.bundle.request.until === 'repro') await draftCriteria(run);
  const { receipts = [], failures = 0, failure = null } = measured ?? {};
  const data = {
    repro: measured?.repro ?? null,
    failure,
    runs: receipts.length,
    failures,
    receipts: receipts.map(({ id }) => id),
    baselines,
    packet,
    regressionTest,
    ...(kind && { kind }),
    stop,
  };
  return {
    data,
    text:
      failure && !stop
        ? `${kind === 'feature' ? 'without the patch they fail' : 'fails'} ${failures} of ${receipts.length} runs: ${describeFailure(failure)}`
        : (stop?.cause ?? 'the change is held to keeping behaviour'),
  };
};
