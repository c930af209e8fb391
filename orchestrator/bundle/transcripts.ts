import { sumTokens, Transcript, TRANSCRIPTS_FOLDER } from '../contracts/worker.ts';
import type { WorkerUsage } from '../contracts/worker.ts';
import type { Bundle } from './bundle.ts';
import { inside, listEntries, readStored } from './files.ts';

/** The transcripts of a run's workers, by their path inside the bundle. */
function readTranscripts(bundle: Bundle): Map<string, Transcript> {
  const entries = bundle.has(TRANSCRIPTS_FOLDER) ? listEntries(bundle.dir, `${TRANSCRIPTS_FOLDER}/`) : [];
  return new Map(entries.map(({ name }) => [name, readStored(inside(bundle.dir, name), Transcript)]));
}

/** Where a worker's transcript goes. A resumed run starts the worker again, and keeps what the first one spent. */
export function newTranscriptFile(bundle: Bundle, worker: string, attempt = 1): string {
  const file = `${TRANSCRIPTS_FOLDER}/${worker}${attempt > 1 ? `.${attempt}` : ''}.json`;
  return bundle.has(file) ? newTranscriptFile(bundle, worker, attempt + 1) : file;
}

export function workerUsage(bundle: Bundle): WorkerUsage {
  const workers = [...readTranscripts(bundle)].map(([transcript, { worker, model, tokens, stop }]) => ({
    worker,
    model,
    tokens,
    stop,
    transcript,
  }));
  return { tokens: sumTokens(workers.map(({ tokens }) => tokens)), workers };
}
