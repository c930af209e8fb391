// Vitest takes far longer to start than to run a file. Where each run of a file gets a new process, one start serves every round.
import { claimRounds } from '../shared/rounds.ts';

interface Config {
  pool?: string;
  isolate?: boolean;
  poolOptions?: { forks?: { isolate?: boolean; singleFork?: boolean } };
  poolMatchGlobs?: unknown[];
  globalSetup?: unknown;
  sequence?: { shuffle?: unknown };
  coverage?: { enabled?: boolean };
  browser?: { enabled?: boolean };
}
export interface Repeatable {
  version?: string;
  config?: Config;
  projects?: { config?: Config }[];
  runFiles?: (...values: unknown[]) => Promise<unknown>;
}

/** From this version on, a process that files share ends with their run. */
const ENDS_SHARED_PROCESSES = 4;

/** Nothing that a test meets is made once for all runs. */
const startsAfresh = (major: number, { poolOptions: { forks } = {}, ...config }: Config = {}): boolean =>
  config.pool === 'forks' &&
  (config.isolate !== false || major >= ENDS_SHARED_PROCESSES) &&
  forks?.isolate !== false &&
  !forks?.singleFork &&
  [config.globalSetup ?? [], config.poolMatchGlobs ?? []].flat().length === 0 &&
  !config.sequence?.shuffle &&
  !config.coverage?.enabled &&
  !config.browser?.enabled;

/** `onRound` is called before each round but the first. */
export function repeatRuns(vitest: Repeatable, onRound: () => void): void {
  const [next, { runFiles }] = [claimRounds(), vitest];
  if (!next || !runFiles) return;
  vitest.runFiles = async (...values) => {
    const major = Number.parseInt(vitest.version ?? '0', 10);
    const mayRepeat = [vitest, ...(vitest.projects ?? [])].every(({ config }) => startsAfresh(major, config));
    for (;;) {
      const result = await runFiles.apply(vitest, values);
      if (!mayRepeat || !next(Number(process.exitCode ?? 0))) return result;
      process.exitCode = undefined;
      onRound();
    }
  };
}
