// Release 0.1.0 stored how far the repro got as the outcome of a submitted patch that was not proven.
// Sealed runs never change, so their summary and their last event get the verdict as they are read.
import path from 'node:path';
import { artifactFile, artifactSchema } from '../contracts/artifacts.ts';
import type { Artifact } from '../contracts/artifacts.ts';
import type { Outcome, Phase } from '../contracts/common.ts';
import { OperatorError } from '../contracts/errors.ts';
import type { RunEvent } from '../contracts/events.ts';
import { Request } from '../contracts/request.ts';
import { readStored, REQUEST_FILE } from './files.ts';

const REPRO_OUTCOMES = new Set<Outcome>(['reproduced', 'not_reproduced', 'needs_repro']);

/** The artifact that is stored in `file`, as today's release would have written it. */
export function readArtifactFile<P extends Phase>(file: string, phase: P): Artifact<P> {
  const artifact = readStored(file, artifactSchema(phase)) as Artifact;
  if (artifact.status === 'done' && 'summary' in artifact.data && artifact.data.summary.outcome !== 'proven') {
    const { summary } = artifact.data;
    if (readStored(path.join(path.dirname(file), REQUEST_FILE), Request).submission) {
      summary.verdict ??= 'inconclusive';
      if (REPRO_OUTCOMES.has(summary.outcome) && summary.verdict !== 'proven') summary.outcome = summary.verdict;
    }
  }
  return artifact as Artifact<P>;
}

export function upgradeEvent(dir: string, event: RunEvent): RunEvent {
  if (event.type !== 'run.finished' || !REPRO_OUTCOMES.has(event.outcome)) return event;
  try {
    const postmortem = readArtifactFile(path.join(dir, artifactFile('postmortem')), 'postmortem');
    return postmortem.status === 'done' ? { ...event, outcome: postmortem.data.summary.outcome } : event;
  } catch (error) {
    // The events of a damaged run are shown as they are stored.
    if (error instanceof OperatorError) return event;
    throw error;
  }
}
