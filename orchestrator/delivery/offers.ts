// The one place that decides what a run's delivery allows. Buttons and hints show its offers, and requests must pass it.
import type { Bundle } from '../bundle/bundle.ts';
import { ANY_AGENT, ANY_FORGE } from '../contracts/adapters.ts';
import { lowerWords } from '../contracts/action-words.ts';
import type { Summary } from '../contracts/artifacts.ts';
import type { Stop } from '../contracts/common.ts';
import { BRANCH_PREFIX, isOpen } from '../contracts/delivery.ts';
import type { Delivery, DeliveryRecords, Offer, PullState } from '../contracts/delivery.ts';
import { OperatorError } from '../contracts/errors.ts';
import { acceptedIn, checkRequirement } from './accepted.ts';
import { localBranch } from './commit.ts';
import { remoteOf } from './context.ts';
import type { Context } from './context.ts';
import { deliveredBy, deliveryOf, followed, isBehind, lastSeen, latestDeliveries } from './delivered.ts';
import { MERGE_STEP } from './effects/merge-queue.ts';
import { Unreachable } from './errors.ts';
import { follow } from './follow.ts';
import { checkHead, checkMergeable, checkPushable } from './pull-state.ts';
import { lowerClosed } from './stack/lower.ts';
import { branchOf, openSubject } from './subject.ts';
import type { Subject } from './subject.ts';

const patchOf = ({ accepted, bundle }: Subject) => accepted ?? acceptedIn(bundle);
const forgeOf = async ({ remote, context, dir }: Subject) => remote ?? remoteOf(context, dir);

/** Each throws the reason why it is refused now. None asks the forge. */
const GUARDS: Record<Exclude<Offer, 'refresh'>, (subject: Subject) => Promise<unknown>> = {
  branch: async (subject) => patchOf(subject),

  async 'pull-request'(subject) {
    patchOf(subject);
    await forgeOf(subject);
    const [{ ledger }, branch] = [subject.context, branchOf(subject)];
    const pull = lastSeen(ledger, branch);
    checkPushable(ledger, branch, pull, pull?.head);
  },

  async issue(subject) {
    const { runId, origin } = subject.bundle.request;
    diagnosisOf(subject.bundle);
    if (origin?.issue)
      throw new OperatorError(`Run ${runId} came from issue #${origin.issue.number}.`, 'Its result is there.');
    await forgeOf(subject);
  },

  async merge(subject) {
    checkRequirement(patchOf(subject));
    await forgeOf(subject);
    const pull = pullToMerge(subject);
    checkHead(pull);
    checkUnstacked(subject, pull);
    // On a base that has moved, the patch is judged again and CI starts anew.
    if (pull.base?.state !== 'moved') checkMergeable(pull);
  },

  restack: forgeOf,

  async revise(subject) {
    const { context, runId } = subject;
    patchOf(subject);
    deliveredBy(context.ledger, runId);
    if (context.engine === 'embedded') {
      throw new OperatorError(
        'The embedded engine cannot read review comments.',
        `Use ${ANY_AGENT}. Or correct the patch, prove it, and deliver that run with --replaces ${runId}.`,
      );
    }
    await forgeOf(subject);
    const { pull, comments } = deliveryOf(context, runId);
    if (pull?.state === 'open' && comments.some(({ canWrite }) => canWrite)) return;
    throw new OperatorError(
      'There is no open pull request with comments by someone who has write access.',
      'Review it first.',
    );
  },
};

/** A fix may merge into a person's open branch. Merged into one of ReplayX's own, or one that is done with, it would go astray. */
function checkUnstacked({ context, runId }: Subject, { number, base, lower }: PullState): void {
  const isOwn = base?.branch.startsWith(BRANCH_PREFIX);
  if (lower && lower.branch === base?.branch) {
    if (lower.state === 'closed') throw lowerClosed(lower, runId);
    // To decline the move away from it is to say that the branch lives on.
    const stays = deliveryOf(context, runId).approvals.some(
      ({ state, action }) =>
        state === 'declined' &&
        action.kind === 'restack' &&
        action.updates.some((update) => update.number === number && update.from !== update.action.baseBranch),
    );
    if (lower.state === 'merged' && (isOwn || !stays))
      throw new OperatorError(lowerWords(lower), `Move it to the new base with \`replayx restack ${runId}\`.`);
  }
  if (isOwn) throw new OperatorError(`It is stacked on ${base?.branch}.`, 'Merge that first.');
}

