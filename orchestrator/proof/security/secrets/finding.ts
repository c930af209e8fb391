import { quote } from 'shell-quote';
import { outcomeOf } from '../../../checks/outcome.ts';
import { listed } from '../../../text/display.ts';
import { fromProject } from '../../../workspace/project.ts';
import { NOTHING } from '../../finding.ts';
import type { Finding } from '../../finding.ts';
import type { Review } from '../../review.ts';
import { witnessOf } from '../../witness.ts';
import { addedSecrets } from './added.ts';
import type { AddedSecret } from './added.ts';
import { LOGIN } from './scan.ts';
import { hasStandIn, shapeOf } from './stand-in.ts';
import { rejects } from './withhold.ts';

const MOST_NAMED = 10;

export async function secretsFinding({ subject, candidate, overruled }: Review): Promise<Finding> {
  const { workspace, base, seconds } = subject;
  const secrets = await addedSecrets(workspace, base, candidate.tree);
  const refused = secrets.filter((secret) => rejects(secret, overruled));
  const doubts = doubtsAbout(secrets.filter((secret) => !refused.includes(secret)));
  const [first] = refused;
  if (!first) return { ...NOTHING, doubts };

  const pattern = first.kind === LOGIN ? `:${shapeOf(first)}@` : shapeOf(first);
  const [input, pick] = [`< ${quote([fromProject(workspace.project, first.file)])}`, `sed -n ${first.line}p`];
  const isUtf8 = (await workspace.store.text(candidate.tree, first.file)) !== undefined;
  const line = isUtf8 ? `${pick} ${input}` : `LC_ALL=C tr -cd '\\n -~' ${input} | ${pick}`;
  const command = `! ${line} | grep -qE -e '${pattern}'`;
  const { receipt, setupFailed } = await workspace.run({
    label: 'security',
    command,
    tree: candidate.tree,
    seconds,
    bare: true,
  });
  const flags = refused.slice(0, MOST_NAMED).map(({ file, line }) => `--overrule ${quote([file])}:${line}`);
  const reason = [
    `The patch adds ${listed(refused.map(named), MOST_NAMED)}.`,
    hasStandIn(first.value) ? "ReplayX's copy of the patch has a stand-in there." : '',
    'Read it from the environment, and revoke it if the patch has been shared.',
    `If it is meant to be public, prove the original patch with ${flags.join(' ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
  if (!setupFailed && outcomeOf(receipt, { tests: [] }) === 'red')
    return { status: 'refused', reason, witness: witnessOf(receipt, ''), doubts };
  return { status: 'inconclusive', reason, receipts: [receipt], doubts };
}

const named = ({ kind, place }: AddedSecret): string => `${kind} at ${place}`;

function doubtsAbout(secrets: AddedSecret[]): Finding['doubts'] {
  return [...new Set(secrets.map(({ excuse }) => excuse))].map((excuse) => {
    const all = listed(secrets.filter((secret) => secret.excuse === excuse).map(named), MOST_NAMED);
    const text = excuse
      ? `The patch adds ${all}. That does not reject it, since ${excuse}.`
      : `The operator overruled the finding of ${all}.`;
    return { text, witness: null };
  });
}
