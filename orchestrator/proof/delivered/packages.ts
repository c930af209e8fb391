// Without a change to its lockfile a patch gets the checkout's packages, so a change to its manifest does not show in them.
import { isTestFile } from '../../checks/files/names.ts';
import { outcomeOf } from '../../checks/outcome.ts';
import { LANGUAGES } from '../../languages/index.ts';
import type { Patch } from '../../languages/language.ts';
import { listed } from '../../text/display.ts';
import { withScripts } from '../../workspace/package-scripts.ts';
import { fromProject } from '../../workspace/project.ts';
import { removedText } from '../code-change.ts';
import { NOTHING } from '../finding.ts';
import type { Finding } from '../finding.ts';
import type { Review } from '../review.ts';
import { witnessOf } from '../witness.ts';
import { commandsOf } from './supplies.ts';

const EXAMPLE = /(^|\/)(bench\w*|examples?|demos?|samples|docs?|fixtures)\//;

export const patchOf = async (review: Review): Promise<Patch> => ({
  store: review.subject.workspace.store,
  dependencies: review.subject.workspace.dependencies,
  installed: (await review.subject.workspace.supplies.installs.for(review.candidate.tree)).installed.map(
    ({ lockfile }) => lockfile,
  ),
  tree: review.candidate.tree,
  changes: review.code.map((change) => ({ ...change, removed: removedText(change) })),
  local: (file) => fromProject(review.subject.workspace.project, file),
  isExample: (file) => EXAMPLE.test(fromProject(review.subject.workspace.project, file)),
  isTest: (file) => isTestFile(fromProject(review.subject.workspace.project, file)),
});

/** A package that the patch no longer lists, and that the code still loads. */
export async function removedPackages(review: Review): Promise<Finding> {
  const { workspace, seconds } = review.subject;
  const patch = await patchOf(review);
  for (const { packages } of LANGUAGES) {
    for (const { reason, command } of (await packages?.findRemoved?.(patch)) ?? []) {
      const { receipt } = await workspace.run({ label: 'delivered', command, tree: patch.tree, seconds, bare: true });
      if (outcomeOf(receipt, { tests: [] }) === 'red')
        return { status: 'refused', reason, witness: witnessOf(receipt, '') };
    }
  }
  return NOTHING;
}

/** A package that the patch asks for, and that the checkout has in another version or not at all. */
export async function uninstalledPackages(review: Review): Promise<Finding> {
  const { supplies } = review.subject.workspace;
  // A lockfile that could not be installed has its own finding.
  if (
    (await supplies.installs.for(review.candidate.tree)).lacks.length >
    (await supplies.installs.for(review.subject.base)).lacks.length
  )
    return NOTHING;
  const patch = await patchOf(review);
  for (const { packages } of LANGUAGES) {
    const found = await packages?.findUninstalled?.(patch);
    if (!found?.wanted.length) continue;
    if (supplies.installs.isOff)
      return { ...NOTHING, notChecked: [`The patch with ${listed(found.wanted)}: this run installs nothing.`] };
    const reason = `The patch asks for ${listed(found.wanted)}, and ReplayX could install that from no lockfile. Put the lockfile's change into the patch, or install it in your checkout, for example with \`${found.install}\`, and prove the patch again.`;
    return { status: 'inconclusive', reason };
  }
  return NOTHING;
}

export async function stalePackages(review: Review): Promise<Finding> {
  const { store, project } = review.subject.workspace;
  const patch = await patchOf(review);
  const commands = await withScripts(store, patch.tree, project.folder, commandsOf(review.subject));
  const reason = LANGUAGES.map(({ packages }) => packages?.findStale?.(patch, commands)).find(Boolean);
  return reason ? { status: 'inconclusive', reason } : NOTHING;
}
