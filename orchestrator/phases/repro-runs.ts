import { OperatorError } from '../contracts/errors.ts';
import type { Failure, Repro } from '../contracts/evidence.ts';
import type { Receipt } from '../contracts/receipt.ts';
import { matchReport } from '../evidence/failure.ts';
import { isGreen } from '../evidence/green.ts';
import { failureIn } from '../evidence/subject.ts';
import { LOAD_TIMED_OUT } from './load-repro.ts';
import type { Run } from './run.ts';
import { reportText, reproSeconds } from './subject.ts';

/** Two failures in a row are taken as steady. Once a run passes, enough follow to see a failure of one time in five. */
const [STEADY_RUNS, FLAKY_RUNS] = [2, 20];

export interface Measured {
  repro: Repro;
  receipts: Receipt[];
  failures: number;
  failure: Failure | null;
}

/** Runs a command that may show the bug often enough to say how often it does. */
export async function measureRepro(run: Run, candidate: Repro, tree: string): Promise<Measured> {
  const workspace = await run.workspace();
  const runUpTo = async (count: number) => {
    const numbers = Array.from({ length: Math.min(count, workspace.settings.budgets.runs) }, (_, index) => index + 1);
    const executions = await Promise.all(
      numbers.map((number) =>
        workspace.run({
          label: `repro.${number}`,
          command: candidate.command,
          tree,
          seconds: reproSeconds(run, candidate),
        }),
      ),
    );
    const broken = executions.find(({ setupFailed }) => setupFailed)?.receipt;
    if (broken)
      throw new OperatorError(
        `replayx.yaml, setup: \`${broken.command}\` fails on the base: ${broken.output.tail.trim().slice(-300)}`,
        'Mend it. It runs with no network.',
      );
    return executions.map(({ receipt }) => receipt);
  };
  const first = await runUpTo(STEADY_RUNS);
  const receipts = first.some((receipt) => isGreen(receipt, candidate)) ? await runUpTo(FLAKY_RUNS) : first;
  const failed = receipts.filter((receipt) => !isGreen(receipt, candidate));
  const failure = failed[0] ? await failureIn(workspace, failed[0], candidate) : null;
  return {
    repro: candidate,
    receipts,
    failures: failed.length,
    failure: candidate.source === 'telemetry' && failure?.kind === 'timeout' ? LOAD_TIMED_OUT : failure,
  };
}

/** A missing import is the bug itself only when the report says so. */
export const canRun = ({ bundle }: Run, failure: Failure): boolean =>
  failure.kind !== 'cannot-run' || matchReport(reportText(bundle.request.incident), failure) === 'matches';
