import { AgentFault } from './agent.ts';

/** How long a provider's trouble lasts, what it is, the next step, and what it is about, where that is known. */
export type Trouble = [scope: AgentFault['scope'], cause: string, next: string, about?: AgentFault['about']];

/** Those that read the same for every agent. */
export const TROUBLES = {
  quota: ['run', "The model provider's quota is used up", 'Add credit or wait for it to renew.'],
  rateLimit: ['passing', 'The model provider is limiting requests', 'Try later, or lower --concurrency.'],
  fullContext: ['worker', "The model's context is full", 'Choose a model with a longer context.', 'prompt'],
  noModel: ['worker', 'The provider has no such model', 'Choose one with `replayx models`.', 'model'],
  serverError: ['worker', 'The model provider failed', 'Try again later.'],
  noConnection: [
    'worker',
    'The connection to the model provider failed',
    "Check the network and the provider's address.",
  ],
} satisfies Record<string, Trouble>;

/** `message` is the provider's own. */
export const providerFault = (message: string, [scope, cause, next, about]: Trouble): AgentFault =>
  new AgentFault(scope, `${cause} (${message.trim().replace(/\.$/, '')}).`, next, about);

export const switched = (model: string): AgentFault =>
  new AgentFault(
    'worker',
    `The agent or its provider put ${model} in its place.`,
    "Check what your login may use. If that is a gateway's own name for it, set it in the agent's configuration, with no pin.",
    'model',
  );
