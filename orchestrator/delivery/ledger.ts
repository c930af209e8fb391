import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { makePrivateFolder, recordsFolder } from '../bundle/home.ts';
import { JsonLines } from '../bundle/json-lines.ts';
import { lockRun } from '../bundle/lock.ts';
import { Digest, GitId, RunId, Stop } from '../contracts/common.ts';
import { ApprovalId, ApprovalState, Proposal, PullState, ReviewComment } from '../contracts/delivery.ts';
import type { Approval } from '../contracts/delivery.ts';
import { sha256 } from '../contracts/digest.ts';
import { OperatorError } from '../contracts/errors.ts';
import { Unreachable } from './errors.ts';

const LOCK_WAIT_MILLISECONDS = 180_000;

const line = <T extends string, S extends z.ZodRawShape>(type: T, shape: S) =>
  z.strictObject({ type: z.literal(type), at: z.iso.datetime(), ...shape });

const Line = z.discriminatedUnion('type', [
  line('proposed', { by: z.string(), proposal: Proposal }),
  line('moved', { id: ApprovalId, by: z.string(), state: ApprovalState, stop: Stop.nullable() }),
  /** Written without the lock, which the action that it stops may hold. */
  line('stopping', { id: ApprovalId, by: z.string() }),
  line('step', {
    id: ApprovalId,
    name: z.string(),
    stage: z.enum(['intended', 'acknowledged', 'rejected', 'confirmed']),
    url: z.string().optional(),
  }),
  line('observed', { branch: z.string(), pull: PullState }),
  /** A pull request cannot be read, or with null can be again. */
  line('unread', { branch: z.string(), stop: Stop.nullable() }),
  line('reviewed', { branch: z.string(), comments: z.array(ReviewComment) }),
  /** A commit that a restack made. A signed one cannot be made twice, and the run above it is judged on it. */
  line('committed', { key: z.string(), commit: GitId }),
  /** Why a restack left the delivered `commit` behind, or with null that it no longer does. */
  line('left', { commit: GitId, stop: Stop.nullable() }),
  /** A failed CI run that a webhook named. `key` is then handled. */
  line('noticed', { key: z.string(), repo: z.string(), workflowRun: z.int() }),
  /** `key` names something that may start one run at most. */
  line('starting', { key: z.string(), runId: RunId }),
  line('handled', { key: z.string() }),
  /** A run for an issue. `thread` is `OWNER/NAME#NUMBER`. */
  line('joined', { thread: z.string(), runId: RunId, by: z.string() }),
  /** The status comment is found again by its mark. `shown` is the digest of the text that was read back. */
  line('commented', { thread: z.string(), mark: z.string(), shown: Digest.nullable() }),
]);
type Line = z.infer<typeof Line>;
export type LineOf<T extends Line['type']> = Extract<Line, { type: T }>;
type Unstamped<L> = L extends unknown ? Omit<L, 'at'> : never;

/** All that delivery asked, decided, did and saw. It is one append-only file, which any process of the home may add to. */
export class Ledger {
  /** When this process last read each branch's pull request. A read that shows no change is not worth a line. */
  readonly readAt = new Map<string, string>();
  readonly #file: string;
  readonly #reader: JsonLines<Line>;
  readonly #lines = new Map<Line['type'], Line[]>();
  readonly #approvals = new Map<string, Approval>();

  constructor(private readonly home: string) {
    this.#file = path.join(recordsFolder(home), 'delivery.jsonl');
    this.#reader = new JsonLines(this.#file, Line);
  }

  /** The line is on the disk when this returns. */
  append(fields: Unstamped<Line>): void {
    const text = JSON.stringify(Line.parse({ at: new Date().toISOString(), ...fields }));
    // The break in front ends a line that a kill left half written. Nothing was done on the strength of such a line.
    fs.appendFileSync(this.#file, `\n${text}\n`, { mode: 0o600, flush: true });
  }

  /** Oldest first. */
  lines<T extends Line['type']>(type: T): LineOf<T>[] {
    this.#catchUp();
    return (this.#lines.get(type) ?? []) as LineOf<T>[];
  }

  /** Oldest first. */
  approvals(): Approval[] {
    this.#catchUp();
    return [...this.#approvals.values()].map(asOfNow);
  }

  approval(id: string): Approval | undefined {
    this.#catchUp();
    const approval = this.#approvals.get(id);
    return approval && asOfNow(approval);
  }

  /** Runs `work` while no other holder, in any process, runs theirs. A killed holder's claim counts for nothing. */
  async exclusively<T>(work: () => T | Promise<T>): Promise<T> {
    const release = await this.#claim();
    try {
      return await work();
    } finally {
      release();
    }
  }

  async #claim(): Promise<() => void> {
    const name = path.join(makePrivateFolder(path.join(recordsFolder(this.home), 'locks')), 'delivery');
    for (const latest = performance.now() + LOCK_WAIT_MILLISECONDS; ; await sleep(20 + 60 * Math.random())) {
      try {
        return lockRun(name);
      } catch (error) {
        if (!(error instanceof OperatorError)) throw error;
        if (performance.now() > latest) throw new Unreachable('Another delivery is under way.', error.stop.next);
      }
    }
  }

  #catchUp(): void {
    for (const entry of this.#reader.readNew()) {
      if (!entry) continue;
      if (!this.#lines.get(entry.type)?.push(entry)) this.#lines.set(entry.type, [entry]);
      if (entry.type === 'proposed') this.#approvals.set(idOf(entry.proposal), pending(entry));
      else if (entry.type === 'moved' || entry.type === 'step' || entry.type === 'stopping') {
        const approval = this.#approvals.get(entry.id);
        if (approval) this.#approvals.set(entry.id, { ...approval, ...changeOf(approval, entry) });
      }
    }
  }
}

/** The id is never stored with the proposal. So a changed proposal has another id, which nobody approved. */
export const idOf = (proposal: Proposal): string => digestOf(proposal).slice(0, 16);

const digestOf = (proposal: Proposal): string => sha256(JSON.stringify(Proposal.parse(proposal)));

const asOfNow = (approval: Approval): Approval =>
  approval.state === 'pending' && Date.parse(approval.expiresAt) <= Date.now()
    ? { ...approval, state: 'expired' }
    : approval;

const pending = ({ proposal, by }: LineOf<'proposed'>): Approval => ({
  ...proposal,
  id: idOf(proposal),
  digest: digestOf(proposal),
  state: 'pending',
  proposedBy: by,
  approvedBy: null,
  approvedAt: null,
  stoppedBy: null,
  confirmed: [],
  unconfirmed: null,
  url: null,
  stop: null,
});

function changeOf(approval: Approval, entry: LineOf<'moved' | 'step' | 'stopping'>): Partial<Approval> {
  if (entry.type === 'stopping') return { stoppedBy: approval.stoppedBy ?? entry.by };
  if (entry.type === 'step') {
    const { name, stage, url = approval.url } = entry;
    if (stage !== 'confirmed') return { unconfirmed: stage === 'rejected' ? null : name };
    // Whatever held it up before this step is over.
    return { confirmed: [...approval.confirmed, name], unconfirmed: null, url, stop: null };
  }
  const { state, stop, by, at } = entry;
  return { state, stop, ...(state === 'approved' && !approval.approvedBy && { approvedBy: by, approvedAt: at }) };
}
