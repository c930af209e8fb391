import { AgentFault } from '../agent.ts';
import { providerFault, TROUBLES } from '../provider-faults.ts';
import type { Trouble } from '../provider-faults.ts';
import { DOCTOR } from '../watch-program.ts';
import type { TurnError } from './protocol.ts';

/** The version that the tests drive. Older ones lack settings that confine a worker. */
export const OLDEST_CODEX = '0.177.4';

const INSTALL = 'Install it with `npm install --global @openai/codex`.';

export const NOT_INSTALLED = new AgentFault('run', 'Codex is not installed.', INSTALL);
export const LOGGED_OUT = new AgentFault('run', 'Codex is not logged in.', 'Run `codex login`, or set CODEX_API_KEY.');
export const SILENT = new AgentFault('run', "Codex's server stopped answering.", DOCTOR);

export const crashed = (detail: string): AgentFault =>
  new AgentFault('run', `Codex's server ended unexpectedly (${detail.trim()}).`, DOCTOR);

export const incompatible = (detail: string): AgentFault =>
  new AgentFault(
    'run',
    `This Codex is not compatible: ${detail}.`,
    `Install a tested version with \`npm install --global @openai/codex@${OLDEST_CODEX}\`.`,
  );

export const refused = (method: string, message: string): AgentFault =>
  new AgentFault(
    'worker',
    `Codex refused ${method}: ${message}`,
    "Check Codex's config.toml, and `codex` in replayx.yaml.",
  );

/** Names what ended a turn. Codex has already made the retries that its provider's settings allow. */
export function turnFault({ message, codexErrorInfo: info }: TurnError): AgentFault {
  const [name = '', detail] = typeof info === 'string' ? [info] : (Object.entries(info ?? {})[0] ?? []);
  const status = detail?.httpStatusCode;
  const fault = (...trouble: Trouble) => providerFault(message, trouble);

  if (/^usageLimitExceeded|SpendLimitExceeded$/.test(name)) return fault(...TROUBLES.quota);
  if (status === 401 || name === 'unauthorized')
    return fault('run', "The model provider refused Codex's login", 'Run `codex login`, or renew the key.');
  if (status === 429 || name === 'rateLimitExceeded' || name === 'serverOverloaded')
    return fault(...TROUBLES.rateLimit);
  if (name === 'contextWindowExceeded') return fault(...TROUBLES.fullContext);
  if (name === 'modelNotFound' || status === 404) return fault(...TROUBLES.noModel);
  if (name === 'internalServerError' || (status ?? 0) >= 500) return fault(...TROUBLES.serverError);
  if (name.endsWith('ConnectionFailed') || /stream disconnected/.test(message)) return fault(...TROUBLES.noConnection);
  return fault(
    'worker',
    'The model provider refused the request',
    "Check the model and provider in Codex's config.toml.",
  );
}
