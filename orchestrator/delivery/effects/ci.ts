import type { ActionOf } from '../../contracts/delivery.ts';
import { OperatorError } from '../../contracts/errors.ts';
import { once } from '../../util/memoize.ts';
import { detectSandbox, SANDBOX_INSTALL_STEP } from '../../workspace/sandboxes/index.ts';
import { ciKey, readFailure, startRepair } from '../ci-failure.ts';
import type { Context } from '../context.ts';
import { Changed } from '../errors.ts';
import type { Remote } from '../remote.ts';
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
          const run = await remote.api.ci.readRun(workflowRun);
          return run.attempt > attempt && { url: run.url };
        },
        act: () => remote.api.ci.retry(workflowRun),
      },
    ],
  };
}

export function forkEffect(context: Context, remote: Remote, action: ActionOf<'run-fork'>): Effect {
  const failure = once(async () => readFailure(remote, await remote.api.ci.readRun(action.workflowRun)));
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
        prepare: failure,
        async act(by) {
          await startRepair(context, remote, await failure(), by);
        },
      },
    ],
  };
}

async function checkAttempt(
  remote: Remote,
  { workflowRun, attempt, commit }: ActionOf<'retry-ci' | 'run-fork'>,
): Promise<void> {
  const run = await remote.api.ci.readRun(workflowRun);
  if (run.attempt === attempt && run.commit === commit && run.isRed) return;
  throw new Changed(`${run.url} was run again meanwhile.`, 'If it fails again, that is taken up by itself.');
}
