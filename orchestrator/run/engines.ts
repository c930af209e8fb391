import { Codex } from '../agents/codex/codex.ts';
import type { Bundle } from '../bundle/bundle.ts';
import { toJson } from '../bundle/files.ts';
import { codexUsage, newTranscriptFile } from '../bundle/transcripts.ts';
import type { PhaseData } from '../contracts/artifacts.ts';
import { OperatorError } from '../contracts/errors.ts';
import type { EngineName, Transcript } from '../contracts/worker.ts';
import { embeddedEngine } from '../search/engine.ts';
import { redactProse } from '../text/prose.ts';
import { codexEngine } from '../workers/agent-engine.ts';
import type { Engine } from '../workers/engine.ts';
import { memoizeWeak } from '../util/memoize.ts';
import { SANDBOX_INSTALL_STEP } from '../workspace/sandboxes/index.ts';
import { dataOf, failureText, runWorker } from './run.ts';
import type { Run } from './run.ts';

/** A Codex that records its workers in the bundle. It starts nothing until it is used. */
export function codexFor(bundle: Bundle, signal: AbortSignal): Codex {
  const fileOf = memoizeWeak(({ worker }: Transcript) => newTranscriptFile(bundle, worker));
  return new Codex({
    settings: bundle.request.settings.codex,
    signal,
    spentBefore: codexUsage(bundle).tokens,
    onEvent: (event) => bundle.emit(event),
    onTranscript: (transcript) =>
      void bundle.writeFile(fileOf(transcript), toJson(redactProse(transcript, bundle.secrets.known))),
  });
}

/** `auto` goes without Codex, and says why, wherever `codex` would be an error. */
export async function chooseEngine(run: Run): Promise<Pick<PhaseData['intake'], 'engine' | 'withoutCodex'>> {
  const { engine, noSandbox } = run.bundle.request;
  if (engine === 'embedded') return { engine, withoutCodex: null };
  const { sandbox } = await run.workspace();
  try {
    if (sandbox.kind === 'none' && !noSandbox) {
      throw new OperatorError(
        `Codex's tests and patches run only in a sandbox, and there is none (${sandbox.problem}).`,
        `${SANDBOX_INSTALL_STEP} Or pass --no-sandbox to run them unconfined.`,
      );
    }
    await run.codex.connect();
    return { engine: 'codex', withoutCodex: null };
  } catch (error) {
    if (engine === 'codex' || run.signal.aborted || !(error instanceof OperatorError)) throw error;
    return { engine: 'embedded', withoutCodex: error.message };
  }
}

export const codexOf = (run: Run): Codex | null => (dataOf(run, 'intake').engine === 'codex' ? run.codex : null);

/** One worker's task, given to every engine of the run. Codex adds to the embedded engine, and neither's failure costs the other's answer. */
export function askEngines<T>(
  run: Run,
  worker: string,
  work: (engine: Engine) => Promise<T>,
  answers: { onFailure: (reason: string) => T; text: (results: T[]) => string },
): Promise<{ engine: EngineName; answer: T }[]> {
  const codex = codexOf(run);
  const engines = [...(codex ? [codexEngine(codex)] : []), embeddedEngine];
  const ask = async (engine: Engine) => ({
    engine: engine.name,
    answer: await work(engine).catch((error: unknown) => answers.onFailure(failureText(run.signal, error))),
  });
  return runWorker(run, worker, () => Promise.all(engines.map(ask)), {
    onFailure: (reason) => engines.map(({ name }) => ({ engine: name, answer: answers.onFailure(reason) })),
    text: (results) => answers.text(results.map(({ answer }) => answer)),
  });
}
