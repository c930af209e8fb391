import type { Bundle } from '../bundle/bundle.ts';
import { inside } from '../bundle/files.ts';
import type { Summary } from '../contracts/artifacts.ts';
import { savedTestFile } from '../contracts/difference-words.ts';
import { gateTitle } from '../contracts/gate-titles.ts';
import { checkedBy } from '../contracts/kind-words.ts';
import type { GateResult } from '../contracts/proof.ts';
import type { Tokens } from '../contracts/worker.ts';
import { plural } from '../text/display.ts';

/** The result in a few words, never without what limits it. */
export function shortResult(
  { outcome, reach, kind, doubts, knownFailure, requirementMet }: Summary,
  { withKind = true } = {},
): string {
  const limits = [
    withKind && kind !== 'fix' && kind,
    checkedBy({ reach, kind }),
    (reach || doubts.length > 0) && plural(doubts.length, 'doubt'),
    knownFailure && `for the known failure "${knownFailure}", which the report only resembles`,
    outcome === 'passed' && requirementMet === false && 'but proven is required',
  ].filter(Boolean);
  return outcome + (limits.length > 0 ? ` (${limits.join(', ')})` : '');
}

const GATE_MARKS = { passed: '✓', refused: '✗', inconclusive: '?', 'not-checked': '-' };

export const gateText = ({ gate, status }: Pick<GateResult, 'gate' | 'status'>): string =>
  `${GATE_MARKS[status]} ${gateTitle(gate)}`;

export const tokenText = ({ total, cached }: Tokens): string =>
  `${total.toLocaleString('en-US')} tokens${cached > 0 ? ` (and ${cached.toLocaleString('en-US')} cached)` : ''}`;

/** What `--json` prints for a finished run. */
export function resultJson(bundle: Bundle, summary: Summary): object {
  const { runId, incident } = bundle.request;
  const { culprit, patch, candidate, differences = [], unrunLines = [], ...rest } = summary;
  return {
    runId,
    incidentId: incident.id,
    engine: bundle.dataOf('intake')?.engine ?? null,
    ...rest,
    // A search whose candidate was not accepted has an outcome, and no verdict beside it that says otherwise.
    verdict: summary.verdict === summary.outcome ? summary.verdict : null,
    differences: differences.map((each) => ({ ...each, savedAt: inside(bundle.dir, savedTestFile(each.test)) })),
    unrunLines,
    bundle: bundle.dir,
    culpritCommit: culprit?.id ?? null,
    patch: patch && inside(bundle.dir, patch),
    candidate: candidate && inside(bundle.dir, candidate),
  };
}
