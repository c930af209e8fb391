// The stored id and the name of each agent and forge. It imports nothing, so that `--help` starts fast.

/** An agent's id is also the name of its engine, and the origin of the patches and repros that it writes. */
export const AGENT_NAMES = { codex: 'Codex', claude: 'Claude Code' };
export type AgentId = keyof typeof AGENT_NAMES;
export const AGENT_IDS = Object.keys(AGENT_NAMES) as AgentId[];
export const isAgentId = (value: unknown): value is AgentId => AGENT_IDS.some((id) => id === value);

/** A table with one value for each agent. */
export const byAgent = <T>(valueOf: (name: string) => T): Record<AgentId, T> =>
  Object.fromEntries(AGENT_IDS.map((id) => [id, valueOf(AGENT_NAMES[id])])) as Record<AgentId, T>;

/** A forge's id is also its webhook's route, and the source of the incidents that it brings. */
export const FORGE_NAMES = { github: 'GitHub' };
export type ForgeId = keyof typeof FORGE_NAMES;
export const FORGE_IDS = Object.keys(FORGE_NAMES) as ForgeId[];

/** For a text that is about whichever one is in use. */
export const ANY_AGENT = Object.values(AGENT_NAMES).join(' or ');
export const ANY_FORGE = Object.values(FORGE_NAMES).join(' or ');
