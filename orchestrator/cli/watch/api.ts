import type * as z from 'zod';
import { API_ROOT, ApiError, EventList, RunDetail, RunPage } from '../../contracts/api.ts';
import type { RunRow } from '../../contracts/api.ts';
import { Approval, ApprovalList } from '../../contracts/delivery.ts';
import { messageOf, OperatorError } from '../../contracts/errors.ts';
import type { RunEvent } from '../../contracts/events.ts';

const MOST_ROWS = 50;
const TOKEN_STEP = 'Set REPLAYX_TOKEN: `replayx token create NAME` makes one.';
// Approving answers once the action is done.
const [READ_MILLISECONDS, CHANGE_MILLISECONDS] = [30_000, 300_000];

export interface Overview {
  /** Running, then queued in their order, then the newest of the rest. */
  runs: RunRow[];
  running: number;
  queued: number;
  approvals: Approval[];
}

/** The server does not know the token, or no longer does. */
export class SignedOut extends OperatorError {}

/** The routes of a server that `replayx watch` uses. */
export class Api {
  constructor(
    readonly url: string,
    private readonly token: string | undefined,
  ) {}

  async overview(): Promise<Overview> {
    const list = (query: string) => this.#call(`/runs?${query}`, RunPage);
    const [running, queued, newest, { approvals }] = await Promise.all([
      list('state=running'),
      list('state=queued&limit=200'),
      list(`limit=${MOST_ROWS}`),
      this.#call('/approvals', ApprovalList),
    ]);
    const rows = [...running.runs.toReversed(), ...queued.runs.toReversed(), ...newest.runs];
    const runs = [...new Map(rows.map((row) => [row.runId, row])).values()];
    return { runs, running: running.total, queued: queued.total, approvals };
  }

  run(runId: string): Promise<RunDetail> {
    return this.#call(`/runs/${encodeURIComponent(runId)}`, RunDetail);
  }

  async events(runId: string): Promise<RunEvent[]> {
    return (await this.#call(`/runs/${runId}/event-log`, EventList)).events;
  }

  cancel(runId: string): Promise<RunDetail> {
    return this.#call(`/runs/${runId}/cancel`, RunDetail, 'POST');
  }

  decide(id: string, decision: 'approve' | 'decline'): Promise<Approval> {
    return this.#call(`/approvals/${id}/${decision}`, Approval, 'POST');
  }

  async #call<T>(route: string, schema: z.ZodType<T>, method = 'GET'): Promise<T> {
    const headers = new Headers(this.token ? { authorization: `Bearer ${this.token}` } : {});
    const signal = AbortSignal.timeout(method === 'GET' ? READ_MILLISECONDS : CHANGE_MILLISECONDS);
    const body: unknown = await fetch(this.url + API_ROOT + route, { method, headers, signal, redirect: 'error' })
      .then((response) => response.json())
      .catch((error: Error) => this.#refuse(messageOf(error.cause ?? error) || 'it cannot be reached'));
    const { error } = ApiError.safeParse(body).data ?? {};
    if (!error) return schema.safeParse(body).data ?? this.#refuse('its answer is of another version or program');
    if (error.code === 'unauthenticated') throw new SignedOut(error.cause, TOKEN_STEP);
    throw new OperatorError(error.cause, error.code === 'forbidden' ? TOKEN_STEP : error.next);
  }

  #refuse(problem: string): never {
    throw new OperatorError(
      `No ReplayX server answers at ${this.url} (${problem}).`,
      'Start one with `replayx serve`, or name it with --url.',
    );
  }
}
