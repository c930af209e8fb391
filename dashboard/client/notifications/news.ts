// Finds what has happened on the server since the last look.
import * as z from 'zod';
import { API_ROOT } from '../../../orchestrator/contracts/api.ts';
import type { RunPage, RunRow } from '../../../orchestrator/contracts/api.ts';
import type { Approval } from '../../../orchestrator/contracts/delivery.ts';

const PAGE_SIZE = 10;

/** It is kept in the browser, so it holds no text of a run. */
export const Seen = z.object({
  /** By the server's clock. A run that was filed later is new. */
  filedUntil: z.string(),
  unfinished: z.array(z.string()),
  approvals: z.array(z.string()),
});
export type Seen = z.infer<typeof Seen>;

export interface News {
  finished: RunRow[];
  waiting: Approval[];
}

/** The server gave no answer, or with a `status` an error. */
export class Unanswered extends Error {
  constructor(readonly status?: number) {
    super('The server did not answer.');
  }
}

/** A first look has no news: all that is there by then is old. */
export async function look(before: Seen | null): Promise<{ news: News; seen: Seen }> {
  const { body, date } = await ask<{ approvals: Approval[] }>('/approvals');
  const pending = body.approvals.filter(({ state }) => state === 'pending');
  const since = before?.filedUntil ?? new Date(date ?? Date.now()).toISOString();
  const filed = await filedAfter(since);
  // In the order in which a run passes through them, so that none slips between two reads.
  const active = [...(await runsOf('state=queued&limit=200')).runs, ...(await runsOf('state=running&limit=200')).runs];

  const unfinished = new Set(active.map(({ runId }) => runId));
  const finished: RunRow[] = [];
  for (const runId of new Set([...(before?.unfinished ?? []), ...filed.map((run) => run.runId)])) {
    const run = unfinished.has(runId) ? null : await readRun(runId);
    if (run?.state === 'finished') finished.push(run);
    if (run?.state === 'queued' || run?.state === 'running') unfinished.add(runId);
  }
  const waiting = pending.filter(({ id }) => !before?.approvals.includes(id));
  return {
    news: before ? { finished, waiting } : { finished: [], waiting: [] },
    seen: {
      filedUntil: filed.reduce((latest, { createdAt }) => (createdAt > latest ? createdAt : latest), since),
      unfinished: [...unfinished],
      approvals: pending.map(({ id }) => id),
    },
  };
}

async function filedAfter(time: string, cursor?: string): Promise<RunRow[]> {
  const { runs, nextCursor } = await runsOf(`limit=${PAGE_SIZE}${cursor ? `&cursor=${cursor}` : ''}`);
  const later = runs.filter(({ createdAt }) => createdAt > time);
  return nextCursor && later.at(-1) === runs.at(-1) ? [...later, ...(await filedAfter(time, nextCursor))] : later;
}

const runsOf = async (query: string): Promise<RunPage> => (await ask<RunPage>(`/runs?${query}`)).body;

/** Null for one that was deleted. */
async function readRun(runId: string): Promise<RunRow | null> {
  try {
    return (await ask<RunRow>(`/runs/${runId}`)).body;
  } catch (error) {
    if (error instanceof Unanswered && error.status === 404) return null;
    throw error;
  }
}

/** An answer that breaks off, as when the server stops or the machine sleeps, is none. */
async function ask<T>(path: string): Promise<{ body: T; date: string | null }> {
  const response = await fetch(API_ROOT + path).catch(() => null);
  const body = response?.ok ? ((await response.json().catch(() => null)) as T | null) : null;
  if (response && body) return { body, date: response.headers.get('date') };
  throw new Unanswered(response?.status);
}
