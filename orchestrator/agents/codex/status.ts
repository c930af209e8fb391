import { connect } from './connection.ts';
import type { Connection } from './connection.ts';
import { CodexFault } from './faults.ts';
import { ConfigRead, Executed, ModelList } from './protocol.ts';

export type CodexStatus =
  | { available: false; problem: string }
  | {
      available: true;
      problem: null;
      version: string;
      /** The kind of account, or null when the provider needs none. */
      login: string | null;
      provider: string;
      /** The model that a worker gets when replayx.yaml names none. */
      model: string | null;
      /** Codex's catalogue. Another provider may serve others. */
      models: string[];
      /** Why Codex's own sandbox cannot run a command; null when it can. */
      sandboxProblem: string | null;
    };

/** Starts Codex and asks it. No model is called. */
export async function codexStatus(): Promise<CodexStatus> {
  try {
    const connection = await connect();
    return await statusOf(connection).finally(() => connection.server.close());
  } catch (error) {
    if (!(error instanceof CodexFault)) throw error;
    return { available: false, problem: error.message };
  }
}

async function statusOf({ server, version, login }: Connection): Promise<CodexStatus> {
  const trial = { command: ['/bin/sh', '-c', ':'], sandboxPolicy: { type: 'readOnly' } };
  const [{ config }, { data: models }, sandboxProblem] = await Promise.all([
    server.request('config/read', {}, ConfigRead),
    server.request('model/list', {}, ModelList),
    server.request('command/exec', trial, Executed).then(
      ({ exitCode, stderr }) => (exitCode === 0 ? null : stderr.trim()),
      (fault: CodexFault) => fault.stop.cause,
    ),
  ]);
  return {
    available: true,
    problem: null,
    version,
    login,
    provider: config.model_provider ?? 'openai',
    model: config.model ?? models.find(({ isDefault }) => isDefault)?.model ?? null,
    models: models.map(({ model }) => model),
    sandboxProblem,
  };
}
