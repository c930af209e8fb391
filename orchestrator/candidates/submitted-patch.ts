import type { Stop } from '../contracts/common.ts';
import { OperatorError } from '../contracts/errors.ts';
import { candidateOf } from '../run/candidate.ts';
import { submittedTreeOf } from '../run/submitted-trees.ts';
import { plural } from '../text/display.ts';
import { SANDBOX_INSTALL_STEP } from '../workspace/sandboxes/index.ts';
import { kindAndRepro } from './kind-of-change.ts';
import type { CandidateSource } from './source.ts';

const NOTHING_TO_FIND: Stop = {
  cause: 'A patch was submitted, so there is nothing to look for.',
  next: 'See the review.',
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

  findRepro: kindAndRepro,

  async propose(run) {
    const summary = run.bundle.request.origin?.found?.change ?? 'The submitted patch.';
    const given = { strategy: 'submitted', origin: 'submitted', summary } as const;
    const patch = await candidateOf(run, { ...given, tree: await submittedTreeOf(run) });
    const text = `the submitted patch changes ${plural(patch.candidate.changedLines, 'line')}`;
    return { candidates: [patch], declined: [], text };
  },
};
