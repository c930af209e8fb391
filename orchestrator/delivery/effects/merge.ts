import type { ActionOf, Approval, Checks } from '../../contracts/delivery.ts';
import { ASK_AGAIN } from '../context.ts';
import type { Context } from '../context.ts';
import { Changed, Failed, Unreachable } from '../errors.ts';
import { checksOf } from '../checks.ts';
import type { Remote } from '../remote.ts';
import { checkIssue } from '../issue-link.ts';
import { checkAccepted, checkRequirement } from '../accepted.ts';
import type { Effect, Step } from './effect.ts';
import { checkBase } from './pull-request.ts';
import type { Pull } from '../forges/forge.ts';

const LONG_AGO = new Date(0).toISOString();

export function mergeEffect({ home }: Context, remote: Remote, approval: Approval, action: ActionOf<'merge'>): Effect {
  const { api } = remote;
  const { number, commit, tree, baseBranch, method, title, issue, verdict = 'proven' } = action;

  async function check(): Promise<void> {
    const [pull, checks, accepted] = await Promise.all([
      api.pulls.read(number),
      checksOf(remote, commit, LONG_AGO),
      checkAccepted(home, approval, action),
      checkBase(remote, action),
      checkIssue(remote, issue),
    ]);
    checkRequirement(accepted);
    if (pull.baseBranch !== baseBranch) throw new Changed(`It now merges into ${pull.baseBranch}.`, ASK_AGAIN);
    checkHead(pull, commit);
    checkMergeable(remote, pull, checks);
  }

  const body = `ReplayX run ${approval.runId}: ${verdict}.`;
  const merge: Step = {
    name: 'merge',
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
      if ((await api.treeOf(merged)) !== tree) {
        throw new Failed(
          `It merged as ${merged}, which does not hold the judged tree.`,
          `Run the repro on ${baseBranch}.`,
        );
      }
      const { state, names } = await checksOf(remote, merged, at);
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
    async act() {
      await checkIssue(remote, issue);
      await api.issues.close(issueNumber);
    },
  });
  return { check, steps: [merge, confirm, ...(issue ? [close(issue.number)] : [])] };
}

export function checkHead({ url, state, head }: Pull, commit: string): void {
  if (state !== 'open') throw new Changed(`${url} is ${state}.`, 'There is nothing to merge.');
  if (head === commit) return;
  throw new Changed(
    `The head of ${url} moved to ${head}, which was not judged.`,
    'Judge it with `replayx prove --ref`.',
  );
}

/** An administrator's token may merge past branch protection, so the forge's verdict is heeded here. */
export function checkMergeable({ forge }: Remote, { url, mergeable, standing }: Pull, { state, names }: Checks): void {
  if (state === 'failed')
    throw new Changed(`CI failed on the delivered commit: ${names.join(', ')}.`, 'Make it pass first.');
  if (state === 'pending')
    throw new Unreachable('CI has not finished on the delivered commit.', 'Try again when it has.');
  if (mergeable === null)
    throw new Unreachable(`${forge.name} is still working out whether it can merge.`, 'Try again in a moment.');
  if (mergeable) return;
  throw new Changed(
    `${forge.name} calls ${url} "${standing}".`,
    "Meet the branch's rules there first, such as a required review.",
  );
}