/** Reads the run's pull request again, and throws unless the request is allowed. */
export async function demand(subject: Subject, offer: keyof typeof GUARDS): Promise<void> {
  const { context, remote } = subject;
  const delivered = latestDeliveries(context.ledger).get(branchOf(subject));
  // A checkout that now names another repository starts afresh there.
  if (delivered && delivered.action.repository === remote?.target.repository)
    await follow(context, delivered, offer === 'revise');
  await GUARDS[offer](subject);
}

/** A run's records, and what can be asked for on the strength of them. */
export async function readDelivery(context: Context, runId: string): Promise<Delivery> {
  const subject = await openSubject(context, runId).catch(stopOf);
  const records = deliveryOf(context, runId);
  const canChange = context.forge && followed(context.ledger, runId) && records.pull?.state !== 'merged';
  const refresh: Offer[] = canChange ? ['refresh'] : [];
  if ('cause' in subject) return { ...records, offers: refresh, withheld: subject };

  const steps = nextSteps(subject, records);
  const branch = BRANCH_PREFIX + runId;
  if (steps[0] === 'branch' && (await localBranch(subject.dir, branch))) {
    const next = `For a pull request, the checkout needs its origin on ${ANY_FORGE}, and ReplayX a login there.`;
    return { ...records, offers: refresh, withheld: { cause: `The local branch ${branch} exists.`, next } };
  }
  const refusals = await Promise.all(steps.map((step) => GUARDS[step](subject).then(() => null, stopOf)));
  const offers = steps.filter((_, index) => !refusals[index]);
  return { ...records, offers: [...offers, ...refresh], withheld: records.leftBehind ?? refusals[0] ?? null };
}

/** What would take the delivery further, the usual step first. To ask for what is done or waiting changes nothing. */
function nextSteps(subject: Subject, records: DeliveryRecords): (keyof typeof GUARDS)[] {
  const { approvals, pull, unread, replacedBy, judgedAgainIn } = records;
  const isDone = (kind: string) => approvals.some(({ state, action }) => state === 'done' && action.kind === kind);
  const isMerged = pull?.state === 'merged' || approvals.some(({ confirmed }) => confirmed.includes(MERGE_STEP));
  const isWaiting = approvals.some((approval) => isOpen(approval) && approval.action.kind !== 'statement');
  if (isWaiting || isMerged || unread || replacedBy) return [];
  if (isBehind(pull) || isPartOfRestack(subject)) return ['restack', 'revise'];
  if (judgedAgainIn) return [];
  if (!subject.accepted) return isDone('issue') ? [] : ['issue'];
  if (followed(subject.context.ledger, subject.runId)) return ['merge', 'revise'];
  return [subject.remote ? 'pull-request' : 'branch'];
}

/** It judged a stacked pull request's patch again, and waits to be delivered with the rest of the stack. */
function isPartOfRestack({ context, runId, bundle }: Subject): boolean {
  const holder = latestDeliveries(context.ledger).get(bundle.request.origin?.branch ?? '');
  const held = holder && deliveryOf(context, holder.runId);
  return held?.judgedAgainIn === runId && held.pull?.state === 'open' && held.pull.lower !== undefined;
}

/** The run's pull request, as it was last read with this run's commit. */
export function pullToMerge({ context: { ledger }, runId }: Subject): PullState {
  const { branch, commit } = deliveredBy(ledger, runId).action;
  const pull = lastSeen(ledger, branch);
  if (pull?.delivered === commit) return pull;
  throw new Unreachable(`${ANY_FORGE} has not shown the pull request of ${branch} yet.`, 'That takes a moment.');
}

export function diagnosisOf(bundle: Bundle): Summary {
  const summary = bundle.dataOf('postmortem')?.summary;
  if (summary?.outcome === 'diagnosed') return summary;
  throw new OperatorError(
    `Run ${bundle.request.runId} ended ${summary?.outcome}.`,
    'Only a diagnosed run is filed as an issue.',
  );
}

function stopOf(error: unknown): Stop {
  if (error instanceof OperatorError) return error.stop;
  throw error;
}
