import type { Bug } from './build.ts';
import type { Cost } from './relay/cost.ts';

export interface Place {
  file: string;
  line: number;
}

/** The strength of each kind of evidence for a line. */
export type Strengths = Record<string, number>;

interface Diagnosis {
  outcome: string;
  suspects: (Place & { strengths?: Strengths })[];
  culprit: string | null;
  /** The file of the patch that the tool accepts. */
  patch: string | null;
  /** Regression tests in the patch, which do not count towards its size. */
  tests?: string[];
  tokens: number;
  cost?: Cost;
}

interface Judgement {
  verdict: string | null;
  accepted: boolean;
  reason?: string;
  tokens: number;
  cost?: Cost;
}

/** What is being scored. `scratch` is a new folder for each bug, so that no bug learns from another. */
export interface Tool {
  name: string;
  repair(bug: Bug, scratch: string): Promise<Diagnosis>;
  prove(bug: Bug, patch: string, scratch: string): Promise<Judgement>;
}
