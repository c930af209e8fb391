// What a service gets of the operator's environment. Its file holds paths and switches, and a private file the rest.
import fs from 'node:fs';
import path from 'node:path';
import { parseEnv } from 'node:util';
import { AGENTS } from '../../agents/index.ts';
import { makePrivateFolder } from '../../bundle/home.ts';
import { FORGES } from '../../delivery/forges/index.ts';
import { readWebhooks } from '../../intake/alerts/webhooks.ts';
import { readSettings } from '../../intake/settings.ts';
import type { ServedProject } from '../../service/projects.ts';
import { redact } from '../../text/redact.ts';
import { isWithin } from '../../util/paths.ts';
import { TOOL_VARIABLE } from '../../workspace/toolchain/index.ts';
import type { Job } from './managers/manager.ts';

const PLACES = /^(XDG_(CONFIG|DATA|CACHE)_HOME|NODE_EXTRA_CA_CERTS|SSL_CERT_(FILE|DIR))$/;
const OWN_SETTINGS = /^(SLACK_|REPLAYX_(?!TOKEN$)|(HTTPS?|NO)_PROXY$)/i;

const TEMPLATE = `# Secrets and settings of the ReplayX service, one on a line, as in NAME='value'.
# Restart the service after a change. \`replayx service status\` says how.
`;

export const privateFile = (home: string): string => path.join(home, 'keys', 'service.env');

/** The variables by which the operator's toolchains and agents are found. */
export function variablesFor(home: string): Job['variables'] {
  const carried = Object.entries(process.env).flatMap(([name, value = '']) => {
    const isWanted =
      TOOL_VARIABLE.test(name) || PLACES.test(name) || AGENTS.some(({ variables }) => variables.home === name);
    const line = `${name}=${value}`;
    return isWanted && redact(line) === line ? [[name, value] as const] : [];
  });
  return { PATH: lastingPath().join(path.delimiter), REPLAYX_HOME: home, ...Object.fromEntries(carried) };
}

/** A version manager may put a link on PATH that ends with the login. The folder behind it stays. */
export function lastingPath(): string[] {
  const { PATH = '', XDG_RUNTIME_DIR: passing } = process.env;
  return PATH.split(path.delimiter).map((folder) =>
    passing && isWithin(passing, folder) && fs.existsSync(folder) ? fs.realpathSync(folder) : folder,
  );
}

/** Makes the private file if there is none. ReplayX writes no secret into it: that is the operator's choice. */
export function makePrivateFile(home: string): void {
  const file = privateFile(home);
  makePrivateFolder(path.dirname(file));
  if (!fs.existsSync(file)) fs.writeFileSync(file, TEMPLATE, { mode: 0o600 });
}

/** The variables that `serve` would use in this shell, and that the service does not get. */
export async function leftBehind({ variables }: Job, home: string, projects: ServedProject[]): Promise<string[]> {
  const file = privateFile(home);
  const given = { ...(fs.existsSync(file) && parseEnv(fs.readFileSync(file, 'utf8'))), ...variables };
  const named = [
    ...(await Promise.all(projects.map(readSettings))).flatMap(({ env }) => env),
    ...readWebhooks({}).map(({ variable }) => variable),
  ];
  const patterns = [
    OWN_SETTINGS,
    TOOL_VARIABLE,
    ...[...AGENTS, ...FORGES].map((adapter) => adapter.variables.settings),
  ];
  return Object.keys(process.env)
    .filter((name) => named.includes(name) || patterns.some((pattern) => pattern.test(name)))
    .filter((name) => process.env[name] && !(name in given))
    .sort();
}
