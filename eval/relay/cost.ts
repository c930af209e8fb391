/** One request to the model. `asked` and `answered` count the run's events, and are not times. */
export interface Call {
  /** A second thread of the same name is `NAME~2`. */
  worker: string;
  turn: number;
  step: number;
  asked: number;
  /** Absent when the worker was cancelled first. */
  answered?: number;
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

/**
 * The roles that a role may have to wait for. Any other that answered first did so by an accident of the queue.
 * The workers of the other roles, such as reviewers, work one after another, once everyone before them has answered.
 */
const WAITS_FOR: Record<string, string[]> = {
  repro: [],
  'hidden-tests': [],
  diagnosis: ['repro'],
  fix: ['repro', 'diagnosis'],
};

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
  const isFirst = call.turn === 1 && call.step === 1;
  if (!isFirst || other.answered === undefined || other.answered > call.asked) return false;
  return WAITS_FOR[roleOf(call)]?.includes(roleOf(other)) ?? true;
}

const roleOf = ({ worker }: Call) => (/revision|~/.test(worker) ? 'another try' : worker.replace(/\..*/, ''));
