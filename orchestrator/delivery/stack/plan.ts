// Works out what each pull request of a stack needs, and starts the runs for that. Nothing is written to the forge here.
import { runState } from '../../bundle/runs.ts';
import { isAccepted } from '../../contracts/common.ts';
import type { Stop } from '../../contracts/common.ts';
import type { Proposed, PullState, Update } from '../../contracts/delivery.ts';
import { OperatorError } from '../../contracts/errors.ts';
import { hasCommit, isAncestor } from '../commit.ts';
import { openAccepted, runFolder, withRequirement } from '../accepted.ts';
import type { Accepted } from '../accepted.ts';
import { proveAgain } from '../again.ts';
import type { Context } from '../context.ts';
import { lastSeen, pushOf } from '../delivered.ts';
import type { Delivered } from '../delivered.ts';
import { Rejected, Unreachable } from '../errors.ts';
import { commitAfter, describePull } from '../pull-request.ts';
import { checkPushable } from '../pull-state.ts';
import type { Remote } from '../remote.ts';
import { landingOf, stackedSince } from './lower.ts';
import type { Stack } from './members.ts';
import { trackedBaseOf } from './tracked.ts';

type Need =
  | { kind: 'nothing' }
  | { kind: 'update'; update: Update }
  /** It waits for a run: its own, or that of one below it. */
  | { kind: 'run'; run: Extract<Proposed, { provingAgain: string }> }
  /** `holdsUp`: those above it are left too. */
  | { kind: 'left'; stop: Stop; holdsUp: boolean };

export interface Planned {
  member: Delivered;
  pull: PullState;
  need: Need;
}

interface Planning {
  context: Context;
  remote: Remote;
  by: string;
  /** Whether a run that was cancelled or broke is started anew. */
  mayRetry: boolean;
}

const NOTHING: Need = { kind: 'nothing' };

/** The stack's open pull requests, each after the one that it will stand on. */
export async function planStack(planning: Planning, stack: Stack): Promise<Planned[]> {
  const { context, remote } = planning;
  const [planned, begun] = [new Map<string, Planned>(), new Set<string>()];

  async function plan(branch: string): Promise<Planned | undefined> {
    const [member, pull] = [stack.find(({ action }) => action.branch === branch), lastSeen(context.ledger, branch)];
    if (member && pull?.state === 'open' && !begun.has(branch)) {
      begun.add(branch);
      planned.set(branch, { member, pull, need: await needOf(member, pull).catch(leftFor) });
    }
    return planned.get(branch);
  }

  async function needOf(member: Delivered, pull: PullState): Promise<Need> {
    const { branch, baseBranch, baseCommit } = member.action;
    const from = pull.base?.branch ?? baseBranch;
    const start = (await trackedBaseOf(remote, branch)) ?? from;
    // The lowest one is judged again when its merge is asked for.
    if (!pull.lower && start === baseBranch && from === baseBranch) return NOTHING;
    const target = await landingOf(remote, start, stackedSince(context.ledger, branch), member.runId);
    const lower = await plan(target);
    if (lower?.need.kind === 'run') return lower.need;
    if (lower?.need.kind === 'left' && lower.need.holdsUp)
      throw new OperatorError(
        `It is stacked on #${lower.pull.number}, which cannot be updated.`,
        'Settle that one first.',
      );

    const tip = lower?.need.kind === 'update' ? lower.need.update.action.commit : await remote.tipOf(target);
    if (tip === baseCommit && target === baseBranch && target === from) return NOTHING;
    try {
      checkPushable(context.ledger, branch, pull, pull.head);
    } catch (error) {
      // The branch is now a person's, so those above it follow it as it is.
      return { ...leftFor(error), holdsUp: false };
    }
    return judged(planning, member, pull, { from, target, tip });
  }

  for (const { action } of stack) await plan(action.branch);
  return [...planned.values()];
}

/** Trouble with the forge passes. It is no fact about one pull request, and ends the whole plan. */
function leftFor(error: unknown): Extract<Need, { kind: 'left' }> {
  if (!(error instanceof OperatorError) || error instanceof Unreachable || error instanceof Rejected) throw error;
  return { kind: 'left', stop: error.stop, holdsUp: true };
}

/** A pause or a full queue passes too, so a run that cannot be filed now leaves no pull request behind. */
const patient = (context: Context): Context => ({
  ...context,
  file(...run) {
    try {
      context.file(...run);
    } catch (error) {
      throw error instanceof OperatorError ? new Unreachable(error.stop.cause, error.stop.next) : error;
    }
  },
});

async function judged(
  { context, remote, by, mayRetry }: Planning,
  { runId: replaces, action: { branch, issue: linked } }: Delivered,
  { number, head }: PullState,
  { from, target, tip }: { from: string; target: string; tip: string },
): Promise<Need> {
  const { home } = context;
  const earlier = openAccepted(home, runFolder(home, replaces));
  const origin = { issue: earlier.bundle.request.origin?.issue ?? linked ?? undefined, branch, baseBranch: target };
  const run = await proveAgain(patient(context), remote, by, earlier, tip, origin, mayRetry);
  const runId = run.provingAgain;
  const state = runState(runFolder(home, runId));
  if (state.state === 'unreadable') throw state.error;
  if (state.state !== 'finished') return { kind: 'run', run: { ...run, preview: `#${number}: ${run.preview}` } };
  const { outcome, stop } = state.summary;
  if (!isAccepted(outcome)) {
    const next = /cancelled|failed/.test(outcome)
      ? `\`replayx restack ${replaces}\` tries again.`
      : `A corrected fix takes the pull request over with \`deliver --replaces ${replaces}\`.`;
    throw new OperatorError(
      `Judged again on ${target} at ${tip.slice(0, 10)}, its run ended ${outcome}. ${stop?.cause ?? ''}`.trim(),
      `See \`replayx show ${runId}\`. ${next}`,
    );
  }
  const accepted = await withRequirement(openAccepted(home, state.dir), remote.dir);
  const { sign, described } = await describePull(remote, accepted, origin);
  const { isForced, ...commits } = await commitFor(context, remote, accepted, { branch, head, sign });
  return { kind: 'update', update: { number, runId, replaces, from, isForced, action: { ...described, ...commits } } };
}

/**
 * After a squash, a rebase or a forced push below it, the branch holds commits that its base no longer has.
 * They would show in the pull request and merge with it, so only then is its history replaced.
 */
async function commitFor(
  { ledger }: Context,
  remote: Remote,
  accepted: Accepted,
  { branch, head, sign }: { branch: string; head: string; sign: boolean },
): Promise<{ commit: string; previous: string; isForced: boolean }> {
  const { runId, base } = accepted.bundle.request;
  // An earlier restack pushed it, and did not get to its status and text.
  if (pushOf(ledger, branch, head)?.runId === runId) return { commit: head, previous: head, isForced: false };
  await remote.fetch(head);
  const isForced = !(await isAncestor(remote.dir, pushOf(ledger, branch, head)?.action.baseCommit ?? base, base));
  const key = `${runId} ${head} ${sign}`;
  let commit = ledger.lines('committed').findLast((line) => line.key === key)?.commit;
  if (!commit || !(await hasCommit(remote.dir, commit))) {
    ({ commit } = await commitAfter(remote, accepted, isForced ? null : head, sign));
    ledger.append({ type: 'committed', key, commit });
  }
  return { commit, previous: head, isForced };
}
