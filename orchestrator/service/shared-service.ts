import fs from 'node:fs';
import path from 'node:path';
import { SEAL_FILE } from '../contracts/seal.ts';
import type { Runs } from './runs/runs.ts';
import { SharedView } from './runs/shared-view.ts';
import type { Service } from './service.ts';

const MOST_VIEWS = 100;

/** The service as a shared link reads it. */
export function sharedService(service: Service, runs: Runs): Service {
  // A page asks for dozens of a run's files, and making a view reads all that the run carried.
  const views = new Map<string, SharedView>();
  const viewOf = (runId: string): SharedView => {
    const dir = runs.dirOf(runId);
    const view = views.get(dir) ?? new SharedView(dir);
    if (views.size >= MOST_VIEWS) views.clear();
    if (fs.existsSync(path.join(dir, SEAL_FILE))) views.set(dir, view);
    return view;
  };
  return {
    ...service,
    readRun: (runId) => viewOf(runId).record(service.readRun(runId)),
    readArtifacts: (runId) => viewOf(runId).artifacts(service.readArtifacts(runId)),
    readEvents: (runId) => viewOf(runId).record(service.readEvents(runId)),
    followEvents: (runId, after, signal) => shown(viewOf(runId), service.followEvents(runId, after, signal)),
    readReceipt: (runId, receiptId) => viewOf(runId).record(service.readReceipt(runId, receiptId)),
    readFile: async (runId, name) =>
      viewOf(runId).file(name, await service.readFile(runId, name), () => service.readArtifacts(runId)),
  };
}

async function* shown<T>(view: SharedView, records: AsyncIterable<T>): AsyncIterable<T> {
  for await (const record of records) yield view.record(record);
}
