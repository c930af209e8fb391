import { OperatorError } from '../contracts/errors.ts';
import type { ErrorCode } from '../contracts/http.ts';

/** The server's codes, and the client's own two: no answer came, or one came that is not ReplayX's. */
export type ReplayXErrorCode = ErrorCode | 'unreachable' | 'bad_answer';

/** Why a call failed. Its message is the cause and then the next step. */
export class ReplayXError extends OperatorError {
  override name = 'ReplayXError';

  constructor(
    readonly code: ReplayXErrorCode,
    override readonly cause: string,
    readonly next: string,
    /** The HTTP status. Null when there was no answer. */
    readonly status: number | null = null,
  ) {
    super(cause, next);
  }
}
