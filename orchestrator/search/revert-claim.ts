import type { Edit } from '../contracts/theory.ts';
import { codeSpan } from '../text/code-span.ts';
import { plural } from '../text/display.ts';
import { redactQuoted } from '../text/prose.ts';
import type { Text } from '../text/text.ts';

const MOST_TOLD = 2;
const MOST_QUOTED = 110;
/** What is kept of long code before the first difference. */
const LEAD = 30;

/** What is wrong, if these undos are the fix: the code as it is, beside the code as it was. */
export function revertClaim(undos: { text: Text; edits: Edit[] }[]): string {
  const changes = undos.flatMap(({ text, edits }) => edits.map((edit) => changeOf(text.of(edit), edit.text)));
  const told = changes.filter((change) => change !== null);
  if (told.length === 0) return 'The code here is spaced or indented otherwise than while it worked';
  const rest = told.length > MOST_TOLD ? `. ${plural(told.length - MOST_TOLD, 'more change')} must be undone too` : '';
  return `The code ${told.slice(0, MOST_TOLD).join('. It also ')}${rest}`;
}

const oneLine = (code: string): string => code.replaceAll(/\s+/g, ' ').trim();

function changeOf(today: string, earlier: string): string | null {
  // Secrets go first, since the half of one that a cut leaves is not recognised.
  const [is = '', was = ''] = [today, earlier].map((code) => oneLine(redactQuoted(code)));
  if (oneLine(today) === oneLine(earlier)) return null;
  const start = Math.max(is.length, was.length) > MOST_QUOTED ? startOfDifference(is, was) : 0;
  const quote = (code: string) => codeSpan((start > 0 ? '…' : '') + code.slice(start), MOST_QUOTED);
  if (!was) return `has ${quote(is)}, which it did not have while it worked`;
  if (!is) return `lacks ${quote(was)}, which it had while it worked`;
  if (is === was) return `has another secret in ${quote(is)} than while it worked`;
  return `has ${quote(is)} where it had ${quote(was)} while it worked`;
}

/** The start of a word a little before the two differ. */
function startOfDifference(one: string, other: string): number {
  let shared = 0;
  while (shared < one.length && one[shared] === other[shared]) shared++;
  const from = Math.max(0, shared - LEAD);
  const word = one.indexOf(' ', from) + 1;
  return from > 0 && word > 0 && word <= shared ? word : from;
}
