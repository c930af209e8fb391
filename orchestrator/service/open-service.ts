import manifest from '../../package.json' with { type: 'json' };
import { listBacktests } from '../backtest/kept.ts';
import { Bundle } from '../bundle/bundle.ts';
import type { Operator, RunDetail } from '../contracts/api.ts';
import type { EngineChoice } from '../contracts/request.ts';
import type { ForgeClient } from '../delivery/forges/forge.ts';
import { Ledger } from '../delivery/ledger.ts';
import { analyticsOf } from './analytics.ts';
import { AuditTrail } from './audit.ts';
import { Chats } from './chat.ts';
import type { Deliveries } from './delivery/deliveries.ts';
import { openDelivery } from './delivery/open-delivery.ts';
import { checkHealth } from './health.ts';
import { claimHome } from './home-claim.ts';
import type { WebhookRoute } from './http/route.ts';
import { invocationFor } from './invocation.ts';
import { openMetrics } from './metrics.ts';
import type { Metrics } from './metrics.ts';
import { postToSource } from './plugin-sources.ts';
import type { ServedProject } from './projects.ts';
import { chooseProject } from './projects.ts';
import { Admission } from './queue/admission.ts';
import { Queue } from './queue/queue.ts';
import type { QueueOptions } from './queue/queue.ts';
import { Retention } from './retention.ts';
import type { Keep } from './retention.ts';
import { listFiles, readArtifacts, readFile, readReceipt } from './runs/contents.ts';
import { followEvents, readEvents } from './runs/events.ts';
import { exportedPage } from './runs/export.ts';
import { RunIndex } from './runs/run-index.ts';
import { Runs } from './runs/runs.ts';
import { readSources } from './runs/sources.ts';
import { Verifier } from './runs/verifier.ts';
import type { Service } from './service.ts';
import { sharedService } from './shared-service.ts';
import { listSkills } from './skill-use.ts';
import type { Temporal } from './temporal/submit.ts';

export interface ServiceOptions extends Omit<QueueOptions, 'isCancelled' | 'launch' | 'onSealed'> {
  projects: ServedProject[];
  engine: EngineChoice;
  /** The most runs that may wait. */
  depth: number;
  forge?: ForgeClient | null;
  /** Executes the runs in this machine's place. */
  temporal?: Temporal;
  keep?: Keep;
}

interface OpenService {
  service: Service;
  audit: AuditTrail;
  metrics: Metrics;
  forgeWebhook: WebhookRoute;
  /** Starts executing, with the runs that the last server left. */
  start: () => void;
  close: () => Promise<void>;
}

type Parts = ServiceOptions & { index: RunIndex; audit: AuditTrail; queue: Queue; runs: Runs; chats: Chats };

export function openService(options: ServiceOptions): OpenService {
  const { home, projects, temporal, log } = options;
  const release = claimHome(home);
  const [index, audit] = [new RunIndex(home), new AuditTrail(home)];
  const isCancelled = (runId: string): boolean => audit.cancelled.has(runId);
  const onSealed = (runId: string): void => {
    const entry = index.get(runId);
    if (!entry) return;
    const row = runs.rowOf(entry);
    const { project, outcome, milliseconds } = row;
    metrics.countRun(row, readEvents(index.dirOf(runId)));
    log(`Run ${runId} has finished.`, { event: 'run.finished', runId, project, outcome, milliseconds });
  };
  const queue = new Queue({ ...options, isCancelled, onSealed, launch: temporal?.launch });
  const runs = new Runs({ index, audit, queue, projects, verifier: new Verifier(home) });
  const chats = new Chats(home, options.engine);
  for (const entry of index.all().toReversed()) {
    const isOurs = (entry.filing && runs.projectOf(entry)) || audit.cancelled.has(entry.row.runId);
    if (entry.folder === 'unsealed' && isOurs) queue.add(entry.row.runId);
  }
  const parts = { ...options, index, audit, queue, runs, chats, ledger: new Ledger(home) };
  const [admission, metrics, retention] = [new Admission(parts), openMetrics(parts), new Retention(parts)];
  const delivery = openDelivery({ ...parts, admission });
  const close = async (): Promise<void> => {
    await delivery.close();
    await Promise.all([queue.stop(), chats.close(), retention.close()]);
    index.save();
    release();
  };
  return {
    service: serviceOf(parts, admission, delivery.deliveries),
    audit,
    metrics,
    forgeWebhook: delivery.webhook,
    start() {
      queue.start();
      delivery.start();
      retention.start();
    },
    close,
  };
}

