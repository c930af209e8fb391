// A model that replayx.yaml names is pinned: its roles get no other, and a run that cannot have it fails.
import { AgentFault } from '../agents/agent.ts';
import type { AgentId } from '../contracts/adapters.ts';
import type { OperatorError } from '../contracts/errors.ts';
import type { WorkerSettings } from '../contracts/settings.ts';
import type { Role } from '../contracts/worker.ts';

export interface Pin {
  model: string;
  /** Its place in replayx.yaml. */
  setting: string;
  /** How the operator goes on without it. */
  wayOut: string;
}

/** What a role's thread is started with. What is left out, the agent's own configuration decides. */
export function choiceFor(settings: WorkerSettings, role: Role): { model?: string; effort?: string } {
  const own = settings.roles[role];
  return { model: own?.model ?? settings.model, effort: own?.effort ?? settings.effort };
}

export function pinOf(agent: AgentId, settings: WorkerSettings, role: Role): Pin | undefined {
  const { model } = choiceFor(settings, role);
  if (model === undefined) return undefined;
  const isOwn = settings.roles[role]?.model !== undefined;
  const unpin = `run \`replayx models unpin ${isOwn ? `${role} ` : ''}--engine ${agent}\``;
  return {
    model,
    setting: isOwn ? `${agent}.roles.${role}.model` : `${agent}.model`,
    // Only an agent answers questions.
    wayOut: role === 'ask' ? unpin : `${unpin}, or pass \`--engine embedded\``,
  };
}

/** A role's own pin asks for the agent too. One for all roles says only which model the agent uses where there is one. */
export const firstRolePin = (agent: AgentId, settings: WorkerSettings, roles: Role[]): Pin | undefined =>
  roles.map((role) => pinOf(agent, { ...settings, model: undefined }, role)).find(Boolean);

export const unavailable = ({ model, setting, wayOut }: Pin, { stop }: OperatorError): AgentFault =>
  new AgentFault(
    'run',
    `The model ${model}, which \`${setting}\` in replayx.yaml pins, is unavailable. ${stop.cause}`,
    `${stop.next} To go without it, ${wayOut}.`,
  );
