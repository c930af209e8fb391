import { Bundle } from '../bundle/bundle.ts';
import { removeLeftovers } from '../bundle/leftovers.ts';
import type { Summary } from '../contracts/artifacts.ts';
import { PHASES } from '../contracts/common.ts';
import type { NewRun } from '../intake/request.ts';
import { phaseName } from '../contracts/kind-words.ts';
import { runPipeline } from '../pipeline.ts';
import { DEFAULT_CONCURRENCY } from './concurrency.ts';
import { showProgress } from './progress.ts';
import type { NameOf, Progress } from './progress.ts';
import { note } from './terminal.ts';

export const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export function createBundle(home: string, { request, files, notices }: NewRun): Bundle {
  for (const notice of notices) note(notice);
  removeLeftovers(home);
  return Bundle.create(home, request, files);
}

/** Runs the pipeline and shows its progress. A signal cancels it, and it still cleans up and seals its bundle. */
export async function execute(home: string, bundle: Bundle, concurrency = DEFAULT_CONCURRENCY): Promise<Summary> {
  const earlier = PHASES.flatMap((phase) => bundle.readArtifact(phase) ?? []);
  const controller = new AbortController();
  let progress: Progress | undefined;
  // A second signal does not force an exit: npm and tsx pass on the one that the terminal already sent.
  const cancel = (): void => {
    if (!controller.signal.aborted) progress?.say('Cancelling: stopping the commands and cleaning up.');
    controller.abort();
  };
  for (const signal of SIGNALS) process.on(signal, cancel);
  note(`Run ${bundle.request.runId}: ${bundle.request.incident.title}`);
  progress = await showProgress(new Map(earlier.map(({ phase, status }) => [phase, status])), phaseNames(bundle));
  const stopHearing = bundle.onEvent(progress.hear);
  try {
    return await runPipeline(bundle, { home, concurrency, signal: controller.signal, watcher: progress.watch });
  } finally {
    stopHearing();
    progress.end();
    for (const signal of SIGNALS) process.off(signal, cancel);
  }
}

/** A submitted change is not spoken of as a fix until it is known to be one. */
function phaseNames(bundle: Bundle): NameOf {
  const { submission, settings } = bundle.request;
  let kind = submission ? bundle.request.kind : 'fix';
  return (phase) => {
    kind ??= bundle.dataOf('repro')?.kind;
    return phaseName(phase, kind ? kind === 'fix' : Boolean(settings.commands.failing));
  };
}
