import { once } from 'node:events';
import path from 'node:path';
import { DefaultLogger, makeTelemetryFilterString, NativeConnection, Runtime, Worker } from '@temporalio/worker';
import { PACKAGE_ROOT } from '../../contracts/installation.ts';
import { activitiesOf, HEARTBEAT_MILLISECONDS } from './activities.ts';
import type { ActivityOptions } from './activities.ts';
import { unreachable } from './settings.ts';
import type { TemporalSettings } from './settings.ts';
import { connectTemporal } from './submit.ts';

interface WorkOptions extends ActivityOptions {
  /** The most phases at once. */
  slots: number;
  onReady: () => void;
}

/** Executes phases until `stopping`. Those under way then halt, and go to another worker. */
export async function work(settings: TemporalSettings, options: WorkOptions): Promise<void> {
  const { stopping, log } = options;
  // With a wrong namespace, making the worker never ends. A client is told at once.
  await connectTemporal(settings, options);
  Runtime.install({
    logger: new DefaultLogger('WARN', ({ message }) => log(`Temporal: ${message}`)),
    telemetryOptions: { logging: { filter: makeTelemetryFilterString({ core: 'WARN', other: 'ERROR' }), forward: {} } },
    shutdownSignals: [],
  });
  const refuse = (error: unknown): never => {
    throw unreachable(settings, error);
  };
  const connection = await NativeConnection.connect(settings.connection).catch(refuse);
  try {
    const worker = await Worker.create({
      connection,
      namespace: settings.namespace,
      taskQueue: settings.taskQueue,
      workflowsPath: path.join(PACKAGE_ROOT, 'dist', 'workflow.mjs'),
      activities: activitiesOf(options),
      maxConcurrentActivityTaskExecutions: options.slots,
      // Each open poll of a frozen worker can swallow a task, which then waits for its timeout.
      maxConcurrentActivityTaskPolls: 1,
      maxConcurrentWorkflowTaskPolls: 1,
      maxHeartbeatThrottleInterval: HEARTBEAT_MILLISECONDS,
      // A history is a few dozen events. With none kept here, no run waits for a worker that has died.
      maxCachedWorkflows: 0,
    }).catch(refuse);
    options.onReady();
    await worker.runUntil(stopping.aborted ? Promise.resolve([]) : once(stopping, 'abort'));
  } finally {
    await connection.close();
  }
}
