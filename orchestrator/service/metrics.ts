import fs from 'node:fs';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { RunRow } from '../contracts/api.ts';
import { Outcome } from '../contracts/common.ts';
import type { RunEvent } from '../contracts/events.ts';
import { openApprovals } from '../delivery/approvals.ts';
import type { Ledger } from '../delivery/ledger.ts';
import type { ServedProject } from './projects.ts';
import type { Queue } from './queue/queue.ts';

const RUN_SECONDS = [1, 3, 10, 30, 100, 300, 1000, 3000, 10_000];

export interface Metrics {
  registry: Registry;
  countRun: (row: RunRow, events: RunEvent[]) => void;
  timeRequest: () => (labels: { method: string; route: string; status: number }) => void;
}

interface Parts {
  home: string;
  depth: number;
  projects: ServedProject[];
  queue: Queue;
  ledger: Ledger;
}

/** What Prometheus reads. Each label has a fixed set of values, and none holds a caller's text. */
export function openMetrics({ home, depth, projects, queue, ledger }: Parts): Metrics {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const named = (name: string, help: string) => ({ name: `replayx_${name}`, help, registers: [registry] });
  const gauge = (name: string, help: string, read: () => number) =>
    new Gauge({
      ...named(name, help),
      collect() {
        this.set(read());
      },
    });
  gauge('runs_waiting', 'Runs in the queue.', () => queue.waiting.length);
  gauge('runs_waiting_limit', 'The most runs that may wait.', () => depth);
  gauge('runs_running', 'Runs that have left the queue and are not sealed.', () => queue.running.length);
  gauge('approvals_open', 'Approvals that wait or are under way.', () => openApprovals(ledger).length);
  gauge('storage_free_bytes', 'Free space in the home.', () => {
    const { bavail, bsize } = fs.statfsSync(home);
    return bavail * bsize;
  });

  const finished = new Counter({ ...named('runs_finished_total', 'Runs sealed.'), labelNames: ['project', 'outcome'] });
  // A series that first appears at 1 shows no increase.
  for (const { name } of projects) for (const outcome of Outcome.options) finished.inc({ project: name, outcome }, 0);
  const tokens = new Counter(named('tokens_total', 'Model tokens that sealed runs used.'));
  const runs = new Histogram({
    ...named('run_seconds', "From a run's first event to its last."),
    buckets: RUN_SECONDS,
  });
  const phases = new Histogram({
    ...named('phase_seconds', "From a phase's last start to its end."),
    buckets: RUN_SECONDS,
    labelNames: ['phase'],
  });
  const requests = new Histogram({
    ...named('http_request_seconds', 'The time until an answer starts.'),
    labelNames: ['method', 'route', 'status'],
  });

  function countRun(row: RunRow, events: RunEvent[]): void {
    finished.inc({ project: row.project ?? '', outcome: row.outcome ?? 'failed' });
    tokens.inc(row.tokens);
    runs.observe((row.milliseconds ?? 0) / 1000);
    const started = new Map<string, number>();
    for (const event of events) {
      if (event.type === 'phase.started') started.set(event.phase, Date.parse(event.at));
      if (event.type !== 'phase.finished') continue;
      const since = started.get(event.phase);
      if (since) phases.observe({ phase: event.phase }, Math.max(0, Date.parse(event.at) - since) / 1000);
    }
  }
  return { registry, countRun, timeRequest: () => requests.startTimer() };
}
