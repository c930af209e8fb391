import type { ActionOf, Approval, Checks } from '../../contracts/delivery.ts';
import { ASK_AGAIN } from '../context.ts';
import type { Context } from '../context.ts';
import { Changed, Failed, Unreachable } from '../errors.ts';
import { checksOf } from '../github/checks.ts';
import type { Remote } from '../github/remote.ts';
import { GitCommit, Pull } from '../github/shapes.ts';
import { checkIssue, readIssue } from '../issue-link.ts';
import { checkProven } from '../proven.ts';
import type { Effect, Step } from './effect.ts';
import { checkBase } from './pull-request.ts';

const LONG_AGO = new Date(0).toISOString();

export function mergeEffect({ home }: Context, remote: Remote, approval: Approval, action: ActionOf<'merge'>): Effect {
  const { api } = remote;
  const { number, commit, tree, baseBranch, method, title, issue } = action;

  async function check(): Promise<void> {
    const [pull, checks] = await Promise.all([
      readPull(remote, number),
      checksOf(remote, commit, LONG_AGO),
      checkProven(home, approval, commit),
      checkBase(remote, action),
      checkIssue(remote, issue),
    ]);
    if (pull.base.ref !== baseBranch) throw new Changed(`It now merges into ${pull.base.ref}.`, ASK_AGAIN);
    checkHead(pull, commit);
    checkMergeable(pull, checks);
  }

  const merge: Step = {
    name: 'merge',
    async look() {
      const { merged_at, html_url } = await readPull(remote, number);
      return merged_at !== null && { url: html_url };
    },
    act: () =>
      api.write('PUT /pulls/{pull_number}/merge', {
        pull_number: number,
        sha: commit,
        merge_method: method,
        commit_title: `${title} (#${number})`,
        commit_message: `Proven by ReplayX run ${approval.runId}.`,
      }),
  };

  const confirm: Step = {
    name: 'merged tree and its checks',
    waiting: 'It merged, and CI has not finished on the result.',
    async look() {
      const pull = await readPull(remote, number);
      const { merge_commit_sha: merged, merged_at: at } = pull;
      if (!merged || !at) return false;
      if (!(await mergedWith(remote, pull, tree))) {
        throw new Failed(
          `It merged as ${merged}, which does not hold the proven tree.`,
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

  const close = (issue_number: number): Step => ({
    name: 'close the issue',
    afterwards: true,
    look: async () => (await readIssue(remote, issue_number)).state === 'closed',
    async act() {
      await checkIssue(remote, issue);
      await api.write('PATCH /issues/{issue_number}', { issue_number, state: 'closed', state_reason: 'completed' });
    },
  });
  return { check, steps: [merge, confirm, ...(issue ? [close(issue.number)] : [])] };
}

export const readPull = ({ api }: Remote, number: number): Promise<Pull> =>
  api.get('/pulls/{pull_number}', Pull, { pull_number: number });

export async function mergedWith({ api }: Remote, pull: Pull, tree: string): Promise<boolean> {
  const merged = await api.get('/git/commits/{commit_sha}', GitCommit, { commit_sha: pull.merge_commit_sha });
  return merged.tree.sha === tree;
}

export function checkHead({ html_url: url, state, merged_at, head }: Pull, commit: string): void {
  if (state !== 'open')
    throw new Changed(`${url} is ${merged_at ? 'merged' : 'closed'}.`, 'There is nothing to merge.');
  if (head.sha === commit) return;
  throw new Changed(
    `The head of ${url} moved to ${head.sha}, which is not proven.`,
    'Judge it with `replayx prove --ref`.',
  );
}

/** GitHub lets an administrator's token merge past branch protection, so its verdict is heeded here. */
export function checkMergeable({ html_url: url, mergeable_state: standing }: Pull, { state, names }: Checks): void {
  if (state === 'failed')
    throw new Changed(`CI failed on the delivered commit: ${names.join(', ')}.`, 'Make it pass first.');
  if (state === 'pending')
    throw new Unreachable('CI has not finished on the delivered commit.', 'Try again when it has.');
  if (standing === 'unknown')
    throw new Unreachable('GitHub is still working out whether it can merge.', 'Try again in a moment.');
  if (standing === 'clean' || standing === 'has_hooks') return;
  throw new Changed(
    `GitHub calls ${url} "${standing}".`,
    "Meet the branch's rules there first, such as a required review.",
  );
}
