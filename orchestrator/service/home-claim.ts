import path from 'node:path';
import { recordsFolder } from '../bundle/home.ts';
import { isLocked, lockRun } from '../bundle/lock.ts';
import { OperatorError } from '../contracts/errors.ts';

const CLAIM = 'server';

/** Two servers on one home would each take the other's queue for their own. */
export function claimHome(home: string): () => void {
  const folder = recordsFolder(home);
  try {
    return lockRun(path.join(folder, CLAIM));
  } catch (error) {
    if (!(error instanceof OperatorError)) throw error;
    throw new OperatorError(
      `REPLAYX_HOME: another server is using ${home}.`,
      `Stop it, or give this one a home of its own. If there is none, delete ${folder}/.server.lock.*.`,
      { cause: error },
    );
  }
}

export const isHomeClaimed = (home: string): boolean => isLocked(path.join(recordsFolder(home), CLAIM));
