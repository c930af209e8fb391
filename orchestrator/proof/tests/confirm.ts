// A test that seems lost runs again without the others. Only what that leaves open needs the suite again.
import { LONG_SUITE_MILLISECONDS, runBaseline } from '../../checks/baseline.ts';
import { deadlineAfter } from '../../checks/deadlines.ts';
import { wasKilled } from '../../checks/outcome.ts';
import type { Receipt } from '../../contracts/receipt.ts';
import { commandsFor } from '../../runners/alone.ts';
import { testId } from '../../runners/reports/report.ts';
import type { Workspace } from '../../workspace/workspace.ts';
import { statusesOf } from './losses.ts';
import type { Loss } from './losses.ts';

/** A failing test counts as lost only when it passes this often on the base and never on the patch. */
export const RUNS_TO_BLAME = 4;
const MOST_CONFIRMED = 20;
/** In a shorter suite, all that it loses are worth waiting for. */
export const isLong = ({ milliseconds }: Receipt): boolean => milliseconds > LONG_SUITE_MILLISECONDS;

interface Confirmed {
  /** Null when runs alone did not bear the losses out. */
  losses: Loss[] | null;
  receipts: Receipt[];
}

/** `losses` are those between one run on the base and one on a patch. One failure that holds is enough. */
export async function confirmAlone(
  workspace: Workspace,
  base: Receipt,
  onPatch: Pick<Receipt, 'tree' | 'report'>,
  losses: Loss[],
): Promise<Confirmed> {
  const failed = losses.filter(({ kind }) => kind === 'failed');
  const tried = failed.length > 0 ? failed.filter(({ file }) => file).slice(0, MOST_CONFIRMED) : losses;
  const groups = failed.length > 1 && isLong(base) ? [tried.slice(0, 1), tried.slice(1)] : [tried];
  const receipts: Receipt[] = [];
  let untried = losses;
  for (const group of groups) {
    const confirmed = await confirmTogether(workspace, base, onPatch, group);
    receipts.push(...confirmed.receipts);
    untried = untried.filter((loss) => !group.includes(loss));
    if (confirmed.losses)
      return { losses: [...confirmed.losses, ...untried.map((loss) => ({ ...loss, isUntried: true }))], receipts };
  }
  return { losses: null, receipts };
}

/** Those of `tried` that hold. If they are failures one is enough, and otherwise all must. */
async function confirmTogether(
  workspace: Workspace,
  base: Receipt,
  onPatch: Pick<Receipt, 'tree' | 'report'>,
  tried: Loss[],
): Promise<Confirmed> {
  const hasFailed = tried.some(({ kind }) => kind === 'failed');
  const known = new Map(
    [onPatch, base].flatMap(({ report }) => report?.tests.map((test) => [testId(test), test]) ?? []),
  );
  const tests = tried.flatMap(({ test }) => known.get(test) ?? []);
  const receipts: Receipt[] = [];
  if (tests.length === 0 || tests.length < tried.length) return { losses: null, receipts };

  const seen = { command: base.command, runners: base.report?.runners ?? [] };
  const inBase = statusesOf(base);
  const old = tests.filter((test) => inBase.has(testId(test)));
  const [forBase, forPatch] = await Promise.all([
    commandsFor(workspace, base.tree, old, seen),
    commandsFor(workspace, onPatch.tree, tests, seen),
  ]);
  const seconds = deadlineAfter(workspace.settings, base);
  const runOn = async (tree: string, command: string | null, number: number) =>
    command ? [(await runBaseline(workspace, { role: 'alone', command, tree, number, seconds })).receipt] : [];
  const inPatch = await workspace.store.entries(onPatch.tree);

  // A filter skips tests, so only a whole file shows that one is skipped or missing.
  for (const way of hasFailed ? (['byName', 'byFile'] as const) : (['byFile'] as const)) {
    const runs = { onBase: [] as Receipt[], onPatch: [] as Receipt[] };
    const holds = ({ test, kind, file }: Loss) =>
      (!inBase.has(test) || endsAs(runs.onBase, test, 'passed')) &&
      ((kind === 'missing' && !inPatch.has(file ?? '')) || endsAs(runs.onPatch, test, kind));
    const isGone = tried.every(({ kind }) => kind === 'missing');
    const numbers = Array.from({ length: isGone ? 1 : RUNS_TO_BLAME - 1 }, (_, index) => index + 1);
    for (const some of [numbers.slice(0, 1), numbers.slice(1)]) {
      // An earlier run's pass does not count, so the base runs once more.
      const extra = base.reused && !isGone && some.includes(1) ? [RUNS_TO_BLAME] : [];
      const [was = [], is = []] = await Promise.all(
        [
          [...some, ...extra].map((number) => runOn(base.tree, forBase[way], number)),
          some.map((number) => runOn(onPatch.tree, forPatch[way], number)),
        ].map(async (side) => (await Promise.all(side)).flat()),
      );
      runs.onBase.push(...was);
      runs.onPatch.push(...is);
      if (!tried.some(holds)) break;
    }
    receipts.push(...runs.onBase, ...runs.onPatch);
    // A file that cannot load alone has no tests at all.
    const loads = runs.onPatch.every(({ exitCode }) => exitCode === 0);
    if (hasFailed ? tried.some(holds) : loads && tried.every(holds)) return { losses: tried.filter(holds), receipts };
  }
  return { losses: null, receipts };
}

const endsAs = (runs: Receipt[], test: string, status: string): boolean =>
  runs.length > 0 && runs.every((run) => !wasKilled(run) && (statusesOf(run).get(test) ?? 'missing') === status);
