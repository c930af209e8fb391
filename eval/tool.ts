import type { Bug } from './build.ts';

export interface Place {
  file: string;
  line: number;
}

/** The strength of each kind of evidence for a line. */
export type Strengths = Record<string, number>;

export interface Diagnosis {
  outcome: string;
  suspects: (Place & { strengths?: Strengths })[];
  culprit: string | null;
  /** The file of the patch that the tool calls proven. */
  patch: string | null;
  /** Regression tests in the patch, which do not count towards its size. */
  tests?: string[];
  tokens: number;
}

/** What is being scored. `home` is a new, empty folder, so that no run learns from another. */
export interface Tool {
  name: string;
  repair(bug: Bug, home: string): Promise<Diagnosis>;
  prove(bug: Bug, patch: string, home: string): Promise<{ verdict: string | null; tokens: number }>;
}
