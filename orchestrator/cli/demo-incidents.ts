import fs from 'node:fs';
import path from 'node:path';
import { PACKAGE_ROOT } from '../contracts/installation.ts';

export const INCIDENTS = path.join(PACKAGE_ROOT, 'incidents');

/** A newcomer sees this one first: its cause is one sentence, and its fix one line. */
const CLEAREST = 'null-data-shape-failure.json';

/** The demo's incident files, the clearest first. `patch` is a fix that someone submitted for one, under the same name in patches/. */
export function demoIncidents(): { file: string; patch: string | null }[] {
  const names = fs.readdirSync(INCIDENTS).filter((name) => name.endsWith('.json'));
  return [CLEAREST, ...names.filter((name) => name !== CLEAREST).sort()].map((name) => {
    const patch = path.join(INCIDENTS, 'patches', `${path.basename(name, '.json')}.patch`);
    return { file: path.join(INCIDENTS, name), patch: fs.existsSync(patch) ? patch : null };
  });
}

/** The id under which the patch for an incident is judged. */
export const patchIdOf = (incidentId: string): string => `${incidentId}-patch`;
