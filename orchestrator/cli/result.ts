import type { Bundle } from '../bundle/bundle.ts';
import { inside } from '../bundle/files.ts';
import type { Summary } from '../contracts/artifacts.ts';
import type { Outcome } from '../contracts/common.ts';
import type { Verdict } from '../contracts/proof.ts';
import type { Request } from '../contracts/request.ts';
import type { Tokens } from '../contracts/worker.ts';
import { plural } from '../text/display.ts';

/** A search ends in an outcome, and the judging of a submitted patch in a verdict. */
export function resultOf({ submission }: Request, { outcome, verdict }: Summary): Outcome | Verdict {
  return submission && outcome !== 'cancelled' && outcome !== 'failed' ? (verdict ?? 'inconclusive') : outcome;
}

/** The result in a few words, never without what limits it. */
export function shortResult(request: Request, summary: Summary): string {
  const { reach, doubts, knownFailure } = summary;
  const limits = [
    reach && `reach: ${reach}`,
    (reach || doubts.length > 0) && plural(doubts.length, 'doubt'),
    knownFailure && `for the known failure "${knownFailure}", which the report only resembles`,
  ].filter(Boolean);
  return resultOf(request, summary) + (limits.length > 0 ? ` (${limits.join(', ')})` : '');
}

export const tokenText = ({ total, cached }: Tokens): string =>
  `${total.toLocaleString('en-US')} tokens${cached > 0 ? ` (and ${cached.toLocaleString('en-US')} cached)` : ''}`;

/** What `--json` prints for a finished run. */
export function resultJson(bundle: Bundle, summary: Summary): object {
  const { runId, incident, submission } = bundle.request;
  const { culprit, patch, candidate, ...rest } = summary;
  return {
    runId,
    incidentId: incident.id,
    engine: bundle.dataOf('intake')?.engine ?? null,
    ...rest,
    verdict: submission ? (summary.verdict ?? 'inconclusive') : summary.verdict,
    bundle: bundle.dir,
    culpritCommit: culprit?.id ?? null,
    patch: patch && inside(bundle.dir, patch),
    candidate: candidate && inside(bundle.dir, candidate),
  };
}
