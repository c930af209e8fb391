// What the patch's copies did not get, its commands cannot have tested.
import { listed } from '../../text/display.ts';
import type { Lack } from '../../workspace/lack.ts';
import { NOTHING } from '../finding.ts';
import type { Finding } from '../finding.ts';
import type { Review } from '../review.ts';

const MOST_NAMED = 3;

export async function unsupplied({ subject, candidate }: Pick<Review, 'subject' | 'candidate'>): Promise<Finding> {
  const { supplies } = subject.workspace;
  const command = commandsOf(subject);
  const [onBase, onPatch] = await Promise.all([
    supplies.describe(subject.base, command),
    supplies.describe(candidate.tree, command),
  ]);
  const known = new Set(onBase.lacks.map(({ what }) => what));
  const fresh = onPatch.lacks.filter(({ what }) => !known.has(what)).slice(0, MOST_NAMED);
  if (fresh.length > 0) {
    const reasons = fresh.map((lack) => `The patch needs ${lack.what}, and ${lack.why}. ${remedy(lack)}`);
    return { status: 'inconclusive', reason: reasons.join(' ') };
  }
  const notChecked = onBase.lacks.slice(0, MOST_NAMED).map(({ what, why }) => `Whatever needs ${what}: ${why}.`);
  if (onPatch.brought.length > 0)
    notChecked.push(
      `Making ${listed(onPatch.brought)} anew: it came from your checkout, since the patch changes nothing that it seems to be made from.`,
    );
  const lockfiles = onPatch.installed.map(({ lockfile }) => lockfile);
  const reason = lockfiles.length > 0 ? `The packages of ${listed(lockfiles)} were installed for the patch.` : '';
  return { ...NOTHING, reason, notChecked };
}

/** The commands that remake an ignored build, and that fail on the patch. */
export async function failedRebuilds({ subject, candidate }: Pick<Review, 'subject' | 'candidate'>): Promise<string[]> {
  const { steps } = await subject.workspace.supplies.describe(candidate.tree, commandsOf(subject));
  return steps.flatMap(({ command, passed }) => (passed ? [] : command));
}

export const commandsOf = ({ repro, baselines }: Review['subject']): string =>
  [repro, ...baselines].flatMap((check) => check?.command ?? []).join('\n');

const remedy = ({ command, next }: Lack): string =>
  next ?? `Run \`${command}\` in your checkout, and prove the patch again.`;
