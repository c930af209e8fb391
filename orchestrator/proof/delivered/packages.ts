// Commands use the packages that the checkout has installed, so a patch's change to its manifest does not show in them.
import { outcomeOf } from '../../checks/outcome.ts';
import { LANGUAGES } from '../../languages/index.ts';
import type { Patch } from '../../languages/language.ts';
import { listed } from '../../text/display.ts';
import { fromProject } from '../../workspace/project.ts';
import { removedText } from '../code-change.ts';
import { NOTHING } from '../finding.ts';
import type { Finding } from '../finding.ts';
import type { Review } from '../review.ts';
import { witnessOf } from '../witness.ts';

const EXAMPLE = /(^|\/)(bench\w*|examples?|demos?|samples|docs?|fixtures)\//;

const patchOf = (review: Review): Patch => ({
  store: review.subject.workspace.store,
  root: review.subject.workspace.project.root,
  tree: review.candidate.tree,
  changes: review.code.map((change) => ({ ...change, removed: removedText(change) })),
  local: (file) => fromProject(review.subject.workspace.project, file),
  isExample: (file) => EXAMPLE.test(fromProject(review.subject.workspace.project, file)),
});

/** A package that the patch no longer lists, and that the code still loads. */
export async function removedPackages(review: Review): Promise<Finding> {
  const { workspace, seconds } = review.subject;
  const patch = patchOf(review);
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
  const patch = patchOf(review);
  for (const { packages } of LANGUAGES) {
    const found = await packages?.findUninstalled?.(patch);
    if (!found?.wanted.length) continue;
    const reason = `The patch asks for ${listed(found.wanted)}, and commands see only the packages that your checkout has installed. Install that there, for example with \`${found.install}\`, and prove the patch again.`;
    return { status: 'inconclusive', reason };
  }
  return NOTHING;
}
