import type { Receipt } from '../contracts/receipt.ts';
import type { Command } from '../workspace/command.ts';
import type { Rounds } from '../workspace/rounds.ts';
import type { Workspace } from '../workspace/workspace.ts';

const [MOST_BYTES, MOST_MILLISECONDS] = [2 ** 20, 5000];

/** Judged by a command's earlier runs. Rounds share one limit for their output, and slow runs end sooner side by side. */
export const suitsRounds = (runs: Receipt[]): boolean =>
  runs.every(
    ({ killed, output, milliseconds }) => !killed && output.bytes < MOST_BYTES && milliseconds < MOST_MILLISECONDS,
  );

/** The runs that a receipt stands for. Of the earlier rounds only the exit codes are kept. */
export const runsIn = (receipt: Receipt): Receipt[] => [
  ...(receipt.earlierRounds ?? []).map((exitCode) => ({ ...receipt, exitCode, killed: null })),
  receipt,
];

/**
 * The runs of a command that are numbered `from` to `to`. Where their end is `expected`, they share a few starts of the
 * sandbox, and a failure among those that should pass leaves the rest undone.
 */
export async function repeat(
  workspace: Workspace,
  command: Command,
  { from, to }: { from: number; to: number },
  expected: Rounds['while'] | null,
): Promise<Receipt[]> {
  const run = async (number: number, more: Partial<Command> = {}) =>
    (await workspace.run({ ...command, label: `${command.label}.${number}`, ...more })).receipt;
  const singly = (first: number, count: number) =>
    Promise.all(Array.from({ length: Math.max(0, count) }, (_, index) => run(first + index)));
  const wanted = to - from + 1;
  // The other side takes the other cores.
  const size = Math.ceil(wanted / Math.max(1, Math.floor(workspace.cores / 2)));
  if (!expected || size < 2 || !workspace.allowsRounds) return singly(from, wanted);

  const lanes = Array.from({ length: Math.ceil(wanted / size) }, async (_, lane) => {
    const [first, most] = [from + lane * size, Math.min(size, wanted - lane * size)];
    const receipt = await run(first, { rounds: { most, while: expected } });
    const runs = runsIn(receipt);
    if (expected === 'passing' && receipt.exitCode !== 0) return runs;
    return [...runs, ...(await singly(first + runs.length, most - runs.length))];
  });
  return (await Promise.all(lanes)).flat();
}
