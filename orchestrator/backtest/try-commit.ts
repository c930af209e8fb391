import type { Bundle } from '../bundle/bundle.ts';
import { passesNothing } from '../checks/baseline.ts';
import { describeFailure } from '../checks/failure/failure.ts';
import { failureIn } from '../checks/subject.ts';
import type { BacktestResult } from '../contracts/backtest.ts';
import { shortId } from '../diagnosis/history/history.ts';
import { redact } from '../text/redact.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { Candidate } from './commits.ts';
import { judgeCulprit } from './culprit.ts';
import { inWorkspaceAt, proveCommit, runAt } from './past.ts';
import type { Finished, Past } from './past.ts';
import { rankOfFix } from './rank.ts';
import { regressionTestOf } from './regression-test.ts';
import type { RegressionTest } from './regression-test.ts';

export type Step = 'running its tests' | 'judging the fix' | 'diagnosing from its test' | 'judging the culprit';

/** Judges a real fix, diagnoses its bug without sight of it, and judges the commit that brought the bug. */
export function tryCommit(past: Past, candidate: Candidate, onStep: (step: Step) => void): Promise<BacktestResult> {
  const started = performance.now();
  const { id: commit, subject, date } = candidate.commit;
  return inWorkspaceAt(past, candidate.parent, async (workspace) => {
    onStep('running its tests');
    const test = await regressionTestOf(workspace, candidate);
    past.signal.throwIfAborted();
    if ('cause' in test) return { commit, subject, date, ...test, cause: redact(test.cause) };

    onStep('judging the fix');
    const { bundle, summary } = await proveCommit(past, workspace.store, candidate.commit);
    const broken = await whyNoSuite(workspace, bundle);
    if (broken) return { commit, subject, date, cause: redact(broken), cannotRun: true };
    onStep('diagnosing from its test');
    const diagnosis = await diagnose(past, workspace, candidate, test);
    const { suspects, culprit } = diagnosis.summary;
    if (culprit) onStep('judging the culprit');
    return {
      commit,
      subject,
      date,
      verdict: summary.verdict ?? 'inconclusive',
      reason: summary.stop?.cause ?? null,
      acceptedChecks: bundle.request.acceptedChecks,
      rank: await rankOfFix(workspace.store, { buggy: test.tree, fixed: candidate.tree }, suspects),
      culprit: culprit && (await judgeCulprit(past, workspace, culprit, candidate)),
      seconds: Math.round((performance.now() - started) / 100) / 10,
      proof: bundle.request.runId,
      diagnosis: diagnosis.bundle.request.runId,
    };
  });
}

/** A suite that passes nothing on the parent lacks something here, and no verdict could rest on it. */
async function whyNoSuite(workspace: Workspace, proof: Bundle): Promise<string | null> {
  const baselines = proof.dataOf('repro')?.baselines ?? [];
  const [first] = baselines;
  if (!first || !baselines.every(passesNothing)) return null;
  const failure = await failureIn(workspace, proof.readReceipt(first.receipt), { tests: [] });
  return `The suite cannot run with what is installed: \`${first.command}\` fails: ${describeFailure(failure)}.`;
}

/** The run gets the tests and their command. It gets neither the fix nor its message. */
async function diagnose(past: Past, { store }: Workspace, fix: Candidate, test: RegressionTest): Promise<Finished> {
  const { settings } = past.template;
  const [changes, entries] = await Promise.all([store.changes(fix.parent, test.tree), store.entries(test.tree)]);
  const files = changes.map(async ({ file }) => {
    const content = await store.gitBytes(['cat-file', 'blob', entries.get(file)?.id ?? '']);
    return [file, content] as const;
  });
  return runAt(
    past,
    {
      base: fix.parent,
      incident: { title: `The test of ${shortId(fix.commit)} fails on its parent`, report: '' },
      settings: { ...settings, commands: { ...settings.commands, failing: test.command } },
      failingTests: test.tests,
      until: 'diagnosis',
    },
    new Map(await Promise.all(files)),
  );
}
