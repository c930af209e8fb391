import path from 'node:path';
import * as z from 'zod';
import { Bundle } from '../../bundle/bundle.ts';
import { findRun } from '../../bundle/runs.ts';
import { pullWords } from '../../contracts/action-words.ts';
import { isAccepted } from '../../contracts/common.ts';
import { MergeMethod } from '../../contracts/delivery.ts';
import type { Offer, Propose } from '../../contracts/delivery.ts';
import { revise as sendBack } from '../../delivery/again.ts';
import type { Context } from '../../delivery/context.ts';
import { followed } from '../../delivery/delivered.ts';
import { follow as readAgain } from '../../delivery/follow.ts';
import { readDelivery } from '../../delivery/offers.ts';
import { propose } from '../../delivery/propose.ts';
import { restack as planRestack } from '../../delivery/stack/restack.ts';
import { openSubject } from '../../delivery/subject.ts';
import { runFolder } from '../../delivery/accepted.ts';
import { validate } from '../../intake/document.ts';
import { approvalLines, offer, openContext, operator } from '../delivery.ts';
import { execute } from '../execute.ts';
import { printResult } from '../summary.ts';
import { note, oneLine, print, printJson } from '../terminal.ts';

interface Flags {
  json?: boolean;
}

const COMMANDS: Partial<Record<Offer, string>> = {
  branch: 'deliver',
  'pull-request': 'deliver',
  issue: 'deliver --as-issue',
  merge: 'merge',
  restack: 'restack',
  revise: 'revise',
};

export function deliver(
  name: string,
  flags: Flags & { base?: string; onto?: string; replaces?: string; asIssue?: boolean },
): Promise<number> {
  const context = openContext();
  const [onto, replaces] = [flags.onto, flags.replaces].map((other) => other && runIdOf(context, other));
  const kind = flags.asIssue ? 'issue' : 'pull-request';
  return proposeFor(context, runIdOf(context, name), { kind, baseBranch: flags.base, onto, replaces }, flags);
}

export function merge(name: string, flags: Flags): Promise<number> {
  const context = openContext();
  const { method } = validate('--', flags, z.object({ method: MergeMethod.optional() }));
  return proposeFor(context, runIdOf(context, name), { kind: 'merge', method }, flags);
}

export async function restack(name: string, { json }: Flags): Promise<number> {
  const context = openContext();
  const subject = await openSubject(context, runIdOf(context, name));
  let proposed = await planRestack(subject, operator());
  while ('provingAgain' in proposed) {
    note(`${proposed.preview} It is judged again there first.`);
    await execute(context.home, Bundle.open(runFolder(context.home, proposed.provingAgain)));
    proposed = await planRestack(subject, operator(), false);
  }
  return offer(context, proposed.approval, json);
}

export async function revise(name: string, flags: Flags): Promise<number> {
  const context = openContext();
  return finishAndDeliver(context, await sendBack(context, operator(), runIdOf(context, name)), flags);
}

export async function follow(name: string, { json }: Flags): Promise<number> {
  const context = openContext();
  const runId = runIdOf(context, name);
  const delivered = followed(context.ledger, runId);
  if (delivered) await readAgain(context, delivered, true);
  const delivery = await readDelivery(context, runId);
  const { approvals, overtaken, pull, replacedBy, judgedAgainIn, comments, offers, withheld } = delivery;
  const current = approvals.filter(({ id }) => !overtaken.includes(id));
  const lines = [
    pull ? `${pull.url}: ${pullWords(pull)}` : `Run ${runId} has no pull request.`,
    ...(replacedBy ? [`It now holds the fix of run ${replacedBy}.`] : []),
    ...(judgedAgainIn ? [`Its base has moved, so it goes on in run ${judgedAgainIn}.`] : []),
    ...comments.map(({ author, place, text }) => `${author}${place ? ` on ${place}` : ''}: ${text}`),
    ...(withheld ? [`${withheld.cause} ${withheld.next}`] : []),
    ...offers.flatMap((each) => (COMMANDS[each] ? `Next: replayx ${COMMANDS[each]} ${runId}` : [])),
  ];
  if (json) printJson(delivery);
  else print([...current.flatMap((approval) => [...approvalLines(approval), '']), ...lines.map(oneLine)]);
  return 0;
}

export async function proposeFor(context: Context, runId: string, asked: Propose, flags: Flags): Promise<number> {
  const proposed = await propose(context, operator(), runId, asked);
  if ('approval' in proposed) return offer(context, proposed.approval, flags.json);
  note(`${proposed.preview} It is judged again there first.`);
  return finishAndDeliver(context, proposed.provingAgain, flags);
}

async function finishAndDeliver(context: Context, runId: string, flags: Flags): Promise<number> {
  const bundle = Bundle.open(runFolder(context.home, runId));
  const summary = (bundle.sealed && bundle.dataOf('postmortem')?.summary) || (await execute(context.home, bundle));
  if (isAccepted(summary.outcome)) return proposeFor(context, runId, { kind: 'pull-request' }, flags);
  printResult(bundle, summary, flags.json);
  return 1;
}

export const runIdOf = ({ home }: Context, name: string): string => path.basename(findRun(home, name));
