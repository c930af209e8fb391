import type { Analytics, RunRow } from '../contracts/api.ts';
import { isAccepted, Outcome } from '../contracts/common.ts';
import { Reach } from '../contracts/proof.ts';
import { GATES } from '../proof/gates/index.ts';
import type { Entry } from './runs/entry.ts';

const DAY_MILLISECONDS = 86_400_000;

const [MOST_DAY_COLUMNS, MOST_DAYS_IN_WEEKS] = [45, 200];
const STARTS: Record<Analytics['unit'], (date: Date) => boolean> = {
  day: () => true,
  week: (date) => date.getUTCDay() === 1,
  month: (date) => date.getUTCDate() === 1,
};

type Row = Pick<RunRow, 'outcome' | 'milliseconds' | 'tokens'>;

/** Totals of the finished runs that were made in the last `days` days, today included. A backtest's are no work of the team. */
export function analyticsOf(entries: Entry[], days = 30, now = Date.now()): Analytics {
  const dateOf = (daysAgo: number): string => new Date(now - daysAgo * DAY_MILLISECONDS).toISOString().slice(0, 10);
  const byDate = new Map(Array.from({ length: days }, (_, at): [string, Entry[]] => [dateOf(days - 1 - at), []]));
  for (const entry of entries)
    if (entry.folder === 'finished' && entry.row.source !== 'backtest')
      byDate.get(entry.row.createdAt.slice(0, 10))?.push(entry);
  const all = [...byDate.values()].flat();
  const unit = days <= MOST_DAY_COLUMNS ? 'day' : days <= MOST_DAYS_IN_WEEKS ? 'week' : 'month';
  return {
    ...totalsOf(all.map(({ row }) => row)),
    proofs: proofsOf(all.flatMap(({ row }) => (isAccepted(row.outcome) ? row : []))),
    rejections: countEach(
      [...GATES.map(({ name }) => name), ...all.flatMap(({ refusedBy }) => refusedBy)],
      all.flatMap(({ refusedBy }) => refusedBy),
    ),
    days: [...byDate].map(([date, ofDay]) => ({ date, ...totalsOf(ofDay.map(({ row }) => row)) })),
    unit,
    columns: columnsOf(byDate, unit),
  };
}

function columnsOf(byDate: Map<string, Entry[]>, unit: Analytics['unit']): Analytics['columns'] {
  const columns: { from: string; to: string; rows: Row[] }[] = [];
  for (const [date, entries] of byDate) {
    const { from = date, rows = [] } = (STARTS[unit](new Date(date)) ? undefined : columns.pop()) ?? {};
    columns.push({ from, to: date, rows: [...rows, ...entries.map(({ row }) => row)] });
  }
  return columns.map(({ rows, ...dates }) => ({ ...dates, ...totalsOf(rows) }));
}

function totalsOf(rows: Row[]): Pick<Analytics, 'runs' | 'outcomes' | 'timeToProof' | 'tokens'> {
  const times = rows.flatMap((row) => (isAccepted(row.outcome) ? (row.milliseconds ?? []) : [])).sort((a, b) => a - b);
  const nearestRank = (share: number): number => times[Math.ceil(share * times.length) - 1] ?? 0;
  const median = Math.round((nearestRank(0.5) + (times[Math.floor(times.length / 2)] ?? 0)) / 2);
  return {
    runs: rows.length,
    outcomes: countEach(
      Outcome.options,
      rows.flatMap(({ outcome }) => outcome ?? []),
    ),
    timeToProof: times.length > 0 ? { median, p90: nearestRank(0.9) } : null,
    tokens: rows.reduce((sum, { tokens }) => sum + tokens, 0),
  };
}

function proofsOf(accepted: Entry['row'][]): Analytics['proofs'] {
  const reaches = accepted.flatMap(({ reach }) => reach ?? []);
  return {
    reaches: countEach(Reach.options, reaches),
    doubted: accepted.filter(({ doubts }) => doubts > 0).length,
    borrowed: accepted.filter(({ knownFailure }) => knownFailure !== null).length,
  };
}

function countEach<K extends string>(keys: readonly K[], values: K[]): Record<K, number> {
  const counts = Object.fromEntries(keys.map((key) => [key, 0])) as Record<K, number>;
  for (const value of values) counts[value] += 1;
  return counts;
}
