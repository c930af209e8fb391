import { findCheckFiles } from '../checks/files/check-files.ts';
import type { CheckFiles, Usage } from '../checks/files/check-files.ts';
import { checksOfChange } from '../checks/files/of-change.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { loadCommands } from './load.ts';
import type { Run } from './run.ts';
import { carriedFiles } from './trees.ts';

/** `receipts` are runs that show which files hold tests. */
export const checkFilesOf = async (run: Run, tree: string, receipts: Receipt[] = []): Promise<CheckFiles> =>
  findCheckFiles(await run.workspace(), tree, await usageOf(run, receipts));

export const checksOfPatch = async (
  run: Run,
  tree: string,
  patched: string,
  receipts: Receipt[],
): Promise<CheckFiles> => checksOfChange(await run.workspace(), tree, patched, await usageOf(run, receipts));

async function usageOf(run: Run, receipts: Receipt[]): Promise<Usage> {
  const { request } = run.bundle;
  const given = [...Object.values(request.settings.commands), ...loadCommands(request)];
  // A module of the base that is carried for the tests inside it is still the product.
  const tracked = await (await run.workspace()).store.entries(request.base);
  const carried = carriedFiles(run).filter((file) => request.incident.source !== 'backtest' || !tracked.has(file));
  return { commands: [...given, ...receipts.map(({ command }) => command)], carried, receipts };
}
