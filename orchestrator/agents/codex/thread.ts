// Codex's defaults suit a person in their own repository. A worker reads a stranger's report in a repository
// that may be hostile, so every thread is started with all of the settings below.
import fs from 'node:fs';
import path from 'node:path';
import { isWithin } from '../../util/paths.ts';
import type { Thread, ThreadOptions } from '../agent.ts';
import { incompatible } from './faults.ts';
import { ConfigRead, Ignored, ThreadStarted } from './protocol.ts';
import type { Session } from './session.ts';
import { runTurn } from './turn.ts';

const PROFILE = 'replayx-worker';

/** Each reaches past the sandbox, reads the user's files, or outlives the worker. */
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
  'skill_mcp_dependency_install',
  'tool_suggest',
  'unbounded_connection_retries',
  'view_image',
];

/** Starts a thread that leaves no session behind and is confined to its copy. */
export async function startThread(session: Session, given: ThreadOptions): Promise<Thread> {
  const { server } = session;
  const { copy, model, effort, instructions } = given;
  const { root, cwd, env } = copy;
  const { config: user } = await server.request('config/read', {}, ConfigRead);
  const config = {
    permissions: { [PROFILE]: { filesystem: filesystemOf(session, given), network: { enabled: true } } },
    // With no network at all, Node's child processes fail. This gives a private loopback and a proxy that allows no host.
    features: { ...tableOf(FEATURES_OFF, false), network_proxy: true },
    shell_environment_policy: { inherit: 'none', set: env, include_only: Object.keys(env) },
    allow_login_shell: false,
    // Without this, Codex saves the folder as trusted in the user's configuration and starts its MCP servers.
    projects: tableOf([root, cwd], { trust_level: 'untrusted' }),
    project_doc_max_bytes: 0,
    skills: { include_instructions: false },
    mcp_servers: tableOf(Object.keys(user.mcp_servers ?? {}), { enabled: false }),
    agents: { enabled: false },
    notify: [],
    web_search: 'disabled',
  };
  const options = { approvalPolicy: 'never', permissions: PROFILE, ephemeral: true };
  const started = await server.request(
    'thread/start',
    { ...options, cwd, model, config, developerInstructions: instructions },
    ThreadStarted,
  );
  if (started.activePermissionProfile?.id !== PROFILE || started.approvalPolicy !== options.approvalPolicy)
    throw incompatible("it did not apply a worker's permissions");
  const threadId = started.thread.id;
  return {
    model: started.model,
    effort: effort ?? started.reasoningEffort,
    runTurn: (turn) => runTurn(server, { threadId, effort, root }, turn),
    // This only frees memory.
    async close() {
      await Promise.allSettled([server.request('thread/unsubscribe', { threadId }, Ignored)]);
    },
  };
}

function filesystemOf({ home, program }: Session, { copy, access }: ThreadOptions): Record<string, string> {
  const own = program ? [program, path.join(program, '../../codex-path')] : [];
  const readable = [...copy.readable, ...own].filter((entry) => fs.existsSync(entry));
  const homeIsInSight = copy.readable.some((folder) => isWithin(folder, home));
  return {
    ':minimal': 'read',
    ...tableOf(readable, 'read'),
    [copy.root]: access,
    [copy.temp]: 'write',
    // A command that the user's rules allow runs outside the sandbox, unless the profile denies at least one path.
    ...tableOf([...copy.hidden, ...(homeIsInSight ? [home] : [])], 'deny'),
  };
}

const tableOf = <T>(keys: string[], value: T): Record<string, T> => Object.fromEntries(keys.map((key) => [key, value]));
