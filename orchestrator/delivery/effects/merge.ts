import type { ActionOf, Approval } from '../../contracts/delivery.ts';
import { ASK_AGAIN } from '../context.ts';
import type { Context } from '../context.ts';
import { Changed, Failed } from '../errors.ts';
import { checksOf } from '../checks.ts';
import { checkHead, checkMergeable, readPull } from '../pull-state.ts';
import type { Remote } from '../remote.ts';
import { checkIssue } from '../issue-link.ts';
import { checkAccepted, checkRequirement } from '../accepted.ts';
import type { Effect, Step } from './effect.ts';
import { MERGE_STEP, queueSteps } from './merge-queue.ts';
import { checkBase } from './pull-request.ts';

const LONG_AGO = new Date(0).toISOString();

export function mergeEffect({ home }: Context, remote: Remote, approval: Approval, action: ActionOf<'merge'>): Effect {
  const { api } = remote;
  const { number, commit, tree, baseBranch, method, title, issue, queue, verdict = 'proven' } = action;

  async function check(): Promise<void> {
    const [pull, rules, accepted] = await Promise.all([
      readPull(remote, number, action, LONG_AGO),
      api.branches.rules(baseBranch),
      checkAccepted(home, approval, action),
      checkBase(remote, action),
      checkIssue(remote, issue),
    ]);
    checkRequirement(accepted);
    checkHead(pull);
    if (pull.base?.branch !== baseBranch) throw new Changed(`It now merges into ${pull.base?.branch}.`, ASK_AGAIN);
    // An administrator's token could merge past a queue that was turned on since.
    if (rules.hasQueue !== Boolean(queue)) throw new Changed(`The rules of ${baseBranch} have changed.`, ASK_AGAIN);
    checkMergeable(pull);
  }

  const body = `ReplayX run ${approval.runId}: ${verdict}.`;
  const merge: Step = {
    name: MERGE_STEP,
    async look() {
      const { state, url } = await api.pulls.read(number);
      return state === 'merged' && { url };
    },
    act: () => api.pulls.merge({ number, commit, method, title, body }),
  };

  const confirm: Step = {
    name: 'merged tree and its checks',
    waiting: 'It merged, and CI has not finished on the result.',
    async look() {
      const pull = await api.pulls.read(number);
      if (!pull.merged) return false;
      const { commit: merged, at } = pull.merged;
      if ((await api.readCommit(merged)).tree !== tree) {
        throw new Failed(
          `It merged as ${merged}, which does not hold the judged tree${queue ? ', since other changes merged before it' : ''}.`,
          `Run the repro on ${baseBranch}.`,
        );
      }
      const { state, names } = checksOf(await api.ci.checks(merged), at);
      if (state !== 'failed') return state !== 'pending';
      throw new Failed(
        `It merged as ${merged}, where CI failed: ${names.join(', ')}.`,
        'See why, and revert it if need be.',
      );
    },
  };

  const close = (issueNumber: number): Step => ({
    name: 'close the issue',
    afterwards: true,
    look: async () => !(await api.issues.read(issueNumber)).isOpen,
    prepare: () => checkIssue(remote, issue),
    act: () => api.issues.close(issueNumber),
  });
  const { steps, withdrawal } = queue
    ? queueSteps(remote, action, queue.lastRemoval)
    : { steps: [merge], withdrawal: undefined };
  return { check, steps: [...steps, confirm, ...(issue ? [close(issue.number)] : [])], withdrawal };
}
