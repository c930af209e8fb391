import path from 'node:path';
import { Name } from '../contracts/api.ts';
import { OperatorError } from '../contracts/errors.ts';
import type { Commands, Incident } from '../contracts/incident.ts';
import { refuseCredentials } from '../intake/commands.ts';
import { validate } from '../intake/document.ts';
import { readHiddenFolder } from '../intake/hidden.ts';
import { cleanIncident } from '../intake/incident.ts';
import { readIncidentFile } from '../intake/incident-file.ts';
import { readSettings } from '../intake/settings.ts';
import { withPlugins } from '../plugins/load.ts';
import { openProject } from '../workspace/project.ts';
import type { Project } from '../workspace/project.ts';
import { Refusal } from './refusal.ts';

export interface ProjectOptions {
  /** The folder's name when left out. */
  name?: string;
  dir: string;
  /** Incident files that callers may start by id. They are the operator's, so they may hold commands and name hidden tests. */
  incidents?: string[];
}

export interface ServedProject {
  name: string;
  dir: string;
  incidents: ServedIncident[];
}

export interface ServedIncident {
  incident: Incident;
  commands: Commands;
  /** The files of its hidden tests, by their paths in a bundle. Like the rest, they are read at the start. */
  hidden?: Record<string, Buffer>;
}

/** Checks each project as a run would, so that a broken one stops the server's start and not the first report. */
export async function openProjects(options: ProjectOptions[]): Promise<ServedProject[]> {
  const projects = await Promise.all(options.map(openServed));
  const twice = projects.find(({ name, dir }, at) =>
    projects.slice(0, at).some((other) => other.name === name || other.dir === dir),
  );
  if (!twice) return projects;
  throw new OperatorError(
    `--project: the name ${twice.name} or the folder ${twice.dir} is given twice.`,
    'Give each project once, as --project NAME=DIR.',
  );
}

/** The project with this name. A server's only project needs none. */
export function chooseProject(projects: ServedProject[], name: string | undefined): ServedProject {
  const project = projects.find((each) => (name === undefined ? projects.length === 1 : each.name === name));
  if (project) return project;
  throw new Refusal(
    'invalid',
    name === undefined ? 'project: this server has several.' : `project: there is none named "${name.slice(0, 64)}".`,
    `Give one of: ${projects.map((each) => each.name).join(', ')}.`,
  );
}

async function openServed({ name, dir, incidents = [] }: ProjectOptions): Promise<ServedProject> {
  const project = await openProject(dir);
  const settings = await readSettings(project);
  refuseCredentials(settings);
  await withPlugins(project, settings, () => undefined);
  const folderName = path
    .basename(project.dir)
    .replace(/[^\w.@-]+/g, '-')
    .replace(/^\W+/, '')
    .slice(0, 64);
  return {
    name: validate('--project: ', name ?? (folderName || 'project'), Name),
    dir: project.dir,
    incidents: await Promise.all(incidents.map((file) => readIncident(file, project))),
  };
}

async function readIncident(name: string, project: Project): Promise<ServedIncident> {
  const { commands = {}, hidden: folder, ...report } = await readIncidentFile(name);
  refuseCredentials({ commands });
  const hidden = folder === undefined ? undefined : readHiddenFolder(folder, project, `${name}: hidden`);
  return { incident: cleanIncident('file', report), commands, hidden };
}
