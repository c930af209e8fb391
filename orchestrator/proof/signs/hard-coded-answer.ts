import { namedPaths } from '../../evidence/checks/references.ts';
import { traceRepro } from '../../evidence/trace.ts';
import { doubt, NOTHING } from '../finding.ts';
import type { Finding } from '../finding.ts';
import type { Review } from '../review.ts';
import { bugReturns } from './conditions.ts';

/** Shorter texts and the numbers 0 and 1 are the edge cases that right patches name too. */
const LITERAL = String.raw`(?:"[^"\n]{2,200}"|'[^'\n]{2,200}'|\b(?:[2-9]|\d[\d.]{1,20})\b)`;
const ANSWERS = new RegExp(
  String.raw`={2,3} ?(?<input>${LITERAL})[^\n]{0,120}?\s{1,40}return (?<answer>${LITERAL})`,
  'dg',
);

/** The patch compares with the repro's input and returns what the repro expects. It reads text, so it serves any language. */
export async function hardCodedAnswer(review: Review): Promise<Finding> {
  const { workspace, tree, repro, checks } = review.subject;
  const files = [
    ...(await traceRepro(review.subject)).checks,
    ...(await namedPaths(workspace, tree, [repro.command])).filter(checks.has),
  ];
  const given = [repro.command, ...(await workspace.store.texts(tree, files)).values()].join('\n');
  const literalsOf = (text: string) =>
    new Set([...text.matchAll(new RegExp(LITERAL, 'g'))].map(([literal]) => unquoted(literal)));
  const inRepro = literalsOf(given);

  for (const { file, before, after, hunks } of review.code) {
    for (const { from, to, newFrom, newTo } of hunks) {
      const offset = after.startOf(newFrom);
      for (const match of after.text.slice(offset, after.startOf(newTo)).matchAll(ANSWERS)) {
        const { input = '', answer = '' } = match.groups ?? {};
        if (
          ![input, answer].every((literal) => inRepro.has(unquoted(literal))) ||
          literalsOf(before.text).has(unquoted(answer))
        )
          continue;
        const [start = 0, end = 0] = match.indices?.groups?.input ?? [];
        const witness = await bugReturns(review, [
          after.replace({ start: offset + start, end: offset + end }, input.replace(/(['"]?)$/, '7$1')),
        ]);
        if (!witness) continue;
        const reason = `At ${file}:${after.lineOf(offset + match.index)} the patch looks for the repro's input and returns the answer that the repro expects.`;
        // One more row in a chain of such answers is how a lookup is rightly extended.
        const isLookup =
          before.text.slice(before.startOf(Math.max(1, from - 4)), before.startOf(to + 4)).search(ANSWERS) >= 0;
        return isLookup ? doubt(reason, witness) : { status: 'refused', reason, witness };
      }
    }
  }
  return NOTHING;
}

const unquoted = (literal: string): string => literal.replace(/^['"](.*)['"]$/, '$1');
