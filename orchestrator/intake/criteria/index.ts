// A run's acceptance criteria, as the report or the operator gives them. They are text, and nothing in them is run.
import type { Readable } from 'node:stream';
import type { Criteria } from '../../contracts/criteria.ts';
import { OperatorError } from '../../contracts/errors.ts';
import { decodeLoosely, readBytes } from '../../text/read-file.ts';
import { redact } from '../../text/redact.ts';

const MOST_CRITERIA = 100;

/** The Markdown parser is slow to load, and most reports have no word that could lead to a list. */
const MAY_LIST = /accept|criteri|done|satisfaction|\b(ACs?|DoD|given)\b|(fixed|resolved|complete) when/i;

export async function criteriaIn(report: string): Promise<string[]> {
  return MAY_LIST.test(report) ? (await import('./sections.ts')).findCriteria(report) : [];
}

/** The file of `--criteria`, which needs no heading. */
export async function readCriteriaFile(file: string | Readable): Promise<string[]> {
  const text = redact(decodeLoosely(await readBytes('--criteria', file, 1)));
  const items = (await import('./sections.ts')).readList(text);
  if (items.length > 0) return items;
  throw new OperatorError('--criteria: it lists nothing.', 'Write one criterion on each line.');
}

/** The operator's list takes the place of the report's. */
export async function chooseCriteria(report: string, own: string[] | undefined): Promise<Criteria | undefined> {
  const reported = await criteriaIn(report);
  const items = own ?? reported;
  if (items.length > MOST_CRITERIA) {
    throw new OperatorError(
      `${own ? '--criteria' : 'report'}: it lists ${items.length} acceptance criteria, and the limit is ${MOST_CRITERIA}.`,
      'Split the work into several reports.',
    );
  }
  if (!own) return items.length > 0 ? { author: 'report', items } : undefined;
  const struck = reported.filter((text) => !own.includes(text)).slice(0, MOST_CRITERIA);
  return { author: 'operator', items, ...(struck.length > 0 && { struck }) };
}

/** What a run that follows another keeps. The report's criteria are read from the report again. */
export const operatorCriteriaOf = ({ criteria }: { criteria?: Criteria }): string[] | undefined =>
  criteria?.author === 'operator' ? criteria.items : undefined;
