import { AgentFault } from '../agent.ts';
import type { TurnError } from './protocol.ts';

/** The version that the tests drive. Older ones lack settings that confine a worker. */
export const OLDEST_CODEX = '0.177.4';

const INSTALL = 'Install it with `npm install --global @openai/codex`.';
const DOCTOR = 'Run `replayx doctor`, then start the run again.';

export const NOT_INSTALLED = new AgentFault('run', 'Codex is not installed.', INSTALL);
export const LOGGED_OUT = new AgentFault('run', 'Codex is not logged in.', 'Run `codex login`, or set CODEX_API_KEY.');
export const SILENT = new AgentFault('run', "Codex's server stopped answering.", DOCTOR);

export const crashed = (detail: string): AgentFault =>
  new AgentFault('run', `Codex's server ended unexpectedly (${detail.trim()}).`, DOCTOR);

export const unrecorded = (detail: string): AgentFault =>
  new AgentFault('run', `A worker's progress could not be recorded (${detail}).`, DOCTOR);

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
  const fault = (scope: AgentFault['scope'], cause: string, next: string) =>
    new AgentFault(scope, `${cause} (${message.trim().replace(/\.$/, '')}).`, next);

  if (/^usageLimitExceeded|SpendLimitExceeded$/.test(name))
    return fault('run', "The model provider's quota is used up", 'Add credit or wait for it to renew.');
  if (status === 401 || name === 'unauthorized')
    return fault('run', "The model provider refused Codex's login", 'Run `codex login`, or renew the key.');
  if (status === 429 || name === 'rateLimitExceeded' || name === 'serverOverloaded')
    return fault('passing', 'The model provider is limiting requests', 'Try later, or lower --concurrency.');
  if (name === 'contextWindowExceeded')
    return fault('worker', "The model's context is full", 'Choose a model with a longer context.');
  if (name === 'modelNotFound' || status === 404)
    return fault('worker', 'The provider has no such model', 'Set `codex.model` to one that `replayx doctor` lists.');
  if (name === 'internalServerError' || (status ?? 0) >= 500)
    return fault('worker', 'The model provider failed', 'Try again later.');
  if (name.endsWith('ConnectionFailed') || /stream disconnected/.test(message))
    return fault(
      'worker',
      'The connection to the model provider failed',
      "Check the network and the provider's address.",
    );
  return fault(
    'worker',
    'The model provider refused the request',
    "Check the model and provider in Codex's config.toml.",
  );
}
