// How an approval reads, the same in the terminal, the dashboard and Slack.
import type { Action, ActionOf, ApprovalState, PullState } from './delivery.ts';

export const STATE_WORDS: Record<ApprovalState, string> = {
  pending: 'Waits for approval',
  approved: 'Under way',
  done: 'Done',
  declined: 'Declined',
  expired: 'Expired',
  void: 'Void',
  failed: 'Failed',
};

interface Words {
  headline: string;
  /** An empty one is left out. */
  facts: Record<string, string>;
}

const short = (id: string): string => id.slice(0, 10);

export function actionWords(action: Action): Words {
  switch (action.kind) {
    case 'branch':
      return { headline: `Make the local branch ${action.branch}`, facts: changeFacts(action) };
    case 'pull-request':
      return {
        headline: `${action.previous ? 'Update the' : 'Open a'} pull request in ${action.repository}`,
        facts: {
          Push: `${action.branch}, to merge into ${action.baseBranch}`,
          ...changeFacts(action),
          ...issueFacts(action),
        },
      };
    case 'merge':
      return {
        headline: `Merge ${action.repository}#${action.number} into ${action.baseBranch}`,
        facts: {
          ...changeFacts(action),
          Method: action.method,
          CI: action.checks === 'passed' ? 'passed on this commit' : 'none ran on this commit',
          ...issueFacts(action),
        },
      };
    case 'issue':
      return { headline: `File an issue in ${action.repository}`, facts: { Title: action.title } };
    case 'retry-ci':
      return {
        headline: `Retry the failed jobs of ${action.workflow} in ${action.repository}`,
        facts: { ...ciFacts(action), 'Looks flaky': action.reason, 'If declined': 'a run looks for a fix' },
      };
    case 'run-fork':
      return {
        headline: `Run code from the fork ${action.fork}, to repair ${action.workflow}`,
        facts: { ...ciFacts(action), Sandbox: 'with no variables, copied files or services of yours' },
      };
    case 'statement':
      return {
        headline: `Push the signed statement to ${action.repository}`,
        facts: { Ref: action.ref, Commit: short(action.commit) },
      };
  }
}

/** Where a pull request stands, in a sentence. */
export function pullWords({ state, head, delivered, checks, mergedAsProven }: PullState): string {
  if (state === 'merged') {
    return mergedAsProven ? 'Merged, with exactly the judged tree.' : 'Merged, but not with the judged tree.';
  }
  if (state === 'closed') return 'Closed without a merge.';
  if (head !== delivered) return `Its head moved to ${short(head)}, which was not judged.`;
  const names = checks.names.length > 0 ? `: ${checks.names.slice(0, 5).join(', ')}` : '';
  const words = { passed: 'CI passed', failed: 'CI failed', pending: 'CI has not finished', none: 'No CI ran' };
  return `${words[checks.state]} on ${short(head)}${names}.`;
}

const changeFacts = ({ title, commit, baseCommit, tree, verdict }: ActionOf<'branch' | 'pull-request' | 'merge'>) => ({
  Title: title,
  Commit: `${short(commit)}, on ${short(baseCommit)}`,
  'Judged tree': short(tree),
  ...(verdict && { Verdict: verdict }),
});

function issueFacts({ kind, issue, issueEdited }: ActionOf<'pull-request' | 'merge'>): Words['facts'] {
  if (!issue) return {};
  const edited = issueEdited ? ', which was edited after the run started' : '';
  return { [kind === 'merge' ? 'Then closes' : 'For issue']: `#${issue.number}${edited}` };
}

const ciFacts = ({ workflowRun, attempt, commit }: ActionOf<'retry-ci' | 'run-fork'>) => ({
  'CI run': `${workflowRun}, attempt ${attempt}`,
  Commit: short(commit),
});
