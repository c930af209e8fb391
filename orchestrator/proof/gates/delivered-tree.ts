import { isRunnerConfig } from '../../checks/files/names.ts';
import { isGreen } from '../../checks/outcome.ts';
import { listed } from '../../text/display.ts';
import { missingFiles, withoutCarried } from '../delivered/files.ts';
import { removedPackages, stalePackages, uninstalledPackages } from '../delivered/packages.ts';
import { unsupplied } from '../delivered/supplies.ts';
import { combined, NOTHING } from '../finding.ts';
import type { Finding } from '../finding.ts';
import { labelled } from '../gate.ts';
import type { Gate } from '../gate.ts';
import type { Review } from '../review.ts';

/** What the commands run on is what would be delivered, and it lacks no file and no package that its code needs. */
export const deliveredTree: Gate = {
  name: 'delivered-tree',
  run,
  judge: ({ receipts, repro }) => labelled(receipts, 'delivered').every((receipt) => repro && isGreen(receipt, repro)),
};

async function run(review: Review): Promise<Finding> {
  const findings = await Promise.all([
    overridden(review),
    unsupplied(review),
    missingFiles(review),
    removedPackages(review),
    uninstalledPackages(review),
    stalePackages(review),
  ]);
  const found = combined(findings);
  if (found.status !== 'passed') return found;
  const reason = 'The patch holds every file, and keeps every package, that its code loads.';
  return combined([found, await withoutCarried(review), sharedState(review), { status: 'passed', reason }]);
}

function sharedState({ subject: { workspace } }: Review): Finding {
  const names = workspace.services.all.filter(({ access }) => access === 'shared').map(({ name }) => name);
  const line = `Whether a result depends on what earlier commands left in ${listed(names)}, which replayx.yaml lets base and patch share.`;
  return { ...NOTHING, notChecked: names.length > 0 ? [line] : [] };
}

/** Commands take some paths from the checkout, whatever the tree has there. */
async function overridden({ subject: { workspace }, changes }: Pick<Review, 'subject' | 'changes'>): Promise<Finding> {
  const files = changes.map(({ file }) => file);
  const copied = files.filter((file) => workspace.copiedFiles.has(file));
  if (copied.length > 0) {
    const reason = `The patch changes ${listed(copied)}, which \`copy\` in replayx.yaml replaces with your checkout's. Take it out of \`copy\`.`;
    return { status: 'inconclusive', reason };
  }
  const isInstalled = (file: string) => workspace.dependencies.some(({ name }) => file.startsWith(`${name}/`));
  const unseen = files.filter((file) => isInstalled(file) && !isRunnerConfig(file));
  if (unseen.length === 0) return NOTHING;
  const reason = `The patch changes ${listed(unseen)}, and commands see only your checkout's installed packages. Commit that change and update the checkout, then prove the rest.`;
  return { status: 'inconclusive', reason };
}
