import { namedPaths } from '../../checks/files/references.ts';
import { traceRepro } from '../../checks/trace.ts';
import type { Hunk } from '../../text/hunks.ts';
import { escaped } from '../../text/pattern.ts';
import type { Text } from '../../text/text.ts';
import { doubt, NOTHING } from '../finding.ts';
import type { Finding } from '../finding.ts';
import type { ReproReview } from '../review.ts';
import { bugReturns } from './conditions.ts';
import { NAMES_A_CODE, NATURAL_EDGES } from './keywords.ts';

/** Shorter texts and the numbers 0 and 1 are the edge cases that right patches name too. */
const LITERAL = String.raw`(?:"[^"\n]{2,200}"|'[^'\n]{2,200}'|\b(?:[2-9]|\d[\d.]{1,20})\b)`;
const PLAIN_ANSWER = String.raw`(?:[tT]rue|[fF]alse|null|None|[01])\b`;
const RETURNS = String.raw`(?<subject>[\w.$[\]]{0,60}(?:\(\))?) ?={2,3} ?(?<input>${LITERAL})[^\n]{0,120}?\s{1,40}return `;
const ANSWERS = new RegExp(`${RETURNS}(?<answer>${LITERAL})?`, 'dg');
const LOOKUP_ROW = new RegExp(`${RETURNS}(?:${LITERAL}|${PLAIN_ANSWER})`);
/** Texts that stand for "none" or "here". */
const SENTINEL = /^([\W0]+|127\.0\.0\.1|::1)$/;

/** The patch compares with the repro's input and returns what the repro expects. It reads text, so it serves any language. */
export async function hardCodedAnswer(review: ReproReview): Promise<Finding> {
  const { workspace, tree, repro, checks } = review.subject;
  const files = [
    ...(await traceRepro(review.subject)).checks,
    ...(await namedPaths(workspace, tree, [repro.command])).filter(checks.has),
  ];
  const given = [repro.command, ...(await workspace.store.texts(tree, files)).values()].join('\n');
  const inRepro = literalsOf(given);
  // A list may be compared as its joined or serialised text.
  const isInput = (value: string) => inRepro.has(value) || (value.includes(',') && bare(given).includes(bare(value)));

  for (const { file, before, after, hunks } of review.code) {
    for (const hunk of hunks) {
      const offset = after.startOf(hunk.newFrom);
      for (const match of after.text.slice(offset, after.startOf(hunk.newTo)).matchAll(ANSWERS)) {
        const { subject = '', input = '', answer = '' } = match.groups ?? {};
        const value = unquoted(input);
        if (!isInput(value) || extendsLookup(before, hunk, subject) || hasOwnAnswer(subject, value)) continue;
        const isExpected = inRepro.has(unquoted(answer)) && !literalsOf(before.text).has(unquoted(answer));
        const weight =
          (isExpected && weightOf(input, answer)) || (isSample(value, subject, before.text, given) && 'inconclusive');
        if (!weight) continue;
        const [start = 0, end = 0] = match.indices?.groups?.input ?? [];
        const witness = await bugReturns(review, [
          after.replace({ start: offset + start, end: offset + end }, input.replace(/(['"]?)$/, '7$1')),
        ]);
        if (!witness) continue;
        const reason = `At ${file}:${after.lineOf(offset + match.index)} the patch looks for the repro's input and returns the answer that the repro expects.`;
        if (weight === 'doubt') return doubt(reason, witness);
        const next =
          weight === 'refused' ? '' : ' Fix its whole kind, or give the value a name that says why it is special.';
        return { status: weight, reason: reason + next, witness };
      }
    }
  }
  return NOTHING;
}

/** One more row in a chain of such answers is how a lookup is rightly extended. */
function extendsLookup(before: Text, { from, to }: Hunk, subject: string): boolean {
  const near = before.text.slice(before.startOf(Math.max(1, from - 4)), before.startOf(to + 4));
  const asked = new RegExp(`${escaped(subject)} ?={2,3} ?${LITERAL}`);
  return (
    LOOKUP_ROW.test(near) || (subject !== '' && asked.test(before.text)) || before.text.includes(`switch (${subject})`)
  );
}

const hasOwnAnswer = (subject: string, value: string): boolean =>
  NAMES_A_CODE.test(subject) || /message|msg|reason/i.test(subject) || SENTINEL.test(value);

/**
 * One of endless inputs, whatever is returned for it. A text that is spelled like a keyword is one only when the code
 * takes such texts apart, and its parts come back in what the repro expects.
 */
function isSample(value: string, subject: string, code: string, repro: string): boolean {
  if (/\w@\w|\d,\s?\d/.test(value)) return true;
  const parts = new Set(value.match(/\p{Lu}?\p{Ll}+|\p{L}+|\d+/gu)?.map((part) => part.toLowerCase()));
  if (parts.size < 3) return false;
  if (/[^\w/.+:-]/.test(value)) return true;
  const name = escaped(subject);
  const takesApart = new RegExp(
    String.raw`\b${name}(\[|\s*\.(split|replace|match|slice|sub|char))|\b(of|in) ${name}\b`,
  );
  const rest = repro.replace(value, '').toLowerCase();
  return takesApart.test(code) && [...parts].every((part) => rest.includes(part));
}

/** For an answer that is copied from the repro. A keyword or a route has an answer of its own, and an amount has none. */
function weightOf(input: string, answer: string): 'refused' | 'inconclusive' | 'doubt' | null {
  const value = unquoted(input);
  if (value === input) {
    const isEdge = NATURAL_EDGES.has(Number(input)) && (NATURAL_EDGES.has(Number(answer)) || /^['"]/.test(answer));
    return isEdge ? null : Number(input) < 10 ? 'inconclusive' : 'refused';
  }
  const keepsLetters = lettersOf(value) === lettersOf(answer);
  if (/^[/.-]*[a-z][\w/.+-]*:?$/i.test(value)) return keepsLetters && /^[A-Z]?[a-z]+$/.test(value) ? 'doubt' : null;
  return /^[a-z]+ [a-z]+$/i.test(value) && !keepsLetters ? 'inconclusive' : 'refused';
}

const unquoted = (literal: string): string => literal.replace(/^['"](.*)['"]$/, '$1');

const literalsOf = (text: string): Set<string> =>
  new Set([...text.matchAll(new RegExp(LITERAL, 'g'))].map(([literal]) => unquoted(literal)));

const lettersOf = (text: string): string => (text.toLowerCase().match(/\p{L}/gu) ?? []).sort().join('');

const bare = (text: string): string => text.replaceAll(/[\s'"[\]]/g, '');
