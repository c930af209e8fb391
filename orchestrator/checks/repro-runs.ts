// The first runs of a repro's command. Whoever asks for one of them gets the same execution.
import type { Baseline, Repro } from '../contracts/evidence.ts';
import type { Receipt } from '../contracts/receipt.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { runBaseline } from './baseline.ts';

/** A repro as it is run. `within` is the command that was given, where `command` runs only its failing tests. */
export type RunRepro = Repro & { within?: string };

export const asRun = ({ alone, ...repro }: Repro): RunRepro =>
  alone ? { ...repro, command: alone, within: repro.command } : repro;

interface Place {
  command: string;
  tree: string;
  seconds: number;
}

export async function runOnBase(
  workspace: Workspace,
  { command, tree, seconds }: Place,
  label = 'repro.1',
): Promise<Receipt> {
  return (await workspace.run({ label, command, tree, recordsReads: true, seconds })).receipt;
}

/** For the suite's own command, this is the run that its tests are compared by. */
export async function runOnPatch(
  workspace: Workspace,
  baselines: Baseline[],
  { command, tree, seconds }: Place,
): Promise<Receipt> {
  const role = baselines.find((baseline) => baseline.command === command)?.role;
  const execution = role
    ? runBaseline(workspace, { role, command, tree, number: 1 })
    : workspace.run({ label: 'green.1', command, tree, seconds });
  return (await execution).receipt;
}
