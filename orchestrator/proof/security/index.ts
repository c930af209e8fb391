import { LANGUAGES } from '../../languages/index.ts';
import { listed } from '../../text/display.ts';
import { codeChanges } from '../code-change.ts';
import { patchOf } from '../delivered/packages.ts';
import { combined } from '../finding.ts';
import type { Finding } from '../finding.ts';
import type { Review } from '../review.ts';
import { pathDoubts } from './paths.ts';
import { secretsFinding } from './secrets/finding.ts';
import { workflowDoubts } from './workflows.ts';

export async function securityFinding(review: Review): Promise<Finding> {
  const { subject, candidate, code } = review;
  // A workflow or a part of a manifest may count as a check, and `code` leaves those out.
  const all = await codeChanges(subject.workspace, subject.base, candidate.tree);
  const patch = await patchOf({ ...review, code: all });
  const { dependencies } = await subject.workspace.supplies.installs.for(candidate.tree);
  const [secrets, paths, scripts] = await Promise.all([
    secretsFinding(review),
    pathDoubts(code.filter(({ file }) => !patch.isExample(file))),
    Promise.all(LANGUAGES.flatMap(({ packages }) => packages?.findInstallScripts?.({ ...patch, dependencies }) ?? [])),
  ]);
  const workflows = workflowDoubts(all);
  const unseen = scripts.flatMap((found) => found.unseen);
  return combined([
    secrets,
    {
      status: 'passed',
      reason: secrets.doubts?.length ? 'No secret stands in the way.' : 'The patch adds no secret.',
      doubts: [...scripts.flatMap(({ doubts }) => doubts), ...workflows.doubts, ...paths].map((text) => ({
        text,
        witness: null,
      })),
      notChecked: [
        ...(unseen.length > 0 ? [`Whether ${listed(unseen)} would run a script when installed.`] : []),
        ...workflows.unread.map((file) => `The permissions of ${file}, which cannot be read as a workflow.`),
      ],
    },
  ]);
}
