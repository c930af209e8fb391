import type { Forge } from '../delivery/forges/forge.ts';
import { findRemote } from '../delivery/remote.ts';
import { signingFor } from '../delivery/signing.ts';

/** For `doctor`: whether the API and git both let the token in, and the default branch's rules can be met. */
export async function checkForge(forge: Forge, dir: string): Promise<{ status: 'ok' | 'warning'; text: string }> {
  const client = forge.connect(process.env);
  if (!client) return { status: 'ok', text: forge.setUp.off };
  const remote = await findRemote(client, dir);
  if (!remote)
    return { status: 'warning', text: `This folder has no origin on ${forge.name}, so a delivery is a local branch.` };
  const { defaultBranch: branch } = await remote.about();
  await Promise.all([remote.read(`refs/heads/${branch}`), signingFor(remote, [branch])]);
  const intake = [client.webhook && 'the webhook is on', client.label && `the label ${client.label} starts a run`];
  return {
    status: 'ok',
    text: [`${remote.target.repository}, default branch ${branch}`, ...intake].filter(Boolean).join('; '),
  };
}
