import type { ActionOf } from '../../contracts/delivery.ts';
import { OperatorError } from '../../contracts/errors.ts';
import { detectSandbox, SANDBOX_INSTALL_STEP } from '../../workspace/sandboxes/index.ts';
import { ciKey, isRed, readFailure, readWorkflowRun, startRepair } from '../ci-failure.ts';
import type { Context } from '../context.ts';
import { Changed } from '../errors.ts';
import type { Remote } from '../github/remote.ts';
import { startedBy } from '../start-run.ts';
import type { Effect } from './effect.ts';

export function retryEffect(remote: Remote, action: ActionOf<'retry-ci'>): Effect {
  const { workflowRun, attempt } = action;
  return {
    check: () => checkAttempt(remote, action),
    steps: [
      {
        name: 'retry',
        async look() {
          const run = await readWorkflowRun(remote, workflowRun);
          return run.run_attempt > attempt && { url: run.html_url };
        },
        act: () => remote.api.write('POST /actions/runs/{run_id}/rerun-failed-jobs', { run_id: workflowRun }),
      },
    ],
  };
}

export function forkEffect(context: Context, remote: Remote, action: ActionOf<'run-fork'>): Effect {
  return {
    async check() {
      const { confines, problem } = await detectSandbox();
      if (!confines) throw new OperatorError(`A fork's code needs a sandbox (${problem}).`, SANDBOX_INSTALL_STEP);
      await checkAttempt(remote, action);
    },
    steps: [
      {
        name: 'start the run',
        look: async () => startedBy(context, ciKey(remote, action.commit)) !== null,
        async act(by) {
          const run = await readWorkflowRun(remote, action.workflowRun);
          await startRepair(context, remote, await readFailure(remote, run), by);
        },
      },
    ],
  };
}

async function checkAttempt(
  remote: Remote,
  { workflowRun, attempt, commit }: ActionOf<'retry-ci' | 'run-fork'>,
): Promise<void> {
  const run = await readWorkflowRun(remote, workflowRun);
  if (run.run_attempt === attempt && run.head_sha === commit && isRed(run)) return;
  throw new Changed(`${run.html_url} was run again meanwhile.`, 'If it fails again, that is taken up by itself.');
}
