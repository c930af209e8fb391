import type { Failure } from '../contracts/evidence.ts';
import type { Domain, Edit, Strategy } from '../contracts/theory.ts';
import type { Codebase } from '../languages/javascript/syntax/codebase.ts';
import type { Node, Source } from '../languages/javascript/syntax/source.ts';
import { codeSpan } from '../text/code-span.ts';

/** One way to edit code at one place. */
export interface Mutation {
  claim: string;
  change: string;
  /** What in the code speaks for this edit, apart from any check that it passes. */
  rationale?: string;
  /** Required beside a rationale, which says why the edit is wanted and nothing of what else it does. */
  risk?: Risk;
  edits: Edit[];
  /** Other places that the claim rests on. */
  alsoCites?: Node[];
}

/** The whole project around an edit, and what its checks execute on the base. */
export interface Surroundings {
  codebase: Codebase;
  isInRepro: (node: Node) => boolean;
  /** By the repro or by a passing test. */
  isRun: (node: Node) => boolean;
}

/** What else an edit may do that no check would show, if anything. */
export type Risk = (around: Surroundings) => string | undefined;

/** A row of a table of mutators: a kind of edit, and where it applies. */
export interface Mutator {
  name: string;
  /** Its edits show that a line matters, and are no fix unless they have a rationale. */
  isEvidenceOnly?: true;
  /** Left out when the edit belongs to no domain, and the words around it decide. */
  domain?: Domain;
  /** The strategy that this kind of fix serves besides `minimal`. */
  strategy?: Strategy;
  /** Whether this failure can have such a cause at all. */
  fits?: (failure: Failure) => boolean;
  at: (node: Node, source: Source, codebase: Codebase) => Mutation[];
}

/** Code as it is quoted in a sentence. */
export const code = (source: Source, node: Node): string => codeSpan(source.of(node).replaceAll(/\s+/g, ' '), 60);
