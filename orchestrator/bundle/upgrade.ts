// Sealed runs never change, so what release 0.1.0 stored gets today's words as it is read. That release called every
// patch that held proven, and gave how far the repro got as the outcome of a submitted patch that did not hold.
import path from 'node:path';
import { artifactFile, artifactSchema } from '../contracts/artifacts.ts';
import type { Artifact, PhaseData, Summary } from '../contracts/artifacts.ts';
import { isAccepted } from '../contracts/common.ts';
import type { Outcome, Phase } from '../contracts/common.ts';
import { OperatorError } from '../contracts/errors.ts';
import type { RunEvent } from '../contracts/events.ts';
import { isOwnTest } from '../contracts/evidence.ts';
import { notReachedReason } from '../contracts/gate-titles.ts';
import { verdictAt } from '../contracts/proof.ts';
import type { GateResult, Proof, Reach } from '../contracts/proof.ts';
import { Request } from '../contracts/request.ts';
import { readStored, REQUEST_FILE } from './files.ts';

const REPRO_OUTCOMES = new Set<Outcome>(['reproduced', 'not_reproduced', 'needs_repro']);
const TO_PROVE = 'To prove it, judge it again with tests that its author never saw: `replayx prove --hidden DIR`.';

/** The artifact that is stored in `file`, as today's release would have written it. */
export function readArtifactFile<P extends Phase>(file: string, phase: P): Artifact<P> {
  const artifact = readStored(file, artifactSchema(phase)) as Artifact;
  if (artifact.status === 'done') {
    const [dir, { data }] = [path.dirname(file), artifact];
    if ('proofs' in data) for (const proof of data.proofs) upgradeProof(dir, proof);
    if ('summary' in data) upgradeSummary(dir, data.summary);
  }
  return artifact as Artifact<P>;
}

export function upgradeEvent(dir: string, event: RunEvent): RunEvent {
  if (event.type === 'gate.finished') return { ...event, text: withGateTitle(event.text) };
  if (event.type !== 'run.finished' || !(event.outcome === 'proven' || REPRO_OUTCOMES.has(event.outcome))) return event;
  try {
    const postmortem = readArtifactFile(path.join(dir, artifactFile('postmortem')), 'postmortem');
    return postmortem.status === 'done' ? { ...event, outcome: postmortem.data.summary.outcome } : event;
  } catch (error) {
    // The events of a damaged run are shown as they are stored.
    if (error instanceof OperatorError) return event;
    throw error;
  }
}

/** That release named the gate by its id. */
const withGateTitle = (reason: string): string =>
  reason.replace(/^Not reached: the patch stopped at ([a-z-]+)\.$/, (_, gate: string) => notReachedReason(gate));

function upgradeProof(dir: string, proof: Proof): void {
  Object.assign(proof, regraded(dir, proof));
  for (const gate of proof.gates) gate.reason = withGateTitle(gate.reason);
}

function upgradeSummary(dir: string, summary: Summary): void {
  if (summary.outcome === 'proven') {
    const review = storedData(dir, 'review');
    const winner = review?.proofs.find(({ tree }) => tree === review.winner);
    // A summary that disagrees with its proof is left as it is, for `verify` to find.
    const result = winner?.verdict === summary.verdict && winner.reach === summary.reach && regraded(dir, winner);
    if (result) Object.assign(summary, result, { outcome: result.verdict });
  } else if (!isAccepted(summary.outcome) && readStored(path.join(dir, REQUEST_FILE), Request).submission) {
    summary.verdict ??= 'inconclusive';
    if (REPRO_OUTCOMES.has(summary.outcome) && !isAccepted(summary.verdict)) summary.outcome = summary.verdict;
  }
}

/** What a proof of that release, which lists no required gates, is called today. Null when nothing changes. */
function regraded(dir: string, proof: Proof): Pick<Proof, 'verdict' | 'reach' | 'toProve'> | null {
  if (proof.required || proof.verdict !== 'proven' || proof.reach === null || proof.reach === 'telemetry') return null;
  const reach = reachToday(dir, proof, proof.reach);
  const verdict = verdictAt(reach);
  return { verdict, reach, ...(verdict === 'passed' && { toProve: TO_PROVE }) };
}

/** In that release, a hidden or a reviewer's test that failed was only a doubt. */
export const doubtsByTest = (gates: GateResult[]): boolean =>
  gates.some(({ gate, doubts }) => /^(held-back|counter-tests)$/.test(gate) && doubts.length > 0);

function reachToday(dir: string, { gates }: Proof, stored: Reach): Reach {
  if (stored === 'independent' && !doubtsByTest(gates)) return stored;
  if (gates.some(({ gate, status }) => gate === 'stabilisation' && status === 'passed')) return 'telemetry';
  if (stored !== 'independent') return stored;
  const repro = storedData(dir, 'repro')?.repro;
  return repro && isOwnTest(repro.source) ? 'own-test' : 'checks';
}

function storedData<P extends Phase>(dir: string, phase: P): PhaseData[P] | null {
  const artifact = readStored(path.join(dir, artifactFile(phase)), artifactSchema(phase)) as Artifact<P>;
  return artifact.status === 'done' ? artifact.data : null;
}
