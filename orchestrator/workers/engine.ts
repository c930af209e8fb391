import type { PhaseData } from '../contracts/artifacts.ts';
import type { Criteria } from '../contracts/criteria.ts';
import type { LentSkill } from '../contracts/skill.ts';
import type { Candidate, Domain, Strategy, Theory } from '../contracts/theory.ts';
import type { EngineName } from '../contracts/worker.ts';
import type { Subject } from '../checks/subject.ts';

/** What was measured before any worker started. */
export type Measurements = Omit<PhaseData['diagnosis'], 'workers'>;

/** All that a worker is told. Hidden tests are no part of it. */
export interface Brief {
  subject: Subject;
  measured: Measurements;
  skill: LentSkill | null;
  /** A person's. A draft comes with the hidden tests, and stays with them. */
  criteria?: Criteria;
}

export interface FixBrief extends Brief {
  survivors: PhaseData['challenger']['survivors'];
  /** The files that those theories name. */
  files: string[];
  /** Why a patch would be refused; null when it would not. For a worker that can try again. */
  judge: (patch: Patch) => Promise<string | null>;
}

export interface Findings {
  theories: Omit<Theory, 'id' | 'domain' | 'engine'>[];
  /** What the worker looked at. "Nothing found" is an answer. */
  note: string;
}

/** `tree` is the subject's tree with the patch. */
export type Patch = Pick<Candidate, 'origin' | 'summary' | 'tree'>;
export type Proposal = Patch | { declined: string };

/** Workers propose. Whatever they answer is run and judged by the phases. */
export interface Engine {
  name: EngineName;
  diagnose: (domain: Domain, brief: Brief) => Promise<Findings>;
  fix: (strategy: Strategy, brief: FixBrief) => Promise<Proposal>;
}
