import { runBaseline, runnersIn } from '../../checks/baseline.ts';
import { isGreen } from '../../checks/outcome.ts';
import type { Subject } from '../../checks/subject.ts';
import type { Baseline } from '../../contracts/evidence.ts';
import type { Receipt } from '../../contracts/receipt.ts';
import type { Candidate, RegressionTest } from '../../contracts/theory.ts';
import { freshRuns } from '../../proof/fresh-runs.ts';
import { lossesIn } from '../../proof/tests/losses.ts';
import { candidateOf } from '../../run/candidate.ts';
import type { CandidateWithDiff } from '../../run/candidate.ts';
import type { Run } from '../../run/run.ts';
import { subjectOf } from '../../run/subject.ts';
import { baseTreeOf, carriedFiles } from '../../run/trees.ts';
import { focusedCommand } from '../../runners/focused-command.ts';
import { listed } from '../../text/display.ts';
import { noTest, planTest } from './plan.ts';
import type { Plan } from './plan.ts';

/** Gives each patch, best first, a regression test or the reason why it has none. Scores stay those of the fix alone. */
export async function withRegressionTests(run: Run, patches: CandidateWithDiff[]): Promise<CandidateWithDiff[]> {
  if (patches.length === 0) return [];
  const [plan, { store }] = await Promise.all([planTest(run), run.workspace()]);
  const noted = ({ candidate, diff }: CandidateWithDiff, regressionTest: RegressionTest) => ({
    candidate: { ...candidate, regressionTest },
    diff,
  });
  if ('status' in plan) return patches.map((patch) => noted(patch, plan));

  const delivered: CandidateWithDiff[] = [];
  // The test is confirmed on the first patch that it can be. On a later one the review runs it, if it gets that far.
  let test: RegressionTest | undefined;
  for (const patch of patches) {
    const { strategy, origin, revision, summary, score, scoreParts, changedFiles } = patch.candidate;
    const clash = changedFiles.find((file) => plan.files.has(file));
    if (clash) {
      delivered.push(noted(patch, noTest(`the patch has its own ${clash}.`)));
      continue;
    }
    const tree = await store.withContents(patch.candidate.tree, plan.files);
    const { candidate, diff } = await candidateOf(run, { strategy, origin, revision, summary, tree });
    if (test?.status !== 'added') test = await confirm(run, plan, candidate);
    delivered.push(
      noted(test.status === 'added' ? { candidate: { ...candidate, score, scoreParts }, diff } : patch, test),
    );
  }
  return delivered;
}

/** All but the test's red run are the review's own first commands. It finds them done, so the test costs next to no time. */
async function confirm(run: Run, plan: Plan, { tree }: Candidate): Promise<RegressionTest> {
  const subject = await subjectOf(run);
  const { workspace, base, baselines, repro, seconds } = subject;
  const { store } = workspace;
  const name = listed(plan.tests);
  const runners = runnersIn(baselines);
  const command = plan.isWritten ? await focusedCommand(workspace, tree, plan.tests, runners) : repro.command;
  if (!command) return noTest(`no command is known that would run ${name}.`);
  const check = { command, tests: plan.isWritten ? [] : repro.tests };
  const greenTree = await store.withFilesOf(tree, await baseTreeOf(run), carriedFiles(run));
  const redTree = await store.withFilesOf(base, tree, [...plan.files.keys()]);
  const runSuite = async (baseline: Baseline) => {
    const { receipt } = await runBaseline(workspace, { ...baseline, tree: greenTree, number: 1 });
    return { receipt, isBroken: lossesIn([run.bundle.readReceipt(baseline.receipt)], [receipt]).length > 0 };
  };
  const [suites, red] = await Promise.all([
    Promise.all(baselines.map(runSuite)),
    firstRed(subject, check, redTree),
    freshRuns({ subject, greenTree }),
  ]);
  if (!red) return noTest(`${name} does not fail on the base.`);
  const broken = suites.find(({ isBroken }) => isBroken)?.receipt;
  if (broken) return noTest(`\`${broken.command}\` does not pass with the patch and ${name}.`);

  const testsOf = ({ report }: Receipt) => report?.tests ?? [];
  const receipts = suites.map(({ receipt }) => receipt);
  const inSuite = receipts.find((receipt) =>
    testsOf(receipt).some(({ file, status }) => status === 'passed' && plan.tests.includes(file ?? '')),
  );
  // Only the delivered tree shows that the test needs no file which stays untracked.
  const settled = plan.isWritten && greenTree === tree ? inSuite : undefined;
  const green = settled ?? (await workspace.run({ label: 'regression.green', command, tree, seconds })).receipt;
  if (!settled && !isGreen(green, check)) return noTest(`${name} does not pass with the patch.`);

  const rest = [...plan.files.keys()].filter((file) => !plan.tests.includes(file));
  const isUnseen = !inSuite && receipts.flatMap(testsOf).some(({ file }) => file !== null);
  const text = [
    `The patch adds ${name}${rest.length > 0 ? `, with your untracked ${listed(rest)}` : ''}.`,
    'It fails on the base and passes with the patch.',
    ...(isUnseen ? [`The commands given do not run it; \`${command}\` does.`] : []),
  ].join(' ');
  return { status: 'added', text, files: [...plan.files.keys()], check, receipts: [red.id, green.id] };
}

async function firstRed(
  { workspace, failureRate, seconds }: Subject,
  check: NonNullable<RegressionTest['check']>,
  tree: string,
): Promise<Receipt | null> {
  for (let attempt = 1; attempt <= Math.ceil(4 / failureRate); attempt++) {
    const { receipt } = await workspace.run({
      label: `regression.red.${attempt}`,
      command: check.command,
      tree,
      seconds,
    });
    if (!isGreen(receipt, check)) return receipt;
  }
  return null;
}
