import { reproDeadline } from '../checks/deadlines.ts';
import { failedTests, isGreen, isRealTest } from '../checks/outcome.ts';
import type { Stop } from '../contracts/common.ts';
import { OperatorError } from '../contracts/errors.ts';
import { isNamed } from '../proof/independent/test-file.ts';
import { givenRepros } from '../repro/candidates.ts';
import { firstToFail, showsBug } from '../repro/first-to-fail.ts';
import { hiddenRepros } from '../repro/hidden-tests.ts';
import { ownTestRepros } from '../repro/own-tests.ts';
import { findBrokenSuites, whyNoLoad, whyNotShown } from '../repro/stops.ts';
import { writeRepro } from '../repro/worker.ts';
import type { WrittenRepro } from '../repro/worker.ts';
import { candidateOf } from '../run/candidate.ts';
import type { Run } from '../run/run.ts';
import { submittedTreeOf } from '../run/submitted-trees.ts';
import { plural } from '../text/display.ts';
import { SANDBOX_INSTALL_STEP } from '../workspace/sandboxes/index.ts';
import type { CandidateSource } from './source.ts';

const NOTHING_TO_FIND: Stop = {
  cause: 'A patch was submitted, so there is nothing to look for.',
  next: 'See the review.',
};
const NO_COMMAND: Stop = {
  cause: 'No failing command was given, and the patch brings no test that fails without it.',
  next: 'Pass --failing, or add a regression test to the patch.',
};

const skip = () => Promise.resolve({ skipped: NOTHING_TO_FIND });

/** Someone else's patch is the one candidate. */
export const submittedPatch: CandidateSource = {
  skips: { 'skill-match': skip, diagnosis: skip, challenger: skip },

  async givenTree(run) {
    const { sandbox } = await run.workspace();
    if (!sandbox.confines && !run.bundle.request.noSandbox) {
      throw new OperatorError(
        `A submitted patch runs only in a sandbox, and there is none (${sandbox.problem}).`,
        `${SANDBOX_INSTALL_STEP} Or pass --no-sandbox if you trust the patch.`,
      );
    }
    return submittedTreeOf(run);
  },

  async findRepro(run) {
    const { kind } = run.bundle.request;
    if (kind === 'refactor') return { kind, measured: null, regressionTest: null, stop: null };
    // A patch that makes the command pass has shown that it reaches the code, so the review asks that later.
    const lists = [givenRepros(run), ownTestRepros(run), hiddenRepros(run)];
    const measured = await firstToFail(run, lists, { mustReachCode: false });
    const written = showsBug(measured) ? null : await writeRepro(run);
    if (written && 'measured' in written)
      return { ...written, kind: kind ?? 'fix', stop: written.stop ?? (await whyNotBinding(run, written)) };
    const stop = measured ? whyNotShown(measured) : await whyNoCommand(run);
    const told = stop && written ? { ...stop, cause: `${stop.cause} ${written.declined}` } : stop;
    if (!kind && told === NO_COMMAND) return { kind: 'refactor', measured: null, regressionTest: null, stop: null };
    return { kind: kind ?? 'fix', measured, regressionTest: null, stop: told };
  },

  async propose(run) {
    const given = { strategy: 'submitted', origin: 'submitted', summary: 'The submitted patch.' } as const;
    const patch = await candidateOf(run, { ...given, tree: await submittedTreeOf(run) });
    const text = `the submitted patch changes ${plural(patch.candidate.changedLines, 'line')}`;
    return { candidates: [patch], declined: [], text };
  },
};

/** A model's repro may reject a patch only as any of its tests may: when a person's words demand it. */
async function whyNotBinding(run: Run, { test, measured }: WrittenRepro): Promise<Stop | null> {
  const [workspace, submitted] = await Promise.all([run.workspace(), submittedTreeOf(run)]);
  const { store, settings } = workspace;
  const { command } = measured.repro;
  const next = 'Pass --failing, or add a regression test to the patch.';
  if ((await store.entries(submitted)).has(test.file))
    return { cause: `The patch has its own ${test.file}, which shows no bug.`, next };
  const tree = await store.withContents(submitted, new Map([[test.file, test.text]]));
  const { receipt } = await workspace.run({
    label: 'repro-on-patch',
    command,
    tree,
    seconds: reproDeadline(settings, command),
  });
  if (isGreen(receipt, measured.repro)) return null;
  // A quote backs the test that its claim names, and not the others in the file.
  const { overruled = [] } = run.bundle.request;
  const failed = failedTests(receipt).filter(isRealTest);
  const isRequired = (id: string) =>
    test.claims.some((claim) => claim.demand && isNamed(id, claim.test)) &&
    !overruled.some((name) => isNamed(id, name));
  const isRequiredAsWhole =
    test.claims.length > 0 &&
    test.claims.every((claim) => claim.demand && !overruled.some((name) => isNamed(name, claim.test)));
  if (failed.length > 0 ? failed.some(isRequired) : isRequiredAsWhole) return null;
  const cause = `A model wrote ${test.file} as the repro, and it fails with the patch too. Nothing binding demands it, so either it or the patch is wrong.`;
  return { cause, next };
}

const whyNoCommand = async (run: Run): Promise<Stop> =>
  (await whyNoLoad(run)) ?? (await findBrokenSuites(run))[0]?.stop ?? NO_COMMAND;
