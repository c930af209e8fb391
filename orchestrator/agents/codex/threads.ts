// Codex's defaults suit a person in their own repository. A worker reads a stranger's report in a repository
// that may be hostile, so its thread has ReplayX's tools and nothing else.
import type { Thread, ThreadOptions } from '../agent.ts';
import { isSameModel } from '../models.ts';
import { switched } from '../provider-faults.ts';
import type { AppServer } from './app-server.ts';
import { incompatible } from './faults.ts';
import { ConfigRead, Ignored, ThreadStarted } from './protocol.ts';
import { runTurn } from './turn.ts';

/** Each runs commands, reads the user's files, reaches another host, or outlives the worker. */
const FEATURES_OFF = [
  'apps',
  'browser_use',
  'computer_use',
  'goals',
  'hooks',
  'image_generation',
  'memories',
  'multi_agent',
  'multi_agent_v2',
  'plugins',
  'shell_snapshot',
  'shell_tool',
  'skill_mcp_dependency_install',
  'sleep_tool',
  'tool_suggest',
  'unbounded_connection_retries',
  'view_image',
];

/** Codex forks no thread that is empty. */
const SEED = { type: 'message', role: 'developer', content: [{ type: 'input_text', text: 'Your task follows.' }] };

/**
 * A provider caches prompts by a key that Codex gives each new thread, and that a fork keeps. So workers are forks of a parent.
 * Only a saved thread can be forked. The parent holds nothing of the project, and is deleted at the end.
 */
export class Threads {
  readonly #parents = new Map<string, Promise<{ threadId: string; settings: object }>>();

  constructor(private readonly server: AppServer) {}

  async start(options: ThreadOptions): Promise<Thread> {
    const { server } = this;
    const { instructions, tools, model, effort, outputSchema } = options;
    const key = JSON.stringify([instructions, tools, model]);
    const starting = this.#parents.get(key) ?? this.#startParent(options);
    this.#parents.set(key, starting);
    const parent = await starting;
    const fork = { ...parent.settings, threadId: parent.threadId, ephemeral: true, excludeTurns: true };
    const started = await server.request('thread/fork', fork, ThreadStarted);
    if (started.sandbox.type !== 'readOnly' || started.approvalPolicy !== 'never')
      throw incompatible("it did not apply a worker's permissions");
    if (model && !isSameModel(model, started.model)) throw switched(started.model);
    const threadId = started.thread.id;
    return {
      model: started.model,
      effort: effort ?? started.reasoningEffort,
      runTurn: (turn) => runTurn(server, { threadId, effort, outputSchema }, turn),
      // This only frees memory.
      async close() {
        await Promise.allSettled([server.request('thread/unsubscribe', { threadId }, Ignored)]);
      },
    };
  }

  /** A server that has died leaves its parent in Codex's history, which must not cost the run its result. */
  async deleteParents(): Promise<void> {
    const deletions = [...this.#parents.values()].map(async (parent) =>
      this.server.request('thread/delete', { threadId: (await parent).threadId }, Ignored),
    );
    await Promise.allSettled(deletions);
  }

  async #startParent({ instructions, tools, model }: ThreadOptions): Promise<{ threadId: string; settings: object }> {
    const { server } = this;
    const { config: user } = await server.request('config/read', {}, ConfigRead);
    const config = {
      features: tableOf(FEATURES_OFF, false),
      include_environment_context: false,
      include_permissions_instructions: false,
      tools: { experimental_request_user_input: { enabled: false } },
      // Without this, Codex saves the folder as trusted in the user's configuration.
      projects: { '/': { trust_level: 'untrusted' } },
      project_doc_max_bytes: 0,
      skills: { include_instructions: false },
      mcp_servers: tableOf(Object.keys(user.mcp_servers ?? {}), { enabled: false }),
      agents: { enabled: false },
      notify: [],
      web_search: 'disabled',
    };
    const settings = { cwd: '/', model, config, sandbox: 'read-only', approvalPolicy: 'never' };
    const dynamicTools = tools.map((tool) => ({ type: 'function', ...tool }));
    const own = { baseInstructions: instructions, dynamicTools, environments: [] };
    const threadId = (await server.request('thread/start', { ...settings, ...own }, ThreadStarted)).thread.id;
    await server.request('thread/inject_items', { threadId, items: [SEED] }, Ignored);
    return { threadId, settings };
  }
}

const tableOf = <T>(keys: string[], value: T): Record<string, T> => Object.fromEntries(keys.map((key) => [key, value]));
