/** One write, and the read that shows whether it has happened. */
export interface Step {
  name: string;
  /** Whether it has happened, and the address of what it made. */
  look: () => Promise<boolean | { url: string }>;
  /** The reads that come before `act`. They may be slow, so a stop is heeded after them. */
  prepare?: () => Promise<unknown>;
  /** Left out for a step that only waits for something. */
  act?: (approvedBy: string) => Promise<void>;
  /** What such a step says meanwhile. */
  waiting?: string;
  /** It follows the step that cannot be undone, so `check` no longer applies. */
  afterwards?: true;
}

/** How an action is carried out. */
export interface Effect {
  /** Throws `Changed` when the action would no longer do what it says. */
  check: () => Promise<void>;
  steps: Step[];
  /** Takes back what the forge would go on with by itself, when the action ends early. */
  withdrawal?: Step;
}
