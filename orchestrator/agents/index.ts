import type { Agent } from './agent.ts';
import { claude } from './claude/index.ts';
import { codex } from './codex/index.ts';

export const AGENTS: [Agent, ...Agent[]] = [codex, claude];

/** The agent with this id. Any other choice, such as `auto`, gets the first. */
export const agentFor = (id?: string): Agent => AGENTS.find((agent) => agent.id === id) ?? AGENTS[0];
