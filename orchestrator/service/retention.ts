import fs from 'node:fs';
import path from 'node:path';
import { setImmediate as yieldToRequests } from 'node:timers/promises';
import { chatFolder } from '../bundle/chat.ts';
import { listEntries } from '../bundle/files.ts';
import { messageOf } from '../contracts/errors.ts';
import { runsOf } from '../contracts/delivery.ts';
import { openApprovals } from '../delivery/approvals.ts';
import { lastSeen, pushes } from '../delivery/delivered.ts';
import type { Ledger } from '../delivery/ledger.ts';
import type { AuditTrail } from './audit.ts';
import type { Log } from './log.ts';
import type { RunIndex } from './runs/run-index.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

/** With neither, nothing is ever deleted. */
export interface Keep {
  days?: number;
  gigabytes?: number;
}

interface Parts {
  home: string;
  keep?: Keep;
  index: RunIndex;
  ledger: Ledger;
  audit: AuditTrail;
  log: Log;
}

/** Deletes finished runs, oldest first, at the start and then hourly. */
export class Retention {
  readonly #closing = new AbortController();
  #timer: NodeJS.Timeout | undefined;
  #sweeping = Promise.resolve();

  constructor(private readonly parts: Parts) {}

  start(): void {
    const { keep = {}, log } = this.parts;
    if (keep.days === undefined && keep.gigabytes === undefined) return;
    const again = (): void => {
      this.#sweeping = this.#sweeping
        .then(() => this.sweep())
        .catch((error: unknown) => log(`Old runs could not be deleted: ${messageOf(error)}`));
    };
    this.#timer = setInterval(again, HOUR);
    again();
  }

  close(): Promise<void> {
    this.#closing.abort();
    clearInterval(this.#timer);
    return this.#sweeping;
  }

  async sweep(now = Date.now()): Promise<void> {
    const { index, keep: { days = Infinity, gigabytes = Infinity } = {} } = this.parts;
    const oldestFirst = index.all().toReversed();
    const sizes = new Map<string, number>();
    for (const { row } of gigabytes < Infinity ? oldestFirst : []) {
      await yieldToRequests();
      if (this.#closing.signal.aborted) return;
      sizes.set(row.runId, this.#foldersOf(row.runId).map(bytesIn).reduce(sum, 0));
    }
    let excess = [...sizes.values()].reduce(sum, 0) - gigabytes * 2 ** 30;
    for (const { row, folder } of oldestFirst) {
      if (this.#closing.signal.aborted) return;
      const age = (now - Date.parse(row.createdAt)) / DAY;
      // A flood of reports must not delete today's results before anyone has read them.
      const reason = age > days ? 'age' : excess > 0 && age > 1 ? 'size' : null;
      if (reason && folder === 'finished' && (await this.#delete(row.runId, reason)))
        excess -= sizes.get(row.runId) ?? 0;
    }
  }

  async #delete(runId: string, reason: string): Promise<boolean> {
    const { index, ledger, audit, log } = this.parts;
    // An approval is asked for under the same lock, so none can come between the look and the move.
    const bin = await ledger.exclusively(() => {
      if (this.#isNeeded(runId) || !index.get(runId)) return null;
      // A run leaves whole. What a kill leaves in this folder, the next start removes.
      const gone = path.join(path.dirname(index.dirOf(runId)), `.gone-${process.pid}-${runId}`);
      const [run, ...chat] = this.#foldersOf(runId);
      if (run) fs.renameSync(run, gone);
      for (const folder of chat) fs.renameSync(folder, path.join(gone, path.basename(folder)));
      return gone;
    });
    if (!bin) return false;
    await fs.promises.rm(bin, { recursive: true, force: true });
    audit.record('retention', 'run.delete', { runId, detail: reason });
    log(`Run ${runId} was deleted for its ${reason}.`, { event: 'run.deleted', runId, reason });
    return true;
  }

  #isNeeded(runId: string): boolean {
    const { index, ledger } = this.parts;
    const isOpen = (branch: string) => (lastSeen(ledger, branch)?.state ?? 'open') === 'open';
    return (
      openApprovals(ledger).some((approval) => runsOf(approval).includes(runId)) ||
      pushes(ledger).some((push) => push.runId === runId && push.state === 'done' && isOpen(push.action.branch)) ||
      index.all().some(({ row, folder }) => folder === 'unsealed' && row.parent?.runId === runId)
    );
  }

  #foldersOf(runId: string): string[] {
    const { index, home } = this.parts;
    return [index.dirOf(runId), chatFolder(home, runId)].filter((folder) => fs.existsSync(folder));
  }
}

const sum = (a: number, b: number): number => a + b;

const bytesIn = (folder: string): number =>
  listEntries(folder)
    .map(({ name }) => (fs.lstatSync(path.join(folder, name), { throwIfNoEntry: false })?.blocks ?? 0) * 512)
    .reduce(sum, 0);
