// Claude Code's defaults suit a person in their own repository. A worker reads a stranger's report in a repository
// that may be hostile, so it starts with ReplayX's tools, the user's way to the provider, and nothing else.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import * as z from 'zod';
import { hasCode, messageOf } from '../../contracts/errors.ts';
import { unreadable } from './faults.ts';

export interface Launch {
  flags: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
  /** The models that the user's provider is asked for under other names. */
  overridden: string[];
}

const FLAGS = [
  '--print',
  '--input-format=stream-json',
  '--output-format=stream-json',
  '--verbose',
  '--include-partial-messages',
  '--no-session-persistence',
  '--safe-mode',
  '--setting-sources=',
  '--strict-mcp-config',
  '--disable-slash-commands',
  '--tools=',
  '--permission-mode=dontAsk',
];

const ENV = {
  // Otherwise `@path` in a prompt sends that file.
  CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
  CLAUDE_CODE_DISABLE_AUTO_MEMORY: '1',
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
  // No socket on which the user's other sessions could send it messages.
  CLAUDE_CODE_HARBOR_KITE: '0',
  // The transcript names the model that answered.
  CLAUDE_CODE_NO_MODEL_FALLBACK: '1',
  // The tools have the names that the prompts use, and the model gets them and their results whole.
  CLAUDE_AGENT_SDK_MCP_NO_PREFIX: '1',
  ENABLE_TOOL_SEARCH: 'false',
  MAX_MCP_OUTPUT_TOKENS: '100000',
  // A call may wait behind a slow suite. This is the longest time that a timer holds.
  MCP_TOOL_TIMEOUT: String(2 ** 31 - 1),
  CLAUDE_CODE_MCP_TOOL_IDLE_TIMEOUT: '0',
  CLAUDE_CODE_DISABLE_BACKGROUND_TASKS: '1',
  // The provider refuses a request in which a mark for an hour follows ReplayX's for five minutes.
  FORCE_PROMPT_CACHING_5M: '1',
};

/** Its own ten retries take minutes to report a wrong key, and the worker waits out rate limits anyway. */
const DEFAULT_ENV = { CLAUDE_CODE_MAX_RETRIES: '3' };

/** The user's settings that say how to log in, where requests go, and to which model. */
const KEPT = [
  'apiKeyHelper',
  'awsAuthRefresh',
  'awsCredentialExport',
  'customHeadersHelper',
  'gcpAuthRefresh',
  'proxyAuthHelper',
  'forceLoginMethod',
  'forceLoginOrgUUID',
  'model',
  'modelOverrides',
  'modelSettings',
  'effortLevel',
  // Without it, a worker's process could delete the user's old sessions sooner than they chose.
  'cleanupPeriodDays',
];

const UserSettings = z.looseObject({
  env: z.record(z.string(), z.coerce.string()).optional(),
  modelOverrides: z.record(z.string(), z.unknown()).optional(),
});

/** How every process of a connection starts. `scratch` is a private folder. */
export function prepareLaunch(scratch: string): Launch {
  const user = readUserSettings();
  const settings = {
    ...Object.fromEntries(KEPT.map((key) => [key, user[key]])),
    // Here too, since variables in settings outrank the process's.
    env: ENV,
    disableAllHooks: true,
    crossSessionInbound: 'refuse',
  };
  const [file, cwd] = [path.join(scratch, 'settings.json'), path.join(scratch, 'empty')];
  fs.writeFileSync(file, JSON.stringify(settings), { mode: 0o600 });
  // Claude Code runs git where it starts.
  fs.mkdirSync(cwd);
  // The user's variables may hold a key, so they go neither to a file nor on the command line.
  const env = { ...DEFAULT_ENV, ...process.env, ...user.env, ...ENV, PATH: process.env.PATH };
  return { flags: [...FLAGS, `--settings=${file}`], cwd, env, overridden: Object.keys(user.modelOverrides ?? {}) };
}

function readUserSettings(): z.infer<typeof UserSettings> {
  const file = path.join(process.env.CLAUDE_CONFIG_DIR || path.join(os.homedir(), '.claude'), 'settings.json');
  try {
    return UserSettings.parse(JSON.parse(fs.readFileSync(file, 'utf8').trim() || '{}'));
  } catch (error) {
    if (hasCode(error, 'ENOENT')) return {};
    // Going on could send the project to another provider than the file names. JSON's own message would quote the file.
    const detail = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw unreadable(file, error instanceof SyntaxError ? 'it is not JSON' : detail);
  }
}
