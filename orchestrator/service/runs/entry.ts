import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { Bundle } from '../../bundle/bundle.ts';
import { EVENTS_FILE, REQUEST_FILE } from '../../bundle/files.ts';
import { kindOf, patchNameOf } from '../../bundle/listing.ts';
import { unlessUnreadable } from '../../bundle/unreadable.ts';
import { checkDigests, openSeal } from '../../bundle/verify-seal.ts';
import { RunRow } from '../../contracts/api.ts';
import { artifactFile, usageOf } from '../../contracts/artifacts.ts';
import { isAccepted, PHASES } from '../../contracts/common.ts';
import { GateName } from '../../contracts/proof.ts';
import { Filing } from '../../contracts/request.ts';
import { millisecondsOf } from '../../contracts/run-time.ts';
import { readEvents } from './events.ts';
import { searchable } from './search.ts';

const SUMMED_UP = [REQUEST_FILE, EVENTS_FILE, ...PHASES.map(artifactFile)];

/** All that lists, searches and totals need of a run, from its folder alone. */
export const Entry = z.strictObject({
  row: RunRow.omit({ state: true, project: true, archived: true }),
  folder: z.enum(['unsealed', 'finished', 'damaged']),
  repo: z.string().nullable(),
  filing: Filing.pick({ by: true, idempotency: true }).nullable(),
  /** What a search reads: all that was filed, and what the run came to. */
  filedText: z.string(),
  resultText: z.string(),
  /** The skill that its repro came from. */
  skill: z.string().nullable(),
  refusedBy: z.array(GateName),
});
export type Entry = z.infer<typeof Entry>;

const NO_RESULT = {
  outcome: null,
  verdict: null,
  reach: null,
  doubts: 0,
  cause: null,
  reason: null,
  knownFailure: null,
  milliseconds: null,
  tokens: 0,
};

export function readEntry(dir: string): Entry {
  const bundle = unlessUnreadable(() => Bundle.open(dir));
  const entry = filedEntry(dir, bundle);
  if (!bundle?.sealed) return bundle ? entry : asDamaged(entry);
  return unlessUnreadable(() => finishedEntry(entry, bundle)) ?? asDamaged(entry);
}

export function asDamaged(entry: Entry): Entry {
  return {
    ...entry,
    folder: 'damaged',
    row: { ...entry.row, ...NO_RESULT },
    resultText: 'damaged',
    skill: null,
    refusedBy: [],
  };
}

function filedEntry(dir: string, bundle: Bundle | null): Entry {
  const runId = path.basename(dir);
  const { incident, filing, repo = null, submission, kind = null } = bundle?.request ?? {};
  const patchName = bundle && unlessUnreadable(() => patchNameOf(bundle));
  // With no report, the title is ReplayX's own, and the same for every patch.
  const names =
    incident?.report === '' && patchName
      ? { title: `${incident.title}: ${patchName}`, patchName: null }
      : { title: incident?.title ?? runId, patchName };
  return {
    row: {
      runId,
      incidentId: incident?.id ?? null,
      source: incident?.source ?? null,
      ...names,
      parent: filing?.parent ?? null,
      createdAt: createdAt(dir),
      submitted: Boolean(submission),
      kind,
      ...NO_RESULT,
    },
    folder: 'unsealed',
    repo,
    filing: filing ? { by: filing.by, idempotency: filing.idempotency } : null,
    filedText: searchable([runId, incident?.id, names.title, names.patchName, incident?.report, incident?.logs]),
    resultText: '',
    skill: null,
    refusedBy: [],
  };
}

function finishedEntry(entry: Entry, bundle: Bundle): Entry | null {
  const summary = isAsSealed(bundle.dir) && bundle.dataOf('postmortem')?.summary;
  if (!summary) return null;
  const { outcome, verdict, reach, doubts, cause, knownFailure } = summary;
  const milliseconds = millisecondsOf(readEvents(bundle.dir));
  const tokens = usageOf(summary)?.tokens.total ?? 0;
  const gates = bundle.dataOf('review')?.proofs.flatMap((proof) => proof.gates) ?? [];
  const borrowed = bundle.dataOf('repro')?.repro?.source === 'skill';
  const [kind, reason] = [kindOf(summary), summary.stop?.cause ?? null];
  // The reasons for accepting are much the same in every run.
  const said = [cause, reason, ...(isAccepted(outcome) ? [] : summary.reasons), ...doubts.map(({ text }) => text)];
  const result = { outcome, verdict, kind, reach, doubts: doubts.length, cause, reason, knownFailure };
  return {
    ...entry,
    row: { ...entry.row, ...result, milliseconds, tokens },
    folder: 'finished',
    resultText: searchable([outcome, kind, ...new Set(said)]),
    skill: borrowed ? (bundle.dataOf('skill-match')?.match?.id ?? null) : null,
    refusedBy: gates.filter(({ status }) => status === 'refused').map(({ gate }) => gate),
  };
}

/** Checks the signature and the files that an entry is read from. Showing the run or its row checks all the others. */
function isAsSealed(dir: string): boolean {
  const seal = openSeal(dir);
  if ('text' in seal) return false;
  const subject = seal.statement.subject.filter(({ name }) => SUMMED_UP.includes(name));
  return checkDigests(dir, SUMMED_UP, { ...seal.statement, subject }).length === 0;
}

/** The time in a run's id, which survives a copy. A folder that was renamed has only its own time. */
function createdAt(dir: string): string {
  const stamp = /^(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)-(\d{3}).*/;
  const named = path.basename(dir).replace(stamp, '$1-$2-$3T$4:$5:$6.$7Z');
  if (RunRow.shape.createdAt.safeParse(named).success) return named;
  return (fs.statSync(dir, { throwIfNoEntry: false })?.mtime ?? new Date()).toISOString();
}
