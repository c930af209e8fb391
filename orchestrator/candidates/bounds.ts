import type { Subject } from '../checks/subject.ts';
import { isAgentId } from '../contracts/adapters.ts';
import { changedLinesIn } from '../run/candidate.ts';
import { listed } from '../text/display.ts';
import type { Patch } from '../workers/engine.ts';
import { isProjectTest } from '../workers/write-tests.ts';

/** A larger patch found by search is a wholesale revert, not a repair. */
const MOST_SEARCHED_LINES = 80;

/** Why a worker's patch is not worth a review; null when it is. `files` are those that the theories justify. */
export async function outOfBounds({ workspace, tree }: Subject, files: string[], patch: Patch): Promise<string | null> {
  const { store, project, settings } = workspace;
  const [changes, diff] = await Promise.all([store.changes(tree, patch.tree), store.diff(tree, patch.tree)]);
  if (changes.length === 0) return 'The patch changes nothing.';
  const strays = changes
    .filter(({ file, status }) => !files.includes(file) && !(status === 'added' && isProjectTest(project, file)))
    .map(({ file }) => file);
  const byAgent = isAgentId(patch.origin);
  if (byAgent && strays.length > 0)
    return `The patch changes ${listed(strays, 10)}, which no surviving theory justifies.`;
  const [lines, most] = [changedLinesIn(diff), byAgent ? settings.codex.changedLines : MOST_SEARCHED_LINES];
  return lines > most ? `The patch changes ${lines} lines, over the limit of ${most}.` : null;
}
