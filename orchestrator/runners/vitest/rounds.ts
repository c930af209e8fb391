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
  config?: Config;
  projects?: { config?: Config }[];
  runFiles?: (...values: unknown[]) => Promise<unknown>;
}

/** Nothing that a test meets is made once for all runs. */
const startsAfresh = ({ poolOptions: { forks } = {}, ...config }: Config = {}): boolean =>
  config.pool === 'forks' &&
  config.isolate !== false &&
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
    const mayRepeat = [vitest, ...(vitest.projects ?? [])].every(({ config }) => startsAfresh(config));
    for (;;) {
      const result = await runFiles.apply(vitest, values);
      if (!mayRepeat || !next(Number(process.exitCode ?? 0))) return result;
      process.exitCode = undefined;
      onRound();
    }
  };
}
