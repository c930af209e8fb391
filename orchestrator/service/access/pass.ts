import type { ServerResponse } from 'node:http';
import type { Caller } from '../../contracts/api.ts';
import type { Refusal } from '../refusal.ts';

// `replayx token revoke` is another process, and tells the server nothing. Unlike a watch, looking works on any volume.
const LOOK_MILLISECONDS = 100;

/** Who a request is from. It holds only as long as the token, session or link that the request came with. */
export interface Pass {
  caller: Caller;
  /** Null while it holds. */
  refusal: () => Refusal | null;
}

export function confirm(pass: Pass): void {
  const refusal = pass.refusal();
  if (refusal) throw refusal;
}

/** Aborts, with the refusal as its reason, if the pass stops holding while the response is open. */
export function watchPass(pass: Pass, response: ServerResponse): AbortSignal {
  const lapse = new AbortController();
  const timer = setInterval(() => {
    if (response.closed || response.req.socket.destroyed) return clearInterval(timer);
    try {
      confirm(pass);
    } catch (error) {
      clearInterval(timer);
      lapse.abort(error);
    }
  }, LOOK_MILLISECONDS);
  return lapse.signal;
}
