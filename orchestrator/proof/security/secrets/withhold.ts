// A secret that rejects a patch is taken out before any command runs, so that no output and no stored file can hold it.
import type { Workspace } from '../../../workspace/workspace.ts';
import { addedSecrets } from './added.ts';
import type { AddedSecret } from './added.ts';
import { changedTexts } from './changed-texts.ts';
import { isMadeUp } from './look-alikes.ts';
import { hasStandIn, standInFor } from './stand-in.ts';

/** The other half of a login often stands nearby, with no name that a rule knows. */
const NAMELESS = /(?<!\\)[A-Za-z0-9+/]{32,}/g;

/** A stand-in cannot be overruled: the patch that holds it is not the one that its author wrote. */
export const rejects = ({ excuse, place, value }: AddedSecret, overruled: string[]): boolean =>
  excuse === null && (hasStandIn(value) || !overruled.includes(place));

/** `tree` with stand-ins, which the security gate refuses. A tree that it would not refuse stays as it is. */
export async function withholdSecrets(
  workspace: Workspace,
  { base, tree, overruled }: { base: string; tree: string; overruled: string[] },
): Promise<string> {
  const { store } = workspace;
  const secrets = (await addedSecrets(workspace, base, tree)).filter(({ value }) => !hasStandIn(value));
  const refused = secrets.filter((secret) => rejects(secret, overruled));
  if (refused.length === 0) return tree;

  const changed = (await changedTexts(store, base, tree)).flatMap(({ file, before, text, encode }) => {
    const isMarked = (secret: AddedSecret) => secret.file === file && refused.includes(secret);
    let hidden = secrets.reduce(
      (all, secret) => all.replaceAll(secret.value, () => standInFor(secret, { isMarked: isMarked(secret) })),
      text,
    );
    const stays = (word: string) => hasStandIn(word) || isMadeUp(word) || before.includes(word);
    if (hidden !== text) hidden = hidden.replace(NAMELESS, (word) => (stays(word) ? word : 'X'.repeat(word.length)));
    return hidden === text ? [] : [[file, encode(hidden)] as const];
  });
  return store.withContents(tree, new Map(changed));
}
