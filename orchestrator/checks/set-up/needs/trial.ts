import type { Stop } from '../../../contracts/common.ts';
import { OperatorError } from '../../../contracts/errors.ts';
import type { Receipt } from '../../../contracts/receipt.ts';
import type { Settings } from '../../../contracts/settings.ts';
import type { AddedRunners } from '../../../runners/runner.ts';
import { shortened } from '../../../text/display.ts';
import type { Project } from '../../../workspace/project.ts';
import { Workspace } from '../../../workspace/workspace.ts';
import { runBaseline } from '../../baseline.ts';
import { stableText } from '../../failure/stable-text.ts';
import { outcomeOf, whyUnsettled } from '../../outcome.ts';
import { failureIn } from '../../subject.ts';
import { lackIn, printedBy } from '../signs.ts';
import { settingsWith } from './need.ts';
import type { Need } from './need.ts';

export interface Bench {
  project: Project;
  settings: Settings;
  suite: string;
  home: string;
  signal: AbortSignal;
  addedRunners?: () => Promise<AddedRunners | undefined>;
  onTrial: (needs: Need[]) => void;
}

/** One run of the suite on HEAD, in a copy that was given `needs`. Nothing of it is stored. */
export interface Trial {
  needs: Need[];
  /** `blocked` when the suite could not be started, or could not go on. */
  end: 'green' | 'red' | 'blocked';
  /** Null when no test was seen by name. */
  tests: Record<'passed' | 'failed' | 'skipped', number> | null;
  /** What went wrong, and the remedy where its words show one. */
  trouble?: Pick<Stop, 'cause'> & Partial<Stop>;
  output: string;
}

export async function tryWith(bench: Bench, needs: Need[]): Promise<Trial> {
  const { project, home, signal, suite, addedRunners } = bench;
  bench.onTrial(needs);
  let workspace: Workspace | undefined;
  try {
    const settings = settingsWith(bench.settings, needs);
    workspace = await Workspace.open({
      project,
      home,
      signal,
      settings,
      addedRunners,
      concurrency: 1,
      onReceipt: () => undefined,
    });
    const tree = await workspace.store.git(['rev-parse', `${project.head}^{tree}`]);
    const { receipt, setupFailed } = await runBaseline(workspace, { role: 'suite', command: suite, tree, number: 1 });
    const seen = { needs, tests: countsOf(receipt), output: printedBy(receipt) };
    if (!setupFailed && outcomeOf(receipt, { tests: [] }) === 'green') return { ...seen, end: 'green' };
    const failure = await failureIn(workspace, receipt, { tests: [] });
    const words = shortened(failure.message.split('\n')[0] ?? '', 200);
    const unsettled = whyUnsettled(receipt);
    const cause = `${setupFailed ? '`setup`' : 'it'} ${unsettled ?? 'fails'}${words && receipt.exitCode ? ` (${words})` : ''}`;
    const trouble = (await lackIn(workspace, { tree, failure, output: seen.output })) ?? { cause };
    return { ...seen, trouble, end: setupFailed || unsettled || failure.kind === 'cannot-run' ? 'blocked' : 'red' };
  } catch (error) {
    if (signal.aborted) throw new OperatorError('The suite was interrupted.', 'Start the command again.');
    if (!(error instanceof OperatorError)) throw error;
    return { needs, end: 'blocked', tests: null, trouble: error.stop, output: '' };
  } finally {
    await workspace?.close();
  }
}

function countsOf({ report }: Receipt): Trial['tests'] {
  const count = (wanted: string) => report?.tests.filter(({ status }) => status === wanted).length ?? 0;
  return report && { passed: count('passed'), failed: count('failed'), skipped: count('skipped') };
}

/** Tests often skip themselves when their database is not named. */
export const isComplete = ({ end, tests }: Trial): boolean => end === 'green' && !tests?.skipped;

/** By counts, since a name may be redacted in one trial and not in another. */
export function isAsGood(trial: Trial, other: Trial): boolean {
  const [passed = 0, others = 0] = [trial, other].map(({ tests }) => tests?.passed);
  return passed > others || (passed === others && (trial.end === 'green' || other.end !== 'green'));
}

export const endsAlike = (trial: Trial, other: Trial): boolean =>
  isAsGood(trial, other) &&
  isAsGood(other, trial) &&
  stableText(trial.trouble?.cause ?? '') === stableText(other.trouble?.cause ?? '');
