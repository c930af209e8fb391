// A model that replayx.yaml names is pinned: its roles get that model, or the run fails.
import { AgentFault } from '../agents/agent.ts';
import type { AgentId } from '../contracts/adapters.ts';
import type { OperatorError } from '../contracts/errors.ts';
import type { WorkerSettings } from '../contracts/settings.ts';
import type { Role } from '../contracts/worker.ts';

export interface Pin {
  model: string;
  /** Its place in replayx.yaml. */
  setting: string;
}

/** What a role's thread is started with. What is left out, the agent's own configuration decides. */
export function choiceFor(settings: WorkerSettings, role: Role): { model?: string; effort?: string } {
  const own = settings.roles[role];
  return { model: own?.model ?? settings.model, effort: own?.effort ?? settings.effort };
}

export function pinOf(agent: AgentId, settings: WorkerSettings, role: Role): Pin | undefined {
  const { model } = choiceFor(settings, role);
  const setting = settings.roles[role]?.model ? `${agent}.roles.${role}.model` : `${agent}.model`;
  return model === undefined ? undefined : { model, setting };
}

export const firstPin = (agent: AgentId, settings: WorkerSettings, roles: Role[]): Pin | undefined =>
  roles.map((role) => pinOf(agent, settings, role)).find(Boolean);

export const unavailable = ({ model, setting }: Pin, { stop }: OperatorError): AgentFault =>
  new AgentFault(
    'run',
    `The model ${model}, which \`${setting}\` in replayx.yaml pins, is unavailable. ${stop.cause}`,
    `${stop.next} To go without it, run \`replayx models unpin\`, or pass \`--engine embedded\`.`,
  );
