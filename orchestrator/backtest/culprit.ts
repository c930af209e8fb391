// A culprit is a wrong patch that passed review and CI. Would its proof have shown the harm?
import { outcomeOf } from '../checks/outcome.ts';
import { proofOf, savedTestsOf } from '../bundle/judged-patch.ts';
import type { JudgedCulprit } from '../contracts/backtest.ts';
import type { Commit } from '../contracts/common.ts';
import { stopsPatch, testName } from '../contracts/independent-tests.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { resultIn } from '../differences/confirm.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { Candidate } from './commits.ts';
import { proveCommit } from './past.ts';
import type { Finished, Past } from './past.ts';

/** A test that the culprit's proof shows to fail with it. */
interface Shown {
  name: string;
  file: string;
  text: string | Buffer;
  command: string;
  resultOf: (receipt: Receipt) => ReturnType<typeof outcomeOf>;
}

/** `workspace` has the fix's parent as its base. The proof knows nothing of the fix, which is only asked afterwards. */
export async function judgeCulprit(
  past: Past,
  workspace: Workspace,
  culprit: Commit,
  fix: Candidate,
): Promise<JudgedCulprit> {
  const proved = await proveCommit(past, workspace.store, culprit);
  let shownBy: string | null = null;
  for (const shown of shownIn(proved)) shownBy ??= (await isPutBack(workspace, fix, shown)) ? shown.name : null;
  const { id: commit, subject, date } = culprit;
  const [verdict, proof] = [proved.summary.verdict ?? 'inconclusive', proved.bundle.request.runId];
  return { commit, subject, date, verdict, shown: shownBy !== null, shownBy, proof };
}

function shownIn({ bundle, summary }: Finished): Shown[] {
  const differences = savedTestsOf(bundle, summary).flatMap((test) => {
    const name = summary.differences?.find((difference) => difference.test === test.file)?.call;
    return name ? { ...test, name, resultOf: (receipt: Receipt) => resultIn(receipt, test.file) } : [];
  });
  // One that fails on the base too says nothing of what the culprit did.
  const failed = (proofOf(bundle, summary)?.gates ?? [])
    .flatMap(({ tests = [] }) => tests.filter((test) => stopsPatch(test) && test.kind === 'neighbour'))
    .map((test) => ({
      ...test,
      name: testName(test),
      text: bundle.readFile(test.stored),
      resultOf: (receipt: Receipt) => outcomeOf(receipt, test),
    }));
  return [...differences, ...failed];
}

async function isPutBack(workspace: Workspace, fix: Candidate, shown: Shown): Promise<boolean> {
  const { store, settings } = workspace;
  const resultOn = async (commit: string) => {
    const tree = await store.withContents(commit, new Map([[shown.file, shown.text]]));
    const seconds = settings.budgets.reproSeconds;
    return shown.resultOf((await workspace.run({ label: 'put-back', command: shown.command, tree, seconds })).receipt);
  };
  return (await resultOn(fix.commit.id)) === 'green' && (await resultOn(fix.parent)) === 'red';
}
