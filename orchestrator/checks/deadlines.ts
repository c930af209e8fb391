// Time decides nothing but when a command is given up.
import type { Receipt } from '../contracts/receipt.ts';
import type { Settings } from '../contracts/settings.ts';
import { wasKilled } from './outcome.ts';

/** A changed tree gets this many times the base's time. */
const PATIENCE = 10;
const LEAST_SECONDS = 8;

/** The time of the slowest of those runs that ended by themselves. */
export const secondsOf = (receipts: Receipt[]): number =>
  Math.max(0, ...receipts.map((receipt) => (wasKilled(receipt) ? 0 : receipt.milliseconds / 1000)));

/** The repro's longest run. It may be a part of the suite, so it gets more when the runs in `known` were slow. */
export function reproDeadline({ commands, budgets }: Settings, command: string, known: Receipt[] = []): number {
  if (command === commands.suite || command === commands.healthy) return budgets.commandSeconds;
  return Math.max(budgets.reproSeconds, Math.min(budgets.commandSeconds, 3 * secondsOf(known)));
}

/** For the repro under an edit that may well loop for ever. */
export function experimentDeadline(settings: Settings, command: string, runs: Receipt[]): number {
  const most = reproDeadline(settings, command, runs);
  return runs.some(wasKilled) ? most : Math.min(most, LEAST_SECONDS + PATIENCE * secondsOf(runs));
}

/** For a command on a changed tree. One that failed on the base may have stopped early there. */
export const deadlineAfter = ({ budgets }: Settings, onBase: Receipt): number =>
  onBase.exitCode === 0
    ? Math.min(budgets.commandSeconds, budgets.reproSeconds + PATIENCE * secondsOf([onBase]))
    : budgets.commandSeconds;

/** What to do about a run that settled nothing. `budget` is the key that its deadline came from. */
export function remedyFor({ killed, exitCode, output }: Receipt, budget: keyof Settings['budgets']): string {
  if (killed === 'deadline') return `If it needs longer, raise \`budgets.${budget}\` in replayx.yaml.`;
  if (killed === 'output-cap') return 'Make it print less, for example with a quieter reporter.';
  if (exitCode === 0) return 'Give a command that runs a test.';
  if (exitCode !== 126 && exitCode !== 127) return 'See whether memory ran out, and try again.';
  return `It said: ${output.tail.trim().split('\n').at(-1)?.slice(0, 160)}. Install what is missing.`;
}
