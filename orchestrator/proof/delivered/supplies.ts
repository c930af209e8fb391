// What the patch's copies did not get, its commands cannot have tested.
import type { Lack } from '../../workspace/lack.ts';
import { NOTHING } from '../finding.ts';
import type { Finding } from '../finding.ts';
import type { Review } from '../review.ts';

const MOST_NAMED = 3;

export async function unsupplied({ subject, candidate }: Pick<Review, 'subject' | 'candidate'>): Promise<Finding> {
  const { supplies } = subject.workspace;
  const [onBase, onPatch] = await Promise.all([supplies.lacksOf(subject.base), supplies.lacksOf(candidate.tree)]);
  const known = new Set(onBase.map(({ what }) => what));
  const fresh = onPatch.filter(({ what }) => !known.has(what)).slice(0, MOST_NAMED);
  if (fresh.length > 0) {
    const reasons = fresh.map((lack) => `The patch needs ${lack.what}, and ${lack.why}. ${remedy(lack)}`);
    return { status: 'inconclusive', reason: reasons.join(' ') };
  }
  const notChecked = onBase.slice(0, MOST_NAMED).map(({ what, why }) => `Whatever needs ${what}: ${why}.`);
  return { ...NOTHING, notChecked };
}

const remedy = ({ command, next }: Lack): string =>
  next ?? `Run \`${command}\` in your checkout, and prove the patch again.`;
