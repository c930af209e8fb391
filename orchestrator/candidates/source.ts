import type { PhaseData } from '../contracts/artifacts.ts';
import type { Stop } from '../contracts/common.ts';
import type { MeasuredRepro } from '../repro/measure.ts';
import type { CandidateWithDiff } from '../run/candidate.ts';
import type { PhaseSteps, Run } from '../run/run.ts';

/** Where a run's candidate patches come from. The phases ask this, and never what kind of run they are in. */
export interface CandidateSource {
  /** In place of the phases that it has no use for. */
  skips: Partial<PhaseSteps>;
  /** The patched tree, when it is known before anything runs. */
  givenTree: (run: Run) => Promise<string | null>;
  findRepro: (run: Run) => Promise<FoundRepro>;
  propose: (run: Run) => Promise<Proposed | { skipped: Stop }>;
}

export interface FoundRepro extends Pick<PhaseData['repro'], 'regressionTest' | 'kind' | 'stop'> {
  /** Null when there was no command to try. */
  measured: MeasuredRepro | null;
}

interface Proposed extends Pick<PhaseData['fix'], 'declined'> {
  /** Best first. */
  candidates: CandidateWithDiff[];
  text: string;
}
