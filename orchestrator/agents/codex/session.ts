import fs from 'node:fs';
import manifest from '../../../package.json' with { type: 'json' };
import { AppServer } from './app-server.ts';
import { incompatible, LOGGED_OUT, OLDEST_CODEX } from './faults.ts';
import { AccountRead, Diagnostics, Ignored, Initialized } from './protocol.ts';

/** A server that is ready for workers. */
export interface Session {
  server: AppServer;
  version: string;
  /** The kind of account, or null when the provider needs none. */
  login: string | null;
  home: string;
  /** The native program behind whichever launcher started it. Codex's Linux sandbox runs it again inside. */
  program: string | null;
}

/** These would be fetched as the server starts, before any thread's settings apply. */
const NO_DOWNLOADS = ['plugins', 'remote_plugin', 'apps'].map((feature) => `features.${feature}=false`);

/** Starts the user's own Codex, with their login and providers. Aborting `signal` ends it. */
export async function openSession(signal?: AbortSignal): Promise<Session> {
  signal?.throwIfAborted();
  // `codex exec` reads this key by itself and the server does not. It is kept in memory, so a saved login stays as it is.
  const apiKey = process.env.CODEX_API_KEY;
  const overrides = [...NO_DOWNLOADS, ...(apiKey ? ['cli_auth_credentials_store="ephemeral"'] : [])];
  const server = new AppServer(overrides.flatMap((override) => ['--config', override]));
  signal?.addEventListener('abort', () => void server.close(), { signal: server.ended });
  try {
    const client = {
      clientInfo: { name: 'replayx', version: manifest.version },
      capabilities: { experimentalApi: true },
    };
    const { userAgent, codexHome } = await server.request('initialize', client, Initialized);
    const version = /\/(\d+\.\d+\.\d+)/.exec(userAgent)?.[1] ?? '0.0.0';
    if (version.localeCompare(OLDEST_CODEX, 'en', { numeric: true }) < 0)
      throw incompatible(`it is version ${version}, and ReplayX needs ${OLDEST_CODEX} or later`);
    server.notify('initialized');

    if (apiKey) await server.request('account/login/start', { type: 'apiKey', apiKey }, Ignored);
    const { account, requiresOpenaiAuth } = await server.request('account/read', {}, AccountRead);
    if (!account && requiresOpenaiAuth) throw LOGGED_OUT;
    const { id } = (await server.request('server/diagnostics', {}, Diagnostics)).process;
    const program = process.platform === 'linux' ? fs.readlinkSync(`/proc/${id}/exe`) : null;
    return { server, version, login: account?.type ?? null, home: codexHome, program };
  } catch (error) {
    await server.close();
    throw error;
  }
}
