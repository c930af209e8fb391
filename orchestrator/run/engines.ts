import { agentFor, AGENTS } from '../agents/index.ts';
import { firstRolePin, pinOf, unavailable } from '../workers/pins.ts';
import { WorkerPool } from '../workers/pool.ts';
import { JUDGING_ROLES, RUN_ROLES, WITHOUT_AGENT } from '../contracts/worker.ts';
import { workerSettingsOf } from '../contracts/settings.ts';
import type { Bundle } from '../bundle/bundle.ts';
import { toJson } from '../bundle/files.ts';
import { workerUsage, newTranscriptFile } from '../bundle/transcripts.ts';
import type { PhaseData } from '../contracts/artifacts.ts';
import { OperatorError } from '../contracts/errors.ts';
import type { EngineName, Transcript } from '../contracts/worker.ts';
import { embeddedEngine } from '../workers/embedded-engine.ts';
import { redactProse } from '../text/prose.ts';
import { agentEngine } from '../workers/agent-engine.ts';
import type { Engine } from '../workers/engine.ts';
import { memoizeWeak } from '../util/memoize.ts';
import { SANDBOX_INSTALL_STEP } from '../workspace/sandboxes/index.ts';
import { dataOf, failureText, runWorker } from './run.ts';
import type { Run } from './run.ts';

/** Workers that are recorded in the bundle. Their agent is not started until it is used. */
export function createWorkers(bundle: Bundle, signal: AbortSignal): WorkerPool {
  const fileOf = memoizeWeak(({ worker }: Transcript) => newTranscriptFile(bundle, worker));
  const agent = agentFor(bundle.request.engine);
  return new WorkerPool(agent, {
    settings: workerSettingsOf(bundle.request.settings, agent.id),
    signal,
    spentBefore: workerUsage(bundle).tokens,
    onEvent: (event) => bundle.emit(event),
    onTranscript: (transcript) =>
      void bundle.writeFile(fileOf(transcript), toJson(redactProse(transcript, bundle.secrets.known))),
  });
}

/** `auto` goes without the agent, and says why, wherever naming the agent would be an error and no role has a pin of its own. */
export async function chooseEngine(run: Run): Promise<Pick<PhaseData['intake'], 'engine' | typeof WITHOUT_AGENT>> {
  const { engine, noSandbox, settings, submission } = run.bundle.request;
  if (engine === 'embedded') return { engine, [WITHOUT_AGENT]: null };
  const { agent } = run.workers;
  const { sandbox } = await run.workspace();
  try {
    if (!sandbox.confines && !noSandbox) {
      throw new OperatorError(
        `${agent.name}'s tests and patches run only in a sandbox, and there is none (${sandbox.problem}).`,
        `${SANDBOX_INSTALL_STEP} Or pass --no-sandbox to run them unconfined.`,
      );
    }
    await run.workers.connect();
    return { engine: agent.id, [WITHOUT_AGENT]: null };
  } catch (error) {
    if (engine !== 'auto' || run.signal.aborted || !(error instanceof OperatorError)) throw error;
    const roles = submission ? JUDGING_ROLES : RUN_ROLES;
    const pin = firstRolePin(agent.id, workerSettingsOf(settings, agent.id), roles);
    if (pin) throw unavailable(pin, error);
    const others = AGENTS.filter(({ id }) => roles.some((role) => pinOf(id, workerSettingsOf(settings, id), role))).map(
      ({ id, name }) => `${name}'s pinned model ${id === agent.id ? 'was not used' : `needs --engine ${id}`}.`,
    );
    return { engine: 'embedded', [WITHOUT_AGENT]: [error.message, ...others].join(' ') };
  }
}

export const workersOf = (run: Run): WorkerPool | null =>
  dataOf(run, 'intake').engine === 'embedded' ? null : run.workers;

/** One worker's task, given to every engine of the run. An agent adds to the embedded engine, and neither's failure costs the other's answer. */
export function askEngines<T>(
  run: Run,
  worker: string,
  work: (engine: Engine) => Promise<T>,
  answers: { onFailure: (reason: string) => T; text: (results: T[]) => string },
): Promise<{ engine: EngineName; answer: T }[]> {
  const workers = workersOf(run);
  const engines = [...(workers ? [agentEngine(workers)] : []), embeddedEngine];
  const ask = async (engine: Engine) => ({
    engine: engine.name,
    answer: await work(engine).catch((error: unknown) => answers.onFailure(failureText(run.signal, error))),
  });
  return runWorker(run, worker, () => Promise.all(engines.map(ask)), {
    onFailure: (reason) => engines.map(({ name }) => ({ engine: name, answer: answers.onFailure(reason) })),
    text: (results) => answers.text(results.map(({ answer }) => answer)),
  });
}
