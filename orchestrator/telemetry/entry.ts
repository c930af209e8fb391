import type { SafeRequest } from '../contracts/telemetry.ts';

/** The process that sent something, from its resource attributes. */
export interface Origin {
  service: string;
  version: string;
  /** The commit, where the resource names one. */
  revision: string;
  instance: string;
}

export interface Thrown {
  /** The same for one bug on any machine and at any line number. */
  fingerprint: string;
  /** Its class, and the first line of its message. */
  headline: string;
  /** As a runtime prints it: class, message and stack. */
  text: string;
}

export interface Code {
  file: string;
  function: string;
}

/** A request that the service handled. */
export interface Served {
  route: string;
  status: number | null;
  failed: boolean;
  milliseconds: number;
  /** Null unless it is safe to send again. */
  again: SafeRequest | null;
}

export type Reading =
  | { kind: 'span'; traceId: string; served: Served | null; code: Code | null; thrown: Thrown | null }
  | { kind: 'log'; traceId: string; text: string; thrown: Thrown | null }
  | { kind: 'memory'; metric: string; bytes: number };

/** What ReplayX takes from one span, error log or memory metric. `at` is in milliseconds since 1970. */
export type Entry = Reading & { origin: Origin; at: number };
