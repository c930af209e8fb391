// What ReplayX and a plugin's process say to each other.
import type { AfterCommand, BeforeCommand, Patch } from './index.ts';

/** What decides where a plugin's modules may come from. */
export interface Origins {
  /** The checkout, whose files may be a patch's, and the project's folder in it. */
  root: string;
  dir: string;
  /** The files of the operator's commit. Null when no plugin lies in the repository. */
  copy: string | null;
  /** Why nothing that is installed in the checkout may be loaded. */
  whyNoPackages: string | null;
  /** What the patch has changed in the checkout's manifests and lockfiles. */
  changedLines: string;
}

/** What ReplayX asks of a plugin. */
export interface Calls {
  load: { specifier: string; origins: Origins };
  prepare: { name: string; command: BeforeCommand };
  read: { name: string; command: AfterCommand };
  check: { name: string; patch: Omit<Patch, 'read' | 'run'> };
  reports: { name: string; payload: unknown };
}

export type Call = { [M in keyof Calls]: { type: 'call'; id: number; method: M; input: Calls[M] } }[keyof Calls];

/** What a gate asks of ReplayX during the call `during`. */
export interface Question {
  type: 'question';
  id: number;
  during: number;
  input: unknown;
}

export type Reply = { type: 'reply'; id: number } & ({ value: unknown } | { error: string });