function serviceOf(parts: Parts, admission: Admission, delivery: Deliveries): Service {
  const { home, projects, index, audit, queue, runs, chats, workers, depth } = parts;
  const startedAt = new Date().toISOString();
  const rowsOf = (ids: string[]) => ids.flatMap((id) => index.get(id) ?? []).map((entry) => runs.rowOf(entry));
  const service: Service = {
    delivery,
    invocation: invocationFor(home),
    seenBy: ({ kind }) => (kind === 'share' ? shared : service),
    listRuns: (query) => runs.list(query),
    findRun: (name) => runs.find(name),
    readRun: (runId) => runs.read(runId),
    readArtifacts: (runId) => readArtifacts(runs.dirOf(runId)),
    readEvents: (runId) => readEvents(runs.dirOf(runId)),
    followEvents: (runId, after, signal) =>
      followEvents(runs.dirOf(runId), after, signal, () => index.get(runId)?.folder !== 'unsealed'),
    readReceipt: (runId, receiptId) => readReceipt(runs.dirOf(runId), receiptId),
    listFiles: (runId) => listFiles(runs.dirOf(runId)),
    readFile: async (runId, name) => readFile(runs.dirOf(runId), name),
    readSources: async (runId) => readSources(runs.openTrusted(runId)),
    async exportRun(runId) {
      const { verification } = runs.readFor('export', runId);
      return exportedPage(home, Bundle.open(runs.dirOf(runId)), verification);
    },
    readChat: async (runId) => chats.read(runs.read(runId).runId),

    listProjects: () =>
      projects.map(({ name, incidents }) => ({
        name,
        paused: audit.isPaused(name),
        incidents: incidents.map(({ incident: { id, title, report } }) => ({ id, title, report })),
      })),
    listBacktests: () => listBacktests(home, projects),
    listSkills: () => listSkills(home, projects, index),
    readAnalytics: ({ project, days }) => analyticsOf(runs.entriesOf(project), days),
    readOps: async () => ({
      version: manifest.version,
      startedAt,
      health: await checkHealth(parts),
      queue: { running: rowsOf(queue.running), waiting: rowsOf(queue.waiting), workers, depth },
      paused: audit.paused,
    }),
    readAudit: (_operator, query) => audit.read(query),

    createRun: (caller, input, key) => admission.create(caller, input, key),
    fileIncident: (...application) => admission.file(...application),
    fileRun: (by, run) => admission.adopt(run, by, null),
    postToSource: (caller, project, ...posted) =>
      postToSource(admission, caller, chooseProject(projects, project), ...posted),
    retryRun: (operator, runId, key) => admission.follow(operator, runId, null, key),
    supplyRepro: (operator, runId, input, key) => admission.follow(operator, runId, input, key),
    cancelRun: (operator, runId) => cancelRun(parts, operator, runId),
    setArchived: (operator, runId, archived) => setArchived(parts, operator, runId, archived),
    async ask({ name }, runId, question) {
      runs.readFor('ask', runId);
      const turn = await chats.ask(runs.openTrusted(runId), question);
      audit.record(name, 'run.ask', { runId });
      return turn;
    },
    setIntake({ name }, { paused, project }) {
      const detail = project === undefined ? undefined : chooseProject(projects, project).name;
      audit.record(name, paused ? 'intake.pause' : 'intake.resume', { detail });
      return audit.paused;
    },
  };
  const shared = sharedService(service, runs);
  return service;
}

function cancelRun({ runs, queue, audit }: Parts, { name }: Operator, runId: string): RunDetail {
  runs.readFor('cancel', runId);
  if (!audit.cancelled.has(runId)) audit.record(name, 'run.cancel', { runId });
  queue.cancel(runId);
  return runs.read(runId);
}

function setArchived({ runs, audit }: Parts, { name }: Operator, runId: string, archived: boolean): RunDetail {
  const run = archived ? runs.readFor('archive', runId) : runs.read(runId);
  if (archived !== run.archived) audit.record(name, archived ? 'run.archive' : 'run.restore', { runId });
  return { ...run, archived };
}
