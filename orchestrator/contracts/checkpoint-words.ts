// What every surface says of checkpoints.
import type { Checkpoint } from './checkpoints.ts';

export const CHECKPOINTS_TITLE = 'Agent checkpoints';
export const CHECKPOINTS_NOTE = "The author's own record, made by Entire. It has no part in the verdict.";

/** Its state, agents and tokens, without its summaries. */
export function checkpointFacts({ status, problem, sessions, totalTokens }: Checkpoint): string {
  const agents = new Set(sessions.flatMap(({ agent, model }) => [agent ?? [], model ?? []].flat()));
  const tokens = totalTokens === null ? 'no token count' : `${totalTokens.toLocaleString('en-US')} tokens`;
  const facts = [...agents, tokens].join(', ');
  if (status === 'found') return facts;
  return `${status}: ${problem}${totalTokens === null ? '' : ` The rest has ${facts}.`}`;
}
