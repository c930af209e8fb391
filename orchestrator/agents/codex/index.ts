import { AGENT_NAMES } from '../../contracts/adapters.ts';
import type { Agent, AgentStatus } from '../agent.ts';
import type { AppServer } from './app-server.ts';
import { ConfigRead, ModelList } from './protocol.ts';
import { openSession } from './session.ts';
import type { Session } from './session.ts';
import { Threads } from './threads.ts';

export const codex: Agent = {
  id: 'codex',
  name: AGENT_NAMES.codex,
  variables: { home: 'CODEX_HOME', settings: /^(CODEX_API_KEY$|OPENAI_)/ },
  async connect(signal) {
    const session = await openSession(signal);
    const threads = new Threads(session.server);
    return {
      status: () => statusOf(session),
      startThread: (options) => threads.start(options),
      close: () => threads.deleteParents().finally(() => session.server.close()),
    };
  },
};

async function statusOf({ server, version, login }: Session): Promise<AgentStatus> {
  const [{ config }, models] = await Promise.all([server.request('config/read', {}, ConfigRead), listModels(server)]);
  return {
    version,
    login,
    provider: config.model_provider ?? 'openai',
    model: config.model ?? models.find(({ isDefault }) => isDefault)?.model ?? null,
    models: models.map(({ model, description, supportedReasoningEfforts: efforts }) => ({
      name: model,
      aliasOf: null,
      description,
      efforts: efforts.map(({ reasoningEffort }) => reasoningEffort),
    })),
  };
}

async function listModels(server: AppServer, cursor?: string): Promise<ModelList['data']> {
  const { data, nextCursor } = await server.request('model/list', { cursor }, ModelList);
  return nextCursor ? [...data, ...(await listModels(server, nextCursor))] : data;
}
