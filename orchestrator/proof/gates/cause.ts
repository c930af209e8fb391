import { isGreen } from '../../checks/outcome.ts';
import { rewritesFor, settleRepro } from '../../checks/subject.ts';
import { isScript, parses } from '../../languages/javascript/syntax/source.ts';
import { listed, plural } from '../../text/display.ts';
import { undoOf } from '../../text/hunks.ts';
import type { Finding } from '../finding.ts';
import type { ReproGate } from '../gate.ts';
import type { ReproReview } from '../review.ts';

const MOST_HUNKS = 12;

/** Takes each hunk back in turn, and lists those that the repro does not need. */
export const cause: ReproGate = {
  name: 'cause',
  run,
  judge: ({ result, receipts, repro }) =>
    result.notChecked.length > 0 || !receipts.some((receipt) => isGreen(receipt, repro)),
};

async function run({ subject, code, checkedTree: tree }: ReproReview): Promise<Finding> {
  const hunks = code.flatMap(({ file, before, after, hunks: own }) =>
    own.map((hunk) => ({ file, place: `${file}:${hunk.newFrom}`, edit: undoOf(hunk, before, after) })),
  );
  if (hunks.length <= 1) return { status: 'passed', reason: 'The patch is one change, and the repro needs it.' };

  const tried = await Promise.all(
    hunks.slice(0, MOST_HUNKS).map(async ({ file, place, edit }) => {
      const rewrites = await rewritesFor(subject.workspace, tree, [edit]);
      if (isScript(file) && !parses(file, rewrites.get(file) ?? '')) return [];
      return [{ place, ...(await settleRepro(subject, { label: 'cause', tree, rewrites })) }];
    }),
  );
  const needless = tried
    .flat()
    .filter(({ receipt }) => isGreen(receipt, subject.repro))
    .map(({ place }) => place);
  const reason =
    needless.length > 0
      ? `The repro does not need the changes at ${listed(needless, MOST_HUNKS)}.`
      : `The repro needs each of the patch's ${plural(hunks.length, 'change')}.`;
  return {
    status: 'passed',
    reason,
    notChecked: [
      ...(needless.length > 0
        ? [`The changes at ${listed(needless, MOST_HUNKS)}: the repro passes without each.`]
        : []),
      ...(hunks.length > MOST_HUNKS
        ? [`Whether the repro needs the last ${hunks.length - MOST_HUNKS} of ${hunks.length} changes.`]
        : []),
    ],
    receipts: tried.flat().map(({ receipt }) => receipt),
  };
}
