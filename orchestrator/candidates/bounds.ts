import type { Subject } from '../checks/subject.ts';
import { isAgentId } from '../contracts/adapters.ts';
import { workerSettingsOf } from '../contracts/settings.ts';
import { changedLinesIn } from '../run/candidate.ts';
import { listed } from '../text/display.ts';
import type { Patch } from '../workers/engine.ts';

/** A larger patch found by search is a wholesale revert, not a repair. */
const MOST_SEARCHED_LINES = 80;

/** Why a worker's patch is not worth a review; null when it is. */
export async function outOfBounds({ workspace, base, tree }: Subject, patch: Patch): Promise<string | null> {
  const { store, settings } = workspace;
  const [changes, diff] = await Promise.all([store.changes(tree, patch.tree), store.diff(tree, patch.tree)]);
  if (changes.length === 0) return 'The patch changes nothing.';
  const agent = isAgentId(patch.origin) && patch.origin;
  const given = new Set(await store.changedFiles(base, tree));
  const touched = changes.map(({ file }) => file).filter((file) => given.has(file));
  if (agent && touched.length > 0) return `The patch changes ${listed(touched, 10)}, which belongs to the repro.`;
  const [lines, most] = [
    changedLinesIn(diff),
    agent ? workerSettingsOf(settings, agent).changedLines : MOST_SEARCHED_LINES,
  ];
  return lines > most ? `The patch changes ${lines} lines, over the limit of ${most}.` : null;
}
