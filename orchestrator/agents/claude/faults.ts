import { AgentFault } from '../agent.ts';
import { providerFault, TROUBLES } from '../provider-faults.ts';
import type { Trouble } from '../provider-faults.ts';
import { DOCTOR } from '../watch-program.ts';
import type { Result } from './protocol.ts';

/** The version that the tests drive. Older ones may lack settings that confine a worker. */
export const OLDEST_CLAUDE = '2.1.358';

const INSTALL = 'Install it with `npm install --global @anthropic-ai/claude-code`.';
const LOG_IN = 'Set ANTHROPIC_API_KEY, or run `claude auth login`.';

export const NOT_INSTALLED = new AgentFault('run', 'Claude Code is not installed.', INSTALL);
export const LOGGED_OUT = new AgentFault('run', 'Claude Code is not logged in.', LOG_IN);
export const SILENT = new AgentFault('run', 'Claude Code stopped answering.', DOCTOR);

/** Each worker has a process of its own, so the others may live. */
export const crashed = (detail: string): AgentFault =>
  new AgentFault('worker', `Claude Code ended unexpectedly (${detail.trim()}).`, DOCTOR);

export const incompatible = (detail: string): AgentFault =>
  new AgentFault(
    'run',
    `This Claude Code is not compatible: ${detail}.`,
    `Install a tested version with \`npm install --global @anthropic-ai/claude-code@${OLDEST_CLAUDE}\`.`,
  );

export const unreadable = (file: string, detail: string): AgentFault =>
  new AgentFault('run', `Claude Code's settings in ${file} cannot be read: ${detail}.`, 'Correct that file.');

export const wrongTools = (tools: string[]): AgentFault =>
  new AgentFault(
    'run',
    `Claude Code gave a worker other tools than ReplayX's (${tools.join(', ') || 'none'}).`,
    `Check your organisation's managed settings, or install version ${OLDEST_CLAUDE}.`,
  );

export const unknownEffort = (effort: string, known: string[]): AgentFault =>
  new AgentFault(
    'worker',
    `Claude Code has no effort "${effort}".`,
    `Set \`claude.effort\` in replayx.yaml to one of ${known.join(', ')}.`,
  );

/** What Claude Code said of a turn before its result. */
export interface Signs {
  /** Its name for the provider's error. */
  error?: string;
  /** A subscription's limit lasts for hours, unlike a rate limit. */
  isOverLimit?: boolean;
}

const LOGIN_ERRORS = /^(authentication_failed|oauth_org_not_allowed|verification_required|cloud_credential_error)$/;

/** Names what ended a turn. Claude Code has already made its retries. */
export function turnFault(result: Result, { error = '', isOverLimit }: Signs): AgentFault {
  const message = result.result || result.errors?.join(' ') || result.subtype;
  const status = result.api_error_status ?? 0;
  const fault = (...trouble: Trouble) => providerFault(message, trouble);

  const isSpent = (status === 429 && isOverLimit) || (status === 400 && /API usage limits/.test(message));
  if (isSpent || error === 'billing_error' || error === 'account_on_hold') return fault(...TROUBLES.quota);
  // A login may be good for other models.
  if (status === 403) return fault('worker', 'The model provider denied access', 'Check what your login may use.');
  if (LOGIN_ERRORS.test(error)) return fault('run', "The model provider refused Claude Code's login", LOG_IN);
  if (status === 529 || error === 'rate_limit' || error === 'overloaded') return fault(...TROUBLES.rateLimit);
  if (result.terminal_reason === 'prompt_too_long' || result.terminal_reason === 'blocking_limit')
    return fault(...TROUBLES.fullContext);
  if (error === 'model_not_found') return fault(...TROUBLES.noModel);
  if (status >= 500) return fault(...TROUBLES.serverError);
  if (error === 'server_error' || result.api_error === 'connection_failed') return fault(...TROUBLES.noConnection);
  return fault(
    'worker',
    'The model provider refused the request',
    "Check the model and provider in Claude Code's settings.",
  );
}
