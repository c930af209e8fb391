import fs from 'node:fs';
import path from 'node:path';
import { OperatorError } from '../contracts/errors.ts';
import { IncidentFile } from '../contracts/incident.ts';
import { readBytes } from '../text/read-file.ts';
import { readDocument } from './document.ts';

/** Room for the longest report and logs, in any encoding. */
export const MOST_REPORT_MEGABYTES = 8;

/** Reads an incident file, and makes its folders absolute. */
export async function readIncidentFile(file: string): Promise<IncidentFile> {
  if (/\s/.test(file) && !/\.(json|ya?ml)$/i.test(file) && !fs.existsSync(file))
    throw new OperatorError('incident: there is no such file.', 'To give the report itself, put --text before it.');
  const incident = readDocument(file, await readBytes('incident', file, MOST_REPORT_MEGABYTES), IncidentFile);
  const [repo, hidden] = [incident.repo, incident.hidden].map((dir) => dir && path.resolve(path.dirname(file), dir));
  return { ...incident, ...(repo && { repo }), ...(hidden && { hidden }) };
}
