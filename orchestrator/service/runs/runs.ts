import { Bundle } from '../../bundle/bundle.ts';
import { isLocked } from '../../bundle/lock.ts';
import { unlessUnreadable } from '../../bundle/unreadable.ts';
import type { RunAction, RunDetail, RunPage, RunQuery, RunRow, RunStatus, Verification } from '../../contracts/api.ts';
import type { Stop } from '../../contracts/common.ts';
import type { AuditTrail } from '../audit.ts';
import type { ServedProject } from '../projects.ts';
import type { Queue } from '../queue/queue.ts';
import { Refusal } from '../refusal.ts';
import { actionsOf, whyNot, whyNotTrusted } from './actions.ts';
import { asDamaged, readEntry } from './entry.ts';
import type { Entry } from './entry.ts';
import type { RunIndex } from './run-index.ts';
import { hasAll, isNamedBy, termsOf } from './search.ts';
import type { Verifier } from './verifier.ts';

const PAGE_SIZE = 50;
const UNSEALED: Verification = { status: 'unsealed', problems: [], signer: null };

interface Parts {
  index: RunIndex;
  verifier: Verifier;
  queue: Queue;
  audit: AuditTrail;
  projects: ServedProject[];
}

/** Runs as callers see them: what their folders hold, with what the queue and the audit trail add. */
export class Runs {
  constructor(private readonly parts: Parts) {}

  /** Each row is verified before it is shown. One whose run has changed may no longer match, and another takes its place. */
  list(query: RunQuery): RunPage {
    const { cursor, limit = PAGE_SIZE } = query;
    const checked = new Set<string>();
    for (;;) {
      const { matches, archivedMatches } = this.#matching(query);
      const rest = cursor ? matches.filter(({ row }) => row.runId < cursor) : matches;
      const page = rest.slice(0, limit);
      const unchecked = page.filter(({ row }) => !checked.has(row.runId));
      for (const { row } of unchecked) checked.add(row.runId);
      if (this.#recheck(unchecked)) continue;
      const runs = page.map((entry) => this.rowOf(entry));
      const nextCursor = rest.length > limit ? (runs.at(-1)?.runId ?? null) : null;
      return { runs, total: matches.length, archivedMatches, nextCursor };
    }
  }

  /** The entries to make totals of. Verifying thousands would take too long, so only the newest are. */
  entriesOf(project: string | undefined): Entry[] {
    const entries = () => this.parts.index.all().filter((entry) => !project || this.projectOf(entry) === project);
    this.#recheck(entries().slice(0, PAGE_SIZE));
    return entries();
  }

  find(name: string): string | null {
    const { index } = this.parts;
    return (index.get(name) ?? index.all().find(({ row }) => row.incidentId === name))?.row.runId ?? null;
  }

  read(runId: string): RunDetail {
    const { index, queue } = this.parts;
    const { entry, verification } = this.#verified(runId);
    const bundle = unlessUnreadable(() => Bundle.open(index.dirOf(runId)));
    const { incident, settings } = bundle?.request ?? {};
    const run = {
      ...this.rowOf(entry),
      report: incident?.report ?? '',
      logs: incident?.logs ?? '',
      commands: settings?.commands ?? {},
      filedBy: entry.filing?.by ?? null,
      queuePosition: queue.waiting.indexOf(runId) + 1 || null,
      summary: entry.folder === 'finished' ? (bundle?.dataOf('postmortem')?.summary ?? null) : null,
      verification,
      children: index
        .all()
        .filter(({ row }) => row.parent?.runId === runId)
        .map(({ row }) => row.runId),
    };
    return { ...run, actions: actionsOf(run, queue.running.includes(runId)) };
  }

  /** A run that allows this action. */
  readFor(action: RunAction, runId: string): RunDetail {
    const run = this.read(runId);
    refuse(runId, whyNot(action, run, this.parts.queue.running.includes(runId)));
    return run;
  }

  /** The folder of a run that exists. */
  dirOf(runId: string): string {
    return this.parts.index.dirOf(this.#entryOf(runId).row.runId);
  }

  /** A run whose commands and repository may be acted on. */
  openTrusted(runId: string): Bundle {
    refuse(runId, whyNotTrusted({ runId, verification: this.#verified(runId).verification }));
    return Bundle.open(this.dirOf(runId));
  }

  rowOf(entry: Entry): RunRow {
    const archived = this.parts.audit.archived.has(entry.row.runId);
    return { ...entry.row, state: this.#stateOf(entry), project: this.projectOf(entry), archived };
  }

  projectOf({ repo }: Entry): string | null {
    return this.parts.projects.find(({ dir }) => dir === repo)?.name ?? null;
  }

  #matching({ q = '', outcome, state, project, archived }: RunQuery): { matches: Entry[]; archivedMatches: number } {
    const { index, audit } = this.parts;
    const terms = termsOf(q);
    const found = index
      .all()
      .filter(
        (entry) =>
          (!outcome || entry.row.outcome === outcome) &&
          (!project || this.projectOf(entry) === project) &&
          hasAll(entry, terms) &&
          (!state || this.#stateOf(entry) === state),
      );
    const matches = found.filter((entry) => {
      const isArchived = audit.archived.has(entry.row.runId);
      return archived === undefined ? !isArchived || isNamedBy(entry, terms) : isArchived === archived;
    });
    return { matches, archivedMatches: archived ? 0 : found.length - matches.length };
  }

  /** Verifies the sealed ones, and says whether any turned out damaged, repaired or removed. */
  #recheck(entries: Entry[]): boolean {
    const { index } = this.parts;
    const changed = entries.filter(
      ({ folder, row: { runId } }) =>
        folder !== 'unsealed' && (!index.get(runId) || this.#verified(runId).entry.folder !== folder),
    );
    return changed.length > 0;
  }

  #stateOf({ folder, row: { runId } }: Entry): RunStatus {
    if (folder !== 'unsealed') return folder;
    const { queue, index } = this.parts;
    if (queue.waiting.includes(runId)) return 'queued';
    return queue.running.includes(runId) || isLocked(index.dirOf(runId)) ? 'running' : 'interrupted';
  }

  /** What a full check finds goes back into the index, so lists agree with the run's own page. */
  #verified(runId: string): { entry: Entry; verification: Verification } {
    const { index, verifier } = this.parts;
    const known = this.#entryOf(runId);
    const dir = index.dirOf(runId);
    const entry = known.folder === 'unsealed' ? readEntry(dir) : known;
    if (entry.folder === 'unsealed') return { entry, verification: UNSEALED };
    const { verification, fresh } = verifier.verify(dir);
    if (!fresh) return { entry, verification };
    return { entry: index.put(verification.status === 'damaged' ? asDamaged(entry) : readEntry(dir)), verification };
  }

  #entryOf(runId: string): Entry {
    const entry = this.parts.index.get(runId);
    if (entry) return entry;
    throw new Refusal('not_found', `There is no run "${runId.slice(0, 64)}".`, 'Take its id from the list of runs.');
  }
}

function refuse(runId: string, stop: Stop | null): void {
  if (stop) throw new Refusal('conflict', `Run ${runId} ${stop.cause}.`, stop.next);
}
