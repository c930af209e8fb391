import * as z from 'zod';
import { validate } from '../../../intake/document.ts';
import { isSafe } from '../forge.ts';

const Variables = z
  .object({
    GITHUB_API_URL: z
      .url({ protocol: /^https?$/, error: 'give a URL such as https://api.github.com, or https://HOST/api/v3' })
      .refine(isSafe, 'give an https URL with no password in it')
      .transform((url) => url.replace(/\/+$/, '')),
    GITHUB_TOKEN: z
      .string()
      .regex(/^[\w.-]+$/, 'give the token alone, with no quotes or spaces')
      .optional(),
    GITHUB_APP_ID: z.string().optional(),
    GITHUB_APP_PRIVATE_KEY: z
      .string()
      .includes('PRIVATE KEY', { error: "give the key's text, not its path" })
      .optional(),
    GITHUB_WEBHOOK_SECRET: z.string().optional(),
    GITHUB_ISSUE_LABEL: z
      .string()
      .regex(/^[^,]+$/, 'give one label')
      .optional(),
    GITHUB_POLL_SECONDS: z.coerce.number().positive().max(86_400).default(60),
    GITHUB_THROTTLE: z.stringbool().default(true),
  })
  .refine(
    (given) => Boolean(given.GITHUB_APP_ID) === Boolean(given.GITHUB_APP_PRIVATE_KEY),
    'GITHUB_APP_ID and GITHUB_APP_PRIVATE_KEY must be given together',
  );

export interface GitHubSettings {
  apiUrl: string;
  login: { token: string } | { appId: string; privateKey: string };
  webhookSecret?: string;
  /** An issue with this label starts a run. */
  label?: string;
  pollSeconds: number;
  throttle: boolean;
}

/** Null when GitHub is off. A token alone turns nothing on, as it may be there for some other program. */
export function readSettings(env: NodeJS.ProcessEnv): GitHubSettings | null {
  const given = Object.fromEntries(Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined]));
  if (!given.GITHUB_API_URL) return null;
  const variables = validate('', given, Variables);
  const { GITHUB_APP_ID: appId, GITHUB_APP_PRIVATE_KEY: privateKey, GITHUB_TOKEN: token } = variables;
  const login = appId && privateKey ? { appId, privateKey } : token && { token };
  if (!login) return null;
  return {
    apiUrl: variables.GITHUB_API_URL,
    login,
    webhookSecret: variables.GITHUB_WEBHOOK_SECRET,
    label: variables.GITHUB_ISSUE_LABEL,
    pollSeconds: variables.GITHUB_POLL_SECONDS,
    throttle: variables.GITHUB_THROTTLE,
  };
}
