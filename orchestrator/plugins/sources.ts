import * as z from 'zod';
import { messageOf, OperatorError } from '../contracts/errors.ts';
import { IncidentFile } from '../contracts/incident.ts';
import { checked } from './checked.ts';
import type { Running } from './load.ts';

const MOST_REPORTS = 100;
/** Any other field is refused, so that nobody believes that a source's command was used. */
const Reports = z.array(IncidentFile.pick({ id: true, title: true, report: true, logs: true })).max(MOST_REPORTS);

/** What the source `name` reads in a payload. Null when no plugin adds that source. */
export async function reportsIn(
  plugins: Running[],
  name: string,
  payload: unknown,
): Promise<z.infer<typeof Reports> | null> {
  const plugin = plugins.find(({ sources }) => sources.includes(name));
  if (!plugin) return null;
  try {
    return checked('its answer', await plugin.process.call('reports', { name, payload }), Reports);
  } catch (error) {
    throw new OperatorError(
      `The source ${name} of the plugin ${plugin.name} failed: ${messageOf(error)}.`,
      'Correct the payload or the plugin, and send it again.',
    );
  }
}
