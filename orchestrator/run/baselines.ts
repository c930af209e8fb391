import { setTimeout as sleep } from 'node:timers/promises';
import { baselineOf, LONG_SUITE_MILLISECONDS, runBaseline } from '../checks/baseline.ts';
import { deadlineAfter } from '../checks/deadlines.ts';
import type { Baseline } from '../contracts/evidence.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { memoizeWeak } from '../util/memoize.ts';
import type { Run } from './run.ts';
import { baseTreeOf, carriedFiles, submittedTreeOf } from './trees.ts';

/** What the project's tests do on the base. */
export const baselinesOf = memoizeWeak(async (run: Run): Promise<Baseline[]> => {
  const known = run.bundle.dataOf('repro')?.baselines;
  if (known) return known;
  const [workspace, tree] = await Promise.all([run.workspace(), baseTreeOf(run)]);
  const given = run.bundle.request.settings.commands;
  const commands = { ...(!given.failing && run.bundle.dataOf('skill-match')?.match?.commands), ...given };
  // With no command and no patch, the bug is looked for among the tests that fail today.
  const mayBeReused = Boolean(given.failing ?? run.bundle.request.submission);
  const runs = (['healthy', 'suite'] as const).map(async (role) => {
    const command = commands[role];
    if (!command || (role === 'suite' && command === commands.healthy)) return [];
    let seconds: number | undefined;
    const onStart = () => startOnPatch(run, { role, command, number: 1, sooner: () => seconds });
    const { receipt } = await runBaseline(workspace, { role, command, tree, number: 1, mayBeReused, onStart });
    seconds = deadlineAfter(workspace.settings, receipt);
    if (receipt.reused) onStart();
    return baselineOf(role, receipt);
  });
  return (await Promise.all(runs)).flat();
});

/** Where a core is free, a submitted patch's tests run beside the base's. The gate that asks for them gets this run, or its error. */
function startOnPatch(run: Run, options: Omit<Parameters<typeof runBaseline>[1], 'tree'>): void {
  const start = async () => {
    const workspace = await run.workspace();
    const { submission, until, base } = run.bundle.request;
    if (!submission || until || workspace.cores < 2) return;
    const [{ store }, patched] = [workspace, await submittedTreeOf(run)];
    const changed = await store.changedFiles(base, patched);
    const carried = carriedFiles(run).filter((file) => !changed.includes(file));
    await runBaseline(workspace, {
      ...options,
      tree: await store.withFilesOf(patched, await baseTreeOf(run), carried),
    });
  };
  void Promise.allSettled([start()]);
}

/** Settles once the base's tests have ended, or have proved long. */
export const isBaseStillRunning = (run: Run): Promise<boolean> =>
  Promise.race([
    Promise.allSettled([baselinesOf(run)]).then(() => false),
    sleep(LONG_SUITE_MILLISECONDS, true, { ref: false }),
  ]);

export const baselineReceiptsOf = async (run: Run): Promise<Receipt[]> =>
  (await baselinesOf(run)).map(({ receipt }) => run.bundle.readReceipt(receipt));
