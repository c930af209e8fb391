/** One request to the model. `asked` and `answered` count the run's events, and are not times. */
export interface Call {
  /** A second thread of the same name is `NAME~2`. */
  worker: string;
  turn: number;
  step: number;
  asked: number;
  /** Absent when the worker was cancelled first. */
  answered?: number;
  /** Whether the answer ended the turn. */
  final?: boolean;
  prompt: number;
  cached: number;
  output: number;
}

export interface Cost {
  calls: number;
  inSequence: number;
  promptTokens: number;
  uncachedTokens: number;
  outputTokens: number;
  /** The calls and uncached tokens of each worker. */
  workers: Record<string, { calls: number; uncachedTokens: number }>;
}

/** The roles whose answers a role's turn needs. That any other happened to answer first is an accident of the queue. */
const WAITS_FOR: Record<string, string[]> = {
  repro: [],
  'hidden-tests': ['repro'],
  diagnosis: ['repro'],
  challenger: ['repro', 'diagnosis'],
  fix: ['repro', 'diagnosis', 'challenger', 'review'],
  review: ['repro', 'diagnosis', 'challenger', 'fix'],
};
/** These take turns on one patch, beside those of other strategies. */
const BY_STRATEGY = ['fix', 'review'];

export function costOf(calls: Call[]): Cost {
  const sum = (some: Call[], figure: (call: Call) => number) => some.reduce((total, call) => total + figure(call), 0);
  const uncached = (some: Call[]) => sum(some, ({ prompt, cached }) => prompt - cached);
  const workers = [...new Set(calls.map(({ worker }) => worker))].sort().map((name) => {
    const own = calls.filter(({ worker }) => worker === name);
    return [name, { calls: own.length, uncachedTokens: uncached(own) }] as const;
  });
  return {
    calls: calls.length,
    inSequence: longestChain(calls),
    promptTokens: sum(calls, ({ prompt }) => prompt),
    uncachedTokens: uncached(calls),
    outputTokens: sum(calls, ({ output }) => output),
    workers: Object.fromEntries(workers),
  };
}

function longestChain(calls: Call[]): number {
  const lengths = new Map<Call, number>();
  const lengthTo = (call: Call): number => {
    const length = lengths.get(call) ?? 1 + Math.max(0, ...calls.filter((other) => needs(call, other)).map(lengthTo));
    lengths.set(call, length);
    return length;
  };
  return Math.max(0, ...calls.filter(({ answered }) => answered !== undefined).map(lengthTo));
}

function needs(call: Call, other: Call): boolean {
  if (call.worker === other.worker) return other.asked < call.asked;
  if (call.step > 1 || !other.final) return false;
  const [role, otherRole] = [roleOf(call), roleOf(other)];
  // A patch goes back to its author once it is judged. Counting the hidden tests always keeps the queue out of it.
  if (role === 'fix' && call.turn > 1 && other.worker === 'hidden-tests') return true;
  if (other.answered === undefined || other.answered > call.asked) return false;
  if (other.worker.split('~')[0] === call.worker.split('~')[0]) return true;
  const awaited = WAITS_FOR[role];
  if (!awaited || !WAITS_FOR[otherRole])
    throw new Error(`Add ${awaited ? otherRole : role} to WAITS_FOR in ${import.meta.filename}.`);
  const arePaired = BY_STRATEGY.includes(role) && BY_STRATEGY.includes(otherRole);
  return awaited.includes(otherRole) && (!arePaired || strategyOf(call) === strategyOf(other));
}

const roleOf = ({ worker }: Call) => worker.replace(/[.~].*/, '');
const strategyOf = ({ worker }: Call) => /minimal|safe|durable/.exec(worker)?.[0];
