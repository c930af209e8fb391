import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import * as z from 'zod';
import { AgentFault, withAgent } from '../../agents/agent.ts';
import type { Agent } from '../../agents/agent.ts';
import { agentFor, AGENTS } from '../../agents/index.ts';
import { tryModel } from '../../agents/models.ts';
import { AGENT_IDS } from '../../contracts/adapters.ts';
import type { Stop } from '../../contracts/common.ts';
import { OperatorError } from '../../contracts/errors.ts';
import { Settings, workerSettingsOf } from '../../contracts/settings.ts';
import { Role } from '../../contracts/worker.ts';
import { validate } from '../../intake/document.ts';
import { readSettings, SETTINGS_FILE } from '../../intake/settings.ts';
import { choiceFor } from '../../workers/pins.ts';
import { openProject } from '../../workspace/project.ts';
import { columns } from '../columns.ts';
import { agentLines, modelCells, WORK_OF } from '../models/lines.ts';
import { reportOn } from '../models/report.ts';
import type { AgentReport } from '../models/report.ts';
import { editSettings } from '../models/settings-file.ts';
import type { Edit } from '../models/settings-file.ts';
import { note, oneLine, print, printJson } from '../terminal.ts';

const Flags = z.object({
  repo: z.string().optional(),
  engine: z.enum(AGENT_IDS).optional(),
  effort: z.string().optional(),
  check: z.boolean().optional(),
  force: z.boolean().optional(),
  json: z.boolean().optional(),
});

interface Choice {
  /** Without one, it is for every role that has no pin of its own. */
  role?: Role;
  model: string;
  effort?: string;
}

export async function list(_flags: object, command: Command): Promise<number> {
  const { repo, engine, check, json } = validate('--', command.optsWithGlobals(), Flags);
  const project = await openProject(repo ?? '.').catch((error: unknown) => {
    // An agent's models may be listed from any folder.
    if (repo === undefined && error instanceof OperatorError) return null;
    throw error;
  });
  const settings = project ? await readSettings(project) : Settings.parse({});
  const chosen = agentFor(engine);
  const asked = engine ? [chosen] : AGENTS;
  const agents = await Promise.all(asked.map((agent) => reportOn(agent, settings, check && agent === chosen)));
  const error = errorIn(agents, chosen, check);
  if (json) printJson({ agents, ...(error && { error }) });
  else print(agents.flatMap((agent, index) => [...(index > 0 ? [''] : []), ...agentLines(agent)]));
  note(error ? `replayx: ${error.cause} ${error.next}` : 'Change them with `replayx models choose`, `pin` or `unpin`.');
  return error ? 2 : 0;
}

/** An agent that cannot be used is an error only where it is needed, or there is no other. */
function errorIn(agents: AgentReport[], chosen: Agent, check?: boolean): Stop | null | undefined {
  const { problem, roles = [] } = agents.find(({ engine }) => engine === chosen.id) ?? {};
  const isNeeded = check || roles.some(({ pinnedBy }) => pinnedBy) || agents.every((agent) => agent.problem);
  return (isNeeded ? problem : null) ?? roles.find((role) => role.problem)?.problem;
}

export async function pin(model: string, names: string[], _flags: object, command: Command): Promise<number> {
  const target = await targetOf(command);
  const roles = names.length > 0 ? rolesIn(names) : [undefined];
  return pinAll(
    target,
    roles.map((role) => ({ role, model, effort: target.effort })),
  );
}

export async function unpin(names: string[], _flags: object, command: Command): Promise<number> {
  const target = await targetOf(command);
  const roles = names.length > 0 ? rolesIn(names) : [undefined, ...Role.options];
  const edits = roles.map((role): Edit => [keysOf(target.agent, role, 'model')]);
  return saveAndShow(target, editSettings(target.dir, edits));
}

/** Asks on standard error, role by role. */
export async function choose(names: string[], _flags: object, command: Command): Promise<number> {
  const target = await targetOf(command);
  const roles = names.length > 0 ? rolesIn(names) : Role.options;
  const report = await reportOn(target.agent, target.settings);
  if (report.problem) throw new OperatorError(report.problem.cause, report.problem.next);
  const menu = modelCells(report).map((cells, index) => [`${index + 1}.`, ...cells.map(oneLine)]);
  process.stderr.write(`${columns(menu).join('\n')}\nGive a number or a name, or nothing to leave a role as it is.\n`);

  const input = createInterface({ input: process.stdin });
  const answers = input[Symbol.asyncIterator]();
  const choices: Choice[] = [];
  try {
    for (const { role, model: now } of report.roles.filter((each) => roles.includes(each.role))) {
      process.stderr.write(`${role}, for ${WORK_OF[role]} [${oneLine(now ?? '')}]: `);
      const line = await answers.next();
      if (line.done) throw new OperatorError(`No answer came for ${role}.`, 'In a script, use `replayx models pin`.');
      const answer = line.value.trim();
      const model = /^\d+$/.test(answer) ? report.models[Number(answer) - 1]?.name : answer;
      if (model === undefined) throw new OperatorError(`There is no model ${answer}.`, 'Give a number of the list.');
      if (model) choices.push({ role, model });
    }
  } finally {
    input.close();
  }
  return pinAll(target, choices);
}

type Target = Awaited<ReturnType<typeof targetOf>>;

async function targetOf(command: Command) {
  const { repo = '.', engine, ...flags } = validate('--', command.optsWithGlobals(), Flags);
  const project = await openProject(repo);
  return { ...flags, agent: agentFor(engine), dir: project.dir, settings: await readSettings(project) };
}

const rolesIn = (names: string[]): Role[] =>
  names.map((name) => validate(`role ${name}: `, name, Role, 'Name the model first, and then its roles.'));

const keysOf = ({ id }: Agent, role: Role | undefined, key: string): string[] =>
  role ? [id, 'roles', role, key] : [id, key];

async function pinAll(target: Target, choices: Choice[]): Promise<number> {
  const { agent, dir, force } = target;
  const edits = choices.flatMap(({ role, model, effort }): Edit[] => [
    [keysOf(agent, role, 'model'), model],
    ...(effort === undefined ? [] : [[keysOf(agent, role, 'effort'), effort] satisfies Edit]),
  ]);
  const edited = editSettings(dir, edits);
  // With the effort that the role will get, which may stand in the file already and not suit this model.
  const pinned = workerSettingsOf(edited.settings, agent.id);
  const trials = choices.map(({ role }) => (role ? choiceFor(pinned, role) : pinned));
  const distinct = new Map(trials.map((trial) => [`${trial.model} ${trial.effort}`, trial]));
  for (const { model, effort } of force ? [] : distinct.values()) {
    note(`Sending ${model} one short request, to see that it is served.`);
    const fault = await withAgent(agent, (connection) => tryModel(connection, { model, effort }));
    if (fault instanceof AgentFault) {
      throw new OperatorError(
        `${agent.name} cannot use ${model}, so nothing was pinned. ${fault.stop.cause}`,
        `${fault.stop.next} \`--engine\` names another agent, and \`--force\` pins it untried.`,
      );
    }
  }
  return saveAndShow(target, edited);
}

async function saveAndShow({ agent, json }: Target, { settings, save }: ReturnType<typeof editSettings>) {
  const changed = save();
  const report = await reportOn(agent, settings);
  if (json) printJson({ agents: [report], changed });
  else print(agentLines({ ...report, models: [] }));
  note(changed ? `Wrote ${SETTINGS_FILE}. Commit it, as runs through MCP read it from HEAD.` : 'Nothing has changed.');
  return 0;
}
