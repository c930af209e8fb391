import type { Stop } from '../contracts/common.ts';
import { OperatorError } from '../contracts/errors.ts';
import { givenRepros } from '../repro/candidates.ts';
import { firstToFail } from '../repro/first-to-fail.ts';
import { ownTestRepros } from '../repro/own-tests.ts';
import { findBrokenSuites, whyNoLoad, whyNotShown } from '../repro/stops.ts';
import { candidateOf } from '../run/candidate.ts';
import type { Run } from '../run/run.ts';
import { submittedTreeOf } from '../run/submitted-trees.ts';
import { HELD_BACK, storedTests } from '../run/written-tests.ts';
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
    // A patch that makes the command pass has shown that it reaches the code, so the review asks that later.
    const measured = await firstToFail(run, [givenRepros(run), ownTestRepros(run)], { mustReachCode: false });
    const stop = measured ? whyNotShown(measured) : await whyNoCommand(run);
    // A rerun is handed the held-back tests of the proof that it repeats.
    return { measured, regressionTest: null, heldBack: storedTests(run, HELD_BACK), stop };
  },

  async propose(run) {
    const given = { strategy: 'submitted', origin: 'submitted', summary: 'The submitted patch.' } as const;
    const patch = await candidateOf(run, { ...given, tree: await submittedTreeOf(run) });
    const text = `the submitted patch changes ${plural(patch.candidate.changedLines, 'line')}`;
    return { candidates: [patch], declined: [], text };
  },
};

const whyNoCommand = async (run: Run): Promise<Stop> =>
  (await whyNoLoad(run)) ?? (await findBrokenSuites(run))[0]?.stop ?? NO_COMMAND;
