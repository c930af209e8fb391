import { hasCode, OperatorError } from '../contracts/errors.ts';

/** This process may write no more of a run. What it wrote is sound, and the run can be resumed. */
export class Halted extends OperatorError {}

export const isOutOfSpace = (error: unknown): boolean =>
  ['ENOSPC', 'EDQUOT', 'EFBIG'].some((code) => hasCode(error, code));

export const outOfSpace = (runId: string, cause: unknown): Halted =>
  new Halted(
    `REPLAYX_HOME has no space left for run ${runId}.`,
    `Free some. A server then goes on by itself; in a terminal, use \`replayx run --resume ${runId}\`.`,
    { cause },
  );
