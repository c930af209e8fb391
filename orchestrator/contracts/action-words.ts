// How an approval reads, the same in the terminal, the dashboard and Slack.
import { ANY_FORGE } from './adapters.ts';
import { isOpen } from './delivery.ts';
import type { Action, ActionOf, Approval, ApprovalState, Offer, PullState } from './delivery.ts';

export const OFFER_WORDS: Record<Offer, string> = {
  branch: 'Prepare a branch',
  'pull-request': 'Prepare a pull request',
  issue: 'Prepare an issue',
  merge: 'Prepare the merge',
  revise: 'Send the comments back',
  refresh: `Read ${ANY_FORGE} again`,
};

const STATE_WORDS: Record<ApprovalState, string> = {
  pending: 'Waits for approval',
  approved: 'Under way',
  done: 'Done',
  declined: 'Declined',
  expired: 'Expired',
  void: 'Void',
  failed: 'Failed',
};

export function stateWords(approval: Approval): string {
  const { state, approvedBy, stoppedBy } = approval;
  if (stoppedBy && isOpen(approval)) return 'Stopping';
  return state === 'declined' && approvedBy ? 'Stopped' : STATE_WORDS[state];
}

/** How far an approval got. An empty fact is left out. */
export function progressFacts({ state, approvedBy, stoppedBy, confirmed, unconfirmed }: Approval): Words['facts'] {
  const doubt = state === 'approved' ? 'is not confirmed yet' : `may have happened. Look on ${ANY_FORGE}`;
  return {
    'Steps made': confirmed.join(', ') || (approvedBy && !unconfirmed && state !== 'approved' ? 'none' : ''),
    Sent: unconfirmed ? `${unconfirmed}, which ${doubt}` : '',
    'Too late': stoppedBy && state === 'done' ? `${stoppedBy} stopped it after its last step was sent` : '',
  };
}

/** What can be decided on an approval. To decline one that is under way is to stop it. */
export function decisionsOn({ state, stoppedBy }: Approval): { decision: 'approve' | 'decline'; label: string }[] {
  if (stoppedBy) return [];
  if (state === 'approved') return [{ decision: 'decline', label: 'Stop' }];
  if (state !== 'pending') return [];
  return [
    { decision: 'approve', label: 'Approve' },
    { decision: 'decline', label: 'Decline' },
  ];
}

const CI_FACTS = {
  passed: 'passed on this commit',
  none: 'none ran on this commit',
  unseen: `not all of it can be read with this token, and ${ANY_FORGE} allows the merge`,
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
          Signature: action.mustBeSigned ? "required, and made with the key in git's settings" : '',
          ...issueFacts(action),
        },
      };
    case 'merge':
      return {
        headline: `Merge ${action.repository}#${action.number} into ${action.baseBranch}`,
        facts: {
          ...changeFacts(action),
          Method: action.method,
          'Merge queue': action.queue
            ? 'it joins the queue. Behind other changes, what merges is not the judged tree'
            : '',
          CI: CI_FACTS[action.checks],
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
export function pullWords({ state, head, delivered, checks, mergedAsProven, base }: PullState): string {
  if (state === 'merged') {
    return mergedAsProven ? 'Merged, with exactly the judged tree.' : 'Merged, but not with the judged tree.';
  }
  if (state === 'closed') return 'Closed without a merge.';
  if (head !== delivered) return `Its head moved to ${short(head)}, which was not judged.`;
  const names = checks.names.length > 0 ? `: ${checks.names.slice(0, 5).join(', ')}` : '';
  const words = {
    passed: 'CI passed',
    failed: 'CI failed',
    pending: 'CI has not finished',
    none: 'No CI ran',
    unseen: 'This token cannot read all of CI',
  };
  const limit =
    checks.state === 'passed' && checks.isPartial
      ? " This token cannot read other apps' checks, and none of them is required."
      : '';
  const moved =
    base?.state === 'moved' ? ` ${base.branch} has moved, so the patch is judged again before a merge.` : '';
  return `${words[checks.state]} on ${short(head)}${names}.${limit}${moved}`;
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
