import type { ActionOf, Approval, Update } from '../../contracts/delivery.ts';
import { ASK_AGAIN } from '../context.ts';
import type { Context } from '../context.ts';
import { stepOf } from '../delivered.ts';
import { Changed } from '../errors.ts';
import type { Remote } from '../remote.ts';
import type { Effect, Step } from './effect.ts';
import { checkPullRequest, pushStep, stepsAfterPush } from './pull-request.ts';

/** One pull request is finished before the next is begun, so nothing above a step that fails is touched. */
export function restackEffect(
  context: Context,
  remote: Remote,
  approval: Approval,
  { updates }: ActionOf<'restack'>,
): Effect {
  const { pulls } = remote.api;
  const delivering = ({ runId, action }: Update) => [context, remote, { ...approval, runId }, action] as const;

  async function checkBase({ action: { baseBranch, baseCommit } }: Update): Promise<void> {
    if ((await remote.read(`refs/heads/${baseBranch}`)) !== baseCommit) throw stackMoved(baseBranch);
  }

  async function check(): Promise<void> {
    const { confirmed } = context.ledger.approval(approval.id) ?? approval;
    const unpushed = updates.filter((update) => !confirmed.includes(stepOf(update, 'push')));
    for (const update of unpushed) {
      const { url, state, baseBranch } = await pulls.read(update.number);
      if (state !== 'open') throw new Changed(`${url} is ${state}.`, ASK_AGAIN);
      if (baseBranch !== update.from && baseBranch !== update.action.baseBranch)
        throw new Changed(`${url} now merges into ${baseBranch}.`, ASK_AGAIN);
      await checkPullRequest(...delivering(update));
    }
    for (const update of onOutsideBases(unpushed)) await checkBase(update);
  }

  function stepsOf(update: Update): Step[] {
    const { number, from, action } = update;
    const prepare = () => checkBase(update);
    const retarget: Step = {
      name: 'retarget',
      look: async () => (await pulls.read(number)).baseBranch === action.baseBranch,
      prepare,
      act: () => pulls.retarget(number, action.baseBranch),
    };
    return [
      // It comes first, since the push starts the CI of the branch that is then the target.
      ...(from === action.baseBranch ? [] : [retarget]),
      { ...pushStep(remote, action, action.previous ?? undefined), prepare },
      ...stepsAfterPush(...delivering(update)).map((step): Step => ({ ...step, afterwards: true })),
    ].map((step) => ({ ...step, name: stepOf(update, step.name) }));
  }

  return { check, steps: updates.flatMap(stepsOf) };
}

/** Those whose base none of the others pushes. */
export const onOutsideBases = (updates: Update[]): Update[] =>
  updates.filter(({ action }) => !updates.some((other) => other.action.branch === action.baseBranch));

export const stackMoved = (baseBranch: string): Changed =>
  new Changed(`${baseBranch} has moved.`, 'A server judges the stack again, and so does `replayx restack`.');
