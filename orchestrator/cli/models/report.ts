// What `replayx models` says of an agent.
import { AgentFault, withAgent } from '../../agents/agent.ts';
import type { Agent, AgentStatus, Connection } from '../../agents/agent.ts';
import { tryModel } from '../../agents/models.ts';
import type { AgentId } from '../../contracts/adapters.ts';
import type { Stop } from '../../contracts/common.ts';
import { workerSettingsOf } from '../../contracts/settings.ts';
import type { Settings } from '../../contracts/settings.ts';
import { Role } from '../../contracts/worker.ts';
import { choiceFor, pinOf } from '../../workers/pins.ts';

export interface RoleReport {
  role: Role;
  /** Null where nothing pins it, and the agent cannot be asked. */
  model: string | null;
  effort: string | null;
  /** The setting that pins it, or null where the agent's own configuration decides. */
  pinnedBy: string | null;
  isListed: boolean;
  /** Only after a check. */
  isAvailable?: boolean;
  problem?: Stop;
}

export interface AgentReport extends Partial<Pick<AgentStatus, 'version' | 'provider'>> {
  engine: AgentId;
  name: string;
  /** Why it cannot be used. */
  problem: Stop | null;
  defaultModel: string | null;
  models: AgentStatus['models'];
  roles: RoleReport[];
}

/** With `check`, each model that a role gets is sent one request. */
export async function reportOn(agent: Agent, settings: Settings, check = false): Promise<AgentReport> {
  const workerSettings = workerSettingsOf(settings, agent.id);
  const asked = await withAgent(agent, async (connection) => ({
    status: await connection.status(),
    faults: check ? await tryRoles(connection, (role) => choiceFor(workerSettings, role)) : undefined,
  }));
  const { status, faults } = asked instanceof AgentFault ? {} : asked;
  const { version, provider, model: defaultModel = null, models = [] } = status ?? {};
  const roles = Role.options.map((role): RoleReport => {
    const { model = defaultModel, effort = null } = choiceFor(workerSettings, role);
    const fault = faults?.get(role);
    return {
      role,
      model,
      effort,
      pinnedBy: pinOf(agent.id, workerSettings, role)?.setting ?? null,
      isListed: models.some(({ name, aliasOf }) => model !== null && (name === model || aliasOf === model)),
      ...(faults && { isAvailable: !fault }),
      ...(fault && { problem: fault.stop }),
    };
  });
  const problem = asked instanceof AgentFault ? asked.stop : null;
  return { engine: agent.id, name: agent.name, problem, version, provider, defaultModel, models, roles };
}

async function tryRoles(connection: Connection, choiceOf: (role: Role) => object) {
  const tried = new Map<string, AgentFault | null>();
  const faults = new Map<Role, AgentFault | null | undefined>();
  for (const role of Role.options) {
    const key = JSON.stringify(choiceOf(role));
    if (!tried.has(key)) tried.set(key, await tryModel(connection, choiceOf(role)));
    faults.set(role, tried.get(key));
  }
  return faults;
}
