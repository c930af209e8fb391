import { isGreen } from '../../checks/outcome.ts';
import { rewritesFor, settleRepro } from '../../checks/subject.ts';
import type { Receipt } from '../../contracts/receipt.ts';
import { isFoundBySearch } from '../../contracts/theory.ts';
import { isScript, parses } from '../../languages/javascript/syntax/source.ts';
import { codeSpan } from '../../text/code-span.ts';
import { listed, plural } from '../../text/display.ts';
import { undoOf } from '../../text/hunks.ts';
import { redact } from '../../text/redact.ts';
import { fromProject } from '../../workspace/project.ts';
import { codeChanges } from '../code-change.ts';
import { editsIn } from '../edits.ts';
import type { SmallEdit } from '../edits.ts';
import type { Finding } from '../finding.ts';
import type { ReproGate } from '../gate.ts';
import type { ReproReview } from '../review.ts';
import { failsNothingNew, relatedTests } from '../tests/related.ts';

const MOST_EDITS = 8;
/** How many edits the other tests are asked about one by one. */
const MOST_ALONE = 3;

/** Takes each edit back in turn. One that the repro does not need and no other test checks is a doubt. */
export const cause: ReproGate = {
  name: 'cause',
  run,
  judge: ({ result, receipts, repro }) =>
    result.notChecked.length + result.doubts.length > 0 || !receipts.some((receipt) => isGreen(receipt, repro)),
};

async function run(review: ReproReview): Promise<Finding> {
  const { subject, greenTree: tree } = review;
  const { workspace, repro } = subject;
  const code = (await codeChanges(workspace, subject.tree, tree)).filter(({ file }) =>
    review.code.some((one) => one.file === file),
  );
  const edits = editsIn(code, (file) => fromProject(workspace.project, file));
  const addsOrDeletes = code.some(({ before, after }) => !before.text || !after.text);
  if (edits.length + Number(addsOrDeletes) <= 1)
    return { status: 'passed', reason: 'The patch is one change, and the repro needs it.' };

  // A stray edit is most often a small change to what was there.
  const ranked = edits.toSorted((a, b) => Number(!a.removed) - Number(!b.removed) || a.added.length - b.added.length);
  const chosen = edits.filter((edit) => ranked.indexOf(edit) < MOST_EDITS);
  const tried = await Promise.all(
    chosen.map(async (edit): Promise<{ edit: SmallEdit; receipt: Receipt }[]> => {
      const [{ file }, rewrites] = [edit.change, await without(review, [edit])];
      if (isScript(file) && !parses(file, rewrites.get(file) ?? '')) return [];
      return [{ edit, receipt: (await settleRepro(subject, { label: 'cause', tree, rewrites })).receipt }];
    }),
  );
  const needless = tried.flat().flatMap(({ edit, receipt }) => (isGreen(receipt, repro) ? edit : []));
  // Any doubt keeps a patch of the search from being accepted, and another gate asks whether it is the only one that fits.
  const isSearched = isFoundBySearch(review.candidate.origin);
  const { stray, unknown } = isSearched ? { stray: [], unknown: needless } : await checkedByNoTest(review, needless);
  const placesOf = (some: SmallEdit[]) => listed([...new Set(some.map(placeOf))], MOST_EDITS);
  return {
    status: 'passed',
    reason:
      needless.length > 0
        ? `The repro does not need the changes at ${placesOf(needless)}.`
        : `The repro needs each of the ${plural(tried.flat().length, 'change')} that could be taken back.`,
    doubts: stray.map((edit) => ({ text: doubtAbout(review, edit), witness: null })),
    notChecked: [
      ...(unknown.length > 0 ? [`The changes at ${placesOf(unknown)}: the repro passes without each.`] : []),
      ...(edits.length > chosen.length
        ? [`Whether the repro needs ${edits.length - chosen.length} more of the patch's ${edits.length} changes.`]
        : []),
    ],
    receipts: tried
      .flat()
      .flatMap(({ edit, receipt }) =>
        !needless.includes(edit) || [...stray, ...unknown].includes(edit) ? receipt : [],
      ),
  };
}

const without = ({ subject, greenTree }: ReproReview, edits: SmallEdit[]) =>
  rewritesFor(
    subject.workspace,
    greenTree,
    edits.map((edit) => undoOf(edit, edit.change.before, edit.change.after)),
  );

/** One run of the nearby tests without all of `edits` mostly answers for each. */
async function checkedByNoTest(
  review: ReproReview,
  edits: SmallEdit[],
): Promise<Record<'stray' | 'unknown', SmallEdit[]>> {
  const { workspace, mostSeconds: seconds, repro } = review.subject;
  if (edits.length === 0) return { stray: [], unknown: [] };
  const { command } = await relatedTests(review, [...new Set(edits.map(({ change }) => change.file))]);
  if (!command || command === repro.command) return { stray: edits, unknown: [] };
  const passesWithout = async (some: SmallEdit[]) => {
    const rewrites = await without(review, some);
    const { receipt } = await workspace.run({
      label: 'cause.tests',
      command,
      tree: review.greenTree,
      rewrites,
      seconds,
    });
    return failsNothingNew(review, receipt);
  };
  if (await passesWithout(edits)) return { stray: edits, unknown: [] };
  if (!(await passesWithout([]))) return { stray: [], unknown: edits };
  const passes = await Promise.all(edits.slice(0, MOST_ALONE).map((edit) => passesWithout([edit])));
  return { stray: edits.filter((_, index) => passes[index]), unknown: edits.slice(MOST_ALONE) };
}

const placeOf = ({ change, newFrom }: SmallEdit): string => `${change.file}:${newFrom}`;

function doubtAbout({ kind }: ReproReview, edit: SmallEdit): string {
  const [was, is] = [edit.removed, edit.added].map(
    (text) => text.trim() && codeSpan(redact(text).trim().replaceAll(/\s+/g, ' '), 160),
  );
  const what = was && is ? `${was} became ${is}` : is ? `it adds ${is}` : `it removes ${was}`;
  return `${kind === 'fix' ? 'The repro does' : "The feature's tests do"} not need the edit at ${placeOf(edit)}, and no test was seen to check it: ${what}.`;
}
