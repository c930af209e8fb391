import { GitHub } from '../delivery/github/github.ts';
import { readGitHubSettings } from '../delivery/github/settings.ts';

/** For `doctor`: whether the API and git both let the token in. */
export async function checkGitHub(dir: string): Promise<{ status: 'ok' | 'warning'; text: string }> {
  const settings = readGitHubSettings(process.env);
  if (!settings) return { status: 'ok', text: 'Off until GITHUB_API_URL and a token or an app are set.' };
  const remote = await new GitHub(settings).find(dir);
  if (!remote)
    return { status: 'warning', text: 'This folder has no origin on GitHub, so a delivery is a local branch.' };
  const { default_branch: branch } = await remote.about();
  await remote.read(`refs/heads/${branch}`);
  const intake = [
    settings.webhookSecret && 'the webhook is on',
    settings.label && `the label ${settings.label} starts a run`,
  ];
  return {
    status: 'ok',
    text: [`${remote.target.repository}, default branch ${branch}`, ...intake].filter(Boolean).join('; '),
  };
}
