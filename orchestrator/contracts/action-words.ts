// How an approval reads, the same in the terminal, the dashboard and Slack.
import { ANY_FORGE } from './adapters.ts';
import { isOpen } from './delivery.ts';
import type { Action, ActionOf, Approval, ApprovalState, Lower, Offer, PullState, Update } from './delivery.ts';

export const OFFER_WORDS: Record<Offer, string> = {
  branch: 'Prepare a branch',
  'pull-request': 'Prepare a pull request',
  issue: 'Prepare an issue',
  merge: 'Prepare the merge',
  restack: 'Update the stack',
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
    case 'restack':
      return {
        headline: `Update ${action.updates.map(({ number }) => `#${number}`).join(', ')} of a stack in ${action.repository}`,
        facts: Object.fromEntries([
          ...action.updates.map((update): [string, string] => [`#${update.number}`, updateWords(update)]),
          ...action.left.map(({ number, stop }): [string, string] => [
            `#${number} is left`,
            `${stop.cause} ${stop.next}`,
          ]),
        ]),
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

/** The texts that an action would post. */
export const textsOf = (action: Action): { title: string; body: string }[] =>
  action.kind === 'restack' ? action.updates.map((each) => each.action) : 'body' in action ? [action] : [];

/** It is one fact, since a message in a chat has room for few. */
function updateWords({ runId, from, isForced, action }: Update): string {
  const { title, branch, baseBranch, baseCommit, commit, previous, tree, verdict, mustBeSigned } = action;
  const replacing = isForced && previous ? `, forced over ReplayX's own ${short(previous)} and nothing else` : '';
  const issue = issueFacts(action)['For issue'];
  return [
    `Base: ${baseBranch} at ${short(baseCommit)}${from === baseBranch ? '' : `, in place of ${from}`}.`,
    `Push: ${short(commit)}${mustBeSigned ? ', signed,' : ''} to ${branch}${replacing}.`,
    `Judged tree: ${short(tree)}, ${verdict} in run ${runId}.`,
    ...(issue ? [`For issue ${issue}.`] : []),
    `Title: ${title}`,
  ].join('\n');
}

const LOWER_WORDS: Record<Lower['state'], string> = {
  same: 'which is open',
  changed: 'which has changed',
  retargeted: 'and was given another base',
  merged: 'which is merged',
  closed: 'which was closed without a merge',
};

export const lowerWords = ({ number, state }: Pick<Lower, 'number' | 'state'>): string =>
  `It was stacked on #${number}, ${LOWER_WORDS[state]}.`;

/** Where a pull request stands, in a sentence or two. */
export const pullWords = (pull: PullState): string =>
  pull.lower ? `${ownWords(pull)} ${lowerWords(pull.lower)}` : ownWords(pull);

function ownWords({ state, head, delivered, checks, mergedAsProven, base, lower }: PullState): string {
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
    base?.state === 'moved' && !lower ? ` ${base.branch} has moved, so the patch is judged again before a merge.` : '';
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
