import { createClient, ReplayXError } from '../../client/index.ts';
import type { CallOptions, Client } from '../../client/index.ts';
import { OperatorError } from '../../contracts/errors.ts';

const TOKEN_STEP = 'Set REPLAYX_TOKEN: `replayx token create NAME` makes one.';
const URL_STEP = 'Start one with `replayx serve`, or name it with --url.';
/** Where the terminal has a better next step than the client. */
const STEPS: Partial<Record<ReplayXError['code'], string>> = {
  unauthenticated: TOKEN_STEP,
  forbidden: TOKEN_STEP,
  unreachable: URL_STEP,
  bad_answer: URL_STEP,
};
// Approving answers once the action is done.
const SECONDS = { read: 30, change: 300 };

/** The server that `replayx watch` shows. */
export class Server {
  readonly #client: Client;

  constructor(
    readonly url: string,
    token: string | undefined,
  ) {
    this.#client = createClient({ url, token });
  }

  /** Calls the client with a deadline. */
  async ask<T>(kind: keyof typeof SECONDS, call: (client: Client, options: CallOptions) => Promise<T>): Promise<T> {
    const signal = AbortSignal.timeout(SECONDS[kind] * 1000);
    try {
      return await call(this.#client, { signal });
    } catch (error) {
      if (error instanceof ReplayXError)
        throw new ReplayXError(error.code, error.cause, STEPS[error.code] ?? error.next);
      if (error !== signal.reason) throw error;
      throw new OperatorError(`No ReplayX server answers at ${this.url} within ${SECONDS[kind]} seconds.`, URL_STEP);
    }
  }
}
