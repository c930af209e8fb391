import { AGENT_NAMES } from '../../contracts/adapters.ts';
import type { Agent, AgentFault, AgentStatus } from '../agent.ts';
import { ConfigRead, Executed, ModelList } from './protocol.ts';
import { openSession } from './session.ts';
import type { Session } from './session.ts';
import { startThread } from './thread.ts';

export const codex: Agent = {
  id: 'codex',
  name: AGENT_NAMES.codex,
  async connect(signal) {
    const session = await openSession(signal);
    return {
      status: () => statusOf(session),
      startThread: (options) => startThread(session, options),
      close: () => session.server.close(),
    };
  },
};

async function statusOf({ server, version, login }: Session): Promise<AgentStatus> {
  const trial = { command: ['/bin/sh', '-c', ':'], sandboxPolicy: { type: 'readOnly' } };
  const [{ config }, { data: models }, sandboxProblem] = await Promise.all([
    server.request('config/read', {}, ConfigRead),
    server.request('model/list', {}, ModelList),
    server.request('command/exec', trial, Executed).then(
      ({ exitCode, stderr }) => (exitCode === 0 ? null : stderr.trim()),
      (fault: AgentFault) => fault.stop.cause,
    ),
  ]);
  return {
    version,
    login,
    provider: config.model_provider ?? 'openai',
    model: config.model ?? models.find(({ isDefault }) => isDefault)?.model ?? null,
    models: models.map(({ model }) => model),
    sandboxProblem,
  };
}
