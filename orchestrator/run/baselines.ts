import { baselineOf, runBaseline } from '../checks/baseline.ts';
import type { Baseline } from '../contracts/evidence.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { memoizeWeak } from '../util/memoize.ts';
import type { Run } from './run.ts';
import { baseTreeOf } from './trees.ts';

/** What the project's tests do on the base. */
export const baselinesOf = memoizeWeak(async (run: Run): Promise<Baseline[]> => {
  const known = run.bundle.dataOf('repro')?.baselines;
  if (known) return known;
  const [workspace, tree] = await Promise.all([run.workspace(), baseTreeOf(run)]);
  const given = run.bundle.request.settings.commands;
  const commands = { ...(!given.failing && run.bundle.dataOf('skill-match')?.match?.commands), ...given };
  const runs = (['healthy', 'suite'] as const).map(async (role) => {
    const command = commands[role];
    if (!command || (role === 'suite' && command === commands.healthy)) return [];
    return baselineOf(role, (await runBaseline(workspace, { role, command, tree, number: 1 })).receipt);
  });
  return (await Promise.all(runs)).flat();
});

export const baselineReceiptsOf = async (run: Run): Promise<Receipt[]> =>
  (await baselinesOf(run)).map(({ receipt }) => run.bundle.readReceipt(receipt));
