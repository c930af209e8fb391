import pLimit from 'p-limit';
import type { Caller, Filed } from '../contracts/api.ts';
import { sha256 } from '../contracts/digest.ts';
import { cleanIncident } from '../intake/incident.ts';
import { readSettings } from '../intake/settings.ts';
import { withPlugins } from '../plugins/load.ts';
import { reportsIn } from '../plugins/sources.ts';
import { openProject } from '../workspace/project.ts';
import type { ServedProject } from './projects.ts';
import type { Admission } from './queue/admission.ts';
import { asUnavailable, Refusal } from './refusal.ts';

/** Each payload gets processes of its own, so one that ends or stalls a plugin harms no other. */
const limit = pLimit(2);

/** Files the reports that a source of this project's plugins reads in the payload. */
export async function postToSource(
  admission: Admission,
  caller: Caller,
  { name, dir }: ServedProject,
  source: string,
  payload: unknown,
): Promise<Filed> {
  const reports = await limit(async () => {
    const project = await openProject(dir);
    return withPlugins(project, await readSettings(project), ({ plugins }) => reportsIn(plugins, source, payload));
  }).catch(asUnavailable);
  if (!reports) {
    const cause = `No plugin of ${name} adds the source "${source.slice(0, 64)}".`;
    throw new Refusal('not_found', cause, '`replayx doctor` lists the sources of a project.');
  }
  const by = caller.kind === 'operator' ? caller.name : 'local';
  const runs = [];
  for (const incident of reports.map((report) => cleanIncident('plugin', report)))
    runs.push(await admission.file(by, name, incident, sha256(JSON.stringify([name, source, incident]))));
  return { runs };
}
