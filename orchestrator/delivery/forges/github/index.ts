import { FORGE_NAMES } from '../../../contracts/adapters.ts';
import { memoize } from '../../../util/memoize.ts';
import type { Forge } from '../forge.ts';
import { Api } from './api.ts';
import { repositoryOn } from './repository.ts';
import { readSettings } from './settings.ts';
import { SIGNATURE_HEADER, webhookWith } from './webhook.ts';

const NAMES = { id: 'github', name: FORGE_NAMES.github } as const;
const SECRETS = ['GITHUB_TOKEN', 'GITHUB_APP_PRIVATE_KEY', 'GITHUB_WEBHOOK_SECRET'];

export const github: Forge = {
  ...NAMES,
  setUp: {
    step: 'Set GITHUB_API_URL, and GITHUB_TOKEN or a GitHub App. See Docs/GITHUB.md.',
    off: 'Off until GITHUB_API_URL and a token or an app are set.',
  },
  signatureHeader: SIGNATURE_HEADER,
  variables: { settings: /^GITHUB_(API_URL$|TOKEN$|APP_|WEBHOOK_|ISSUE_|POLL_|THROTTLE$)/ },
  secretsIn: (env) => (env.GITHUB_API_URL ? SECRETS.filter((name) => env[name]) : []),
  connect(env) {
    const settings = readSettings(env);
    if (!settings) return null;
    const { apiUrl: server, label, pollSeconds, webhookSecret } = settings;
    return {
      ...NAMES,
      server,
      label,
      pollSeconds,
      webhook: webhookSecret ? webhookWith(webhookSecret) : null,
      repository: memoize((name: string) => repositoryOn(new Api(settings, name))),
    };
  },
};
