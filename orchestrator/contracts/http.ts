// What the server and its client agree on besides the schemas. It imports nothing, so the client stays light.
export const API_ROOT = '/api/replayx';

export const ERROR_STATUS = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  too_large: 413,
  not_json: 415,
  queue_full: 429,
  internal: 500,
  paused: 503,
  unavailable: 503,
} as const;
export type ErrorCode = keyof typeof ERROR_STATUS;

/** An event stream is never silent for longer. Proxies close a connection after a minute, and a command may take more. */
export const HEARTBEAT_MILLISECONDS = 15_000;
