import fs from 'node:fs';
import path from 'node:path';
import { recordsFolder } from '../bundle/home.ts';
import { JsonLines } from '../bundle/json-lines.ts';
import { AuditEntry } from '../contracts/api.ts';
import type { AuditList, AuditQuery, Ops } from '../contracts/api.ts';
import type { Filing } from '../contracts/request.ts';

/** Who did what. Archive marks, cancellations and pauses have no other record, so they cannot disagree with it. */
export class AuditTrail {
  readonly file: string;
  readonly archived = new Set<string | null>();
  readonly cancelled = new Set<string | null>();
  unreadableLines = 0;
  /** How often intake has been paused, which tells one pause from the next. */
  pauses = 0;
  /** Project names, and null for all projects. */
  readonly #paused = new Set<string | null>();
  readonly #entries: AuditEntry[] = [];
  readonly #lines: JsonLines<AuditEntry>;

  constructor(home: string) {
    this.file = path.join(recordsFolder(home), 'audit.jsonl');
    this.#lines = new JsonLines(this.file, AuditEntry);
    this.#catchUp();
    if (this.#lines.torn) fs.appendFileSync(this.file, '\n');
  }

  record(actor: string, action: AuditEntry['action'], about: { runId?: string; detail?: string } = {}): void {
    const { runId = null, detail = null } = about;
    const entry: AuditEntry = { at: new Date().toISOString(), actor, action, runId, detail };
    this.#catchUp();
    // The break in front ends a line that a full disk left half written.
    const start = this.#lines.torn ? '\n' : '';
    fs.appendFileSync(this.file, `${start}${JSON.stringify(entry)}\n`, { mode: 0o600, flush: true });
    this.#catchUp();
  }

  /** A run that follows another is recorded on that one. */
  recordRun(actor: string, runId: string, parent: Filing['parent'], project: string): void {
    if (parent) this.record(actor, `run.${parent.relation}`, { runId: parent.runId, detail: runId });
    else this.record(actor, 'run.create', { runId, detail: project });
  }

  /** A cursor counts from the oldest entry, so new ones do not shift the pages. */
  read({ runId, cursor = Infinity, limit = 100 }: AuditQuery): AuditList {
    this.#catchUp();
    const entries = runId ? this.#entries.filter((entry) => entry.runId === runId) : this.#entries;
    const end = Math.min(cursor, entries.length);
    const start = Math.max(0, end - limit);
    return { entries: entries.slice(start, end).reverse(), total: entries.length, nextCursor: start || null };
  }

  get paused(): Ops['paused'] {
    return { all: this.#paused.has(null), projects: [...this.#paused].filter((name) => name !== null) };
  }

  isPaused(project: string): boolean {
    return this.#paused.has(null) || this.#paused.has(project);
  }

  /** The command line appends too, from its own process. */
  #catchUp(): void {
    for (const entry of this.#lines.readNew()) {
      if (entry) this.#apply(entry);
      else this.unreadableLines += 1;
    }
  }

  #apply(entry: AuditEntry): void {
    const { action, runId, detail } = entry;
    this.#entries.push(entry);
    if (action === 'run.archive') this.archived.add(runId);
    if (action === 'run.restore') this.archived.delete(runId);
    if (action === 'run.cancel') this.cancelled.add(runId);
    if (action === 'intake.pause') {
      this.#paused.add(detail);
      this.pauses += 1;
    }
    if (action === 'intake.resume') this.#paused.delete(detail);
  }
}
