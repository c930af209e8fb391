import { execa } from 'execa';
import { AGENT_NAMES } from '../../contracts/adapters.ts';
import { makeScratch, removeScratch } from '../../workspace/scratch.ts';
import type { Agent, AgentStatus } from '../agent.ts';
import { crashed, incompatible, LOGGED_OUT, NOT_INSTALLED, OLDEST_CLAUDE } from './faults.ts';
import { prepareLaunch } from './launch.ts';
import type { Initialized } from './protocol.ts';
import { Threads } from './threads.ts';

const VERSION_SECONDS = 60;

export const claude: Agent = {
  id: 'claude',
  name: AGENT_NAMES.claude,
  checksAnswers: true,
  variables: { home: 'CLAUDE_CONFIG_DIR', settings: /^(ANTHROPIC_|CLAUDE_CODE_(USE_|OAUTH_TOKEN$))/ },
  async connect(signal) {
    const version = await installedVersion(signal);
    const scratch = makeScratch();
    let threads: Threads | undefined;
    const stop = () => void threads?.close();
    const close = async () => {
      await threads?.close();
      removeScratch(scratch);
    };
    signal?.addEventListener('abort', stop);
    try {
      const opened = (threads = new Threads(prepareLaunch(scratch)));
      const status = await statusOf(opened, version);
      return { status: () => Promise.resolve(status), startThread: (options) => opened.start(options), close };
    } catch (error) {
      await close();
      throw error;
    } finally {
      signal?.removeEventListener('abort', stop);
    }
  },
};

async function installedVersion(cancelSignal?: AbortSignal): Promise<string> {
  const options = { cwd: '/', stdin: 'ignore', reject: false, timeout: VERSION_SECONDS * 1000, cancelSignal } as const;
  const { code, failed, stdout, stderr, shortMessage } = await execa('claude', ['--version'], options);
  cancelSignal?.throwIfAborted();
  if (code === 'ENOENT') throw NOT_INSTALLED;
  if (failed) throw crashed(stderr || (shortMessage ?? ''));
  const version = /\d+\.\d+\.\d+/.exec(stdout)?.[0];
  if (!version) throw incompatible('it does not say its version');
  if (version.localeCompare(OLDEST_CLAUDE, 'en', { numeric: true }) < 0)
    throw incompatible(`it is version ${version}, and ReplayX needs ${OLDEST_CLAUDE} or later`);
  return version;
}

/** Asks a thread that is given no turn, so the answer is what a worker would have. */
async function statusOf(threads: Threads, version: string): Promise<AgentStatus> {
  const { account, model, models, close } = await threads.start({ instructions: '', tools: [] });
  await close();
  const { apiProvider = 'firstParty' } = account;
  return {
    version,
    login: apiProvider === 'firstParty' ? loginOf(account) : apiProvider,
    provider: apiProvider === 'firstParty' ? 'anthropic' : apiProvider,
    model,
    models: models.map(({ value, resolvedModel = value, description, supportedEffortLevels = [] }) => ({
      name: value,
      aliasOf: resolvedModel === value ? null : resolvedModel,
      description,
      efforts: supportedEffortLevels,
    })),
  };
}

function loginOf({ apiKeySource, tokenSource, subscriptionType }: Initialized['account']): string {
  const source = [apiKeySource, tokenSource, subscriptionType].find((name) => name && name !== 'none');
  if (!source && tokenSource === 'none') throw LOGGED_OUT;
  return source ?? 'account';
}
