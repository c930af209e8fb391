import type { Bundle } from '../bundle/bundle.ts';
import { inside } from '../bundle/files.ts';
import type { Summary } from '../contracts/artifacts.ts';
import type { Tokens } from '../contracts/worker.ts';
import { plural } from '../text/display.ts';

/** The result in a few words, never without what limits it. */
export function shortResult({ outcome, reach, doubts, knownFailure }: Summary): string {
  const limits = [
    reach && `reach: ${reach}`,
    (reach || doubts.length > 0) && plural(doubts.length, 'doubt'),
    knownFailure && `for the known failure "${knownFailure}", which the report only resembles`,
  ].filter(Boolean);
  return outcome + (limits.length > 0 ? ` (${limits.join(', ')})` : '');
}

export const tokenText = ({ total, cached }: Tokens): string =>
  `${total.toLocaleString('en-US')} tokens${cached > 0 ? ` (and ${cached.toLocaleString('en-US')} cached)` : ''}`;

/** What `--json` prints for a finished run. */
export function resultJson(bundle: Bundle, summary: Summary): object {
  const { runId, incident } = bundle.request;
  const { culprit, patch, candidate, ...rest } = summary;
  return {
    runId,
    incidentId: incident.id,
    engine: bundle.dataOf('intake')?.engine ?? null,
    ...rest,
    bundle: bundle.dir,
    culpritCommit: culprit?.id ?? null,
    patch: patch && inside(bundle.dir, patch),
    candidate: candidate && inside(bundle.dir, candidate),
  };
}
