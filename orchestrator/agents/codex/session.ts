import manifest from '../../../package.json' with { type: 'json' };
import { AppServer } from './app-server.ts';
import { incompatible, LOGGED_OUT, OLDEST_CODEX } from './faults.ts';
import { AccountRead, Ignored, Initialized } from './protocol.ts';

/** A server that is ready for workers. */
export interface Session {
  server: AppServer;
  version: string;
  /** The kind of account, or null when the provider needs none. */
  login: string | null;
}

/** These would be fetched as the server starts, before any thread's settings apply. */
const NO_DOWNLOADS = ['plugins', 'remote_plugin', 'apps'].map((feature) => `features.${feature}=false`);

/** Starts the user's own Codex, with their login and providers. Aborting `signal` gives the start up. */
export async function openSession(signal?: AbortSignal): Promise<Session> {
  signal?.throwIfAborted();
  // `codex exec` reads this key by itself and the server does not. It is kept in memory, so a saved login stays as it is.
  const apiKey = process.env.CODEX_API_KEY;
  const overrides = [...NO_DOWNLOADS, ...(apiKey ? ['cli_auth_credentials_store="ephemeral"'] : [])];
  const server = new AppServer(overrides.flatMap((override) => ['--config', override]));
  const stop = () => void server.close();
  signal?.addEventListener('abort', stop);
  try {
    const client = {
      clientInfo: { name: 'replayx', version: manifest.version },
      capabilities: { experimentalApi: true },
    };
    const { userAgent } = await server.request('initialize', client, Initialized);
    const version = /\/(\d+\.\d+\.\d+)/.exec(userAgent)?.[1] ?? '0.0.0';
    if (version.localeCompare(OLDEST_CODEX, 'en', { numeric: true }) < 0)
      throw incompatible(`it is version ${version}, and ReplayX needs ${OLDEST_CODEX} or later`);
    server.notify('initialized');

    if (apiKey) await server.request('account/login/start', { type: 'apiKey', apiKey }, Ignored);
    const { account, requiresOpenaiAuth } = await server.request('account/read', {}, AccountRead);
    if (!account && requiresOpenaiAuth) throw LOGGED_OUT;
    return { server, version, login: account?.type ?? null };
  } catch (error) {
    await server.close();
    throw error;
  } finally {
    signal?.removeEventListener('abort', stop);
  }
}
