import { unwrapLogs } from '../checks/failure/log-records.ts';
import { sha256 } from '../contracts/digest.ts';
import { OperatorError } from '../contracts/errors.ts';
import { MOST_REPORT_CHARACTERS } from '../contracts/incident.ts';
import type { Incident, IncidentFile } from '../contracts/incident.ts';
import { shortened } from '../text/display.ts';
import { redact, redactKnown } from '../text/redact.ts';

const MOST_TITLE_CHARACTERS = 200;

export type RawIncident = Pick<IncidentFile, 'id' | 'title' | 'report' | 'logs'>;

/** Makes a report fit to store: no control codes and no secrets, in any field. */
export function cleanIncident(source: Incident['source'], raw: RawIncident): Incident {
  const report = clean('report', raw.report);
  const logs = clean('logs', [raw.logs ?? []].flat().join('\n'));
  const title = shorten(raw.title ? clean('title', raw.title) : headlineOf(report));
  if (!title) throw new OperatorError('report: it is empty.', 'Say what goes wrong, or paste the error.');
  const id = raw.id && redact(raw.id) === raw.id ? raw.id : `incident-${sha256(`${title}\n${report}`).slice(0, 8)}`;
  return { id, source, title, report, logs };
}

/** A report's first line. Where that is a log's record, the first words that the log says. */
function headlineOf(report: string): string {
  const [first = ''] = report.split('\n', 1);
  if (!/\{ ?"|\w="/.test(first)) return first;
  const { said } = unwrapLogs(report);
  return said.startsWith(first)
    ? first
    : redact(said.split('\n').find((line) => /\p{L}:? \p{L}{2}/u.test(line)) ?? first);
}

/** A report may quote, with no name beside it, what the commands show to be a secret. */
export function withoutValues(incident: Incident, known: string[]): Incident {
  const hide = (text: string) => redactKnown(text, known).slice(0, MOST_REPORT_CHARACTERS);
  return {
    ...incident,
    title: shorten(hide(incident.title)),
    report: hide(incident.report),
    logs: hide(incident.logs),
  };
}

function clean(field: string, text: string): string {
  // Checked again afterwards, as a mark can be longer than the secret that it hides.
  return withinLimit(field, redact(withinLimit(field, text)).trim());
}

function withinLimit(field: string, text: string): string {
  if (text.length <= MOST_REPORT_CHARACTERS) return text;
  throw new OperatorError(
    `${field}: it has ${text.length} characters, and the limit is ${MOST_REPORT_CHARACTERS}.`,
    'Keep the error, its stack trace and the lines around it.',
  );
}

const shorten = (title: string): string => shortened(title.replace(/\s+/g, ' ').trim(), MOST_TITLE_CHARACTERS);
