// What tells a run from the others in a list, in the dashboard and in a terminal.
import type { Summary } from '../contracts/artifacts.ts';
import type { Kind } from '../contracts/kind.ts';
import { listed } from '../text/display.ts';
import type { Bundle } from './bundle.ts';

/** Patches for one bug share its title, and often their file's name and the files that they change. Their trees differ. */
export function patchNameOf(bundle: Bundle): string | null {
  const { submission } = bundle.request;
  const [patch] = (submission && bundle.dataOf('fix')?.candidates) || [];
  if (!patch) return submission?.name ?? null;
  return `${submission?.name ?? 'a change'} to ${listed(patch.changedFiles, 2)} (${patch.tree.slice(0, 8)})`;
}

/** A patch that a run found is a fix, and so was every patch of release 0.1.0. Null when there is no patch. */
export const kindOf = ({ kind, patch, candidate }: Summary): Kind | null =>
  kind ?? ((patch ?? candidate) ? 'fix' : null);
