// Which of ReplayX's pull requests form a stack, as far as the ledger knows. Nothing here asks the forge.
import { BRANCH_PREFIX } from '../../contracts/delivery.ts';
import type { ActionOf, Approval } from '../../contracts/delivery.ts';
import { isBehind, lastSeen, latestDeliveries } from '../delivered.ts';
import type { Delivered } from '../delivered.ts';
import type { Ledger } from '../ledger.ts';

export type Stack = [Delivered, ...Delivered[]];

/** The deliveries that stand on one another or on the same pull request, oldest first. */
export function stackOf(ledger: Ledger, member: Delivered): Stack {
  const { server, repository } = member.action;
  const all = [...latestDeliveries(ledger).values()].filter(
    ({ repo, action }) => repo === member.repo && action.server === server && action.repository === repository,
  );
  const links = new Map(all.map((each) => [each, linksOf(ledger, each)]));
  const branches = new Set([member.action.branch]);
  for (const branch of branches)
    for (const linked of links.values()) if (linked.includes(branch)) for (const each of linked) branches.add(each);
  const [oldest = member, ...others] = all.filter(({ action }) => branches.has(action.branch));
  return [oldest, ...others];
}

/** Its own branch, and those of the pull requests that it stands on. */
function linksOf(ledger: Ledger, { action: { branch, baseBranch } }: Delivered): string[] {
  const { lower, base } = lastSeen(ledger, branch) ?? {};
  const bases = [baseBranch, base?.branch ?? baseBranch];
  return [branch, ...bases.filter((each) => each.startsWith(BRANCH_PREFIX) || each === lower?.branch)];
}

/** Each stack in which a lower pull request has merged or changed. */
export function stacksBehind(ledger: Ledger): Stack[] {
  const behind = [...latestDeliveries(ledger).values()].filter(({ action }) =>
    isBehind(lastSeen(ledger, action.branch)),
  );
  const stacks = behind.map((member) => stackOf(ledger, member));
  return [...new Map(stacks.map((stack) => [stack[0].action.branch, stack])).values()];
}

/** Whether an approval has pushed to or merged a branch that another open pull request stands on. */
export function hasMovedStack(ledger: Ledger, { action, confirmed }: Approval): boolean {
  if (!('baseBranch' in action) || confirmed.length === 0) return false;
  return [...latestDeliveries(ledger).values()].some(
    ({ action: { branch, baseBranch } }) =>
      baseBranch === action.branch && (lastSeen(ledger, branch)?.state ?? 'open') === 'open',
  );
}

export const restacksOf = (ledger: Ledger, stack: Stack): (Approval & { action: ActionOf<'restack'> })[] =>
  ledger.approvals().flatMap(({ action, ...approval }) => {
    if (action.kind !== 'restack') return [];
    const branches = action.updates.map((update) => update.action.branch);
    return stack.some((member) => branches.includes(member.action.branch)) ? [{ ...approval, action }] : [];
  });
