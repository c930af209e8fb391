import type { Bundle } from '../bundle/bundle.ts';
import { isAccepted } from '../contracts/common.ts';
import { BRANCH_PREFIX } from '../contracts/delivery.ts';
import { OperatorError } from '../contracts/errors.ts';
import { openCloneFor } from '../intake/rerun.ts';
import { acceptedIn, openTrusted, runFolder, withRequirement } from './accepted.ts';
import type { Accepted } from './accepted.ts';
import type { Context } from './context.ts';
import { pushes } from './delivered.ts';
import { findRemote } from './remote.ts';
import type { Remote } from './remote.ts';

/** A finished run whose bundle can be trusted, and where it would be delivered. */
export interface Subject {
  context: Context;
  runId: string;
  bundle: Bundle;
  /** The project's folder. */
  dir: string;
  accepted: Accepted | null;
  remote: Remote | null;
}

export async function openSubject(context: Context, runId: string): Promise<Subject> {
  const bundle = openTrusted(context.home, runFolder(context.home, runId));
  if (bundle.request.incident.source === 'backtest')
    throw new OperatorError(`Run ${runId} is a backtest of a commit in the history.`, 'There is nothing to deliver.');
  const stored = isAccepted(bundle.dataOf('postmortem')?.summary.outcome) ? acceptedIn(bundle) : null;
  const dir = stored ? (await openCloneFor(bundle)).project.dir : bundle.request.repo;
  const [accepted, remote] = await Promise.all([
    stored && withRequirement(stored, dir),
    findRemote(context.forge, dir),
  ]);
  return { context, runId, bundle, dir, accepted, remote };
}

/** The branch on the forge that a run's fix went to, or would go to. */
export const branchOf = ({ context, runId, bundle }: Subject): string =>
  pushes(context.ledger).findLast((each) => each.runId === runId)?.action.branch ??
  bundle.request.origin?.branch ??
  BRANCH_PREFIX + runId;
