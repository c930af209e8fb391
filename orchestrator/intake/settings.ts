import fs from 'node:fs';
import path from 'node:path';
import { OperatorError } from '../contracts/errors.ts';
import { Settings } from '../contracts/settings.ts';
import { readBytes } from '../text/read-file.ts';
import { tryGit } from '../workspace/git.ts';
import type { Project } from '../workspace/project.ts';
import { readDocument } from './document.ts';

export const SETTINGS_FILE = 'replayx.yaml';

/** The `replayx.yaml` in the project's folder of the operator's checkout; the defaults when there is none. */
export async function readSettings(project: Pick<Project, 'dir'>): Promise<Settings> {
  const file = path.join(project.dir, SETTINGS_FILE);
  if (!fs.existsSync(file)) return Settings.parse({});
  return readDocument(file, await readBytes(SETTINGS_FILE, file, 1), Settings);
}

/** Whether a patch names the file, or the one that it is a link to. git takes any byte of a name as an octal escape. */
export function mayChangeSettings({ dir }: Project, patch: Buffer): boolean {
  const file = path.join(dir, SETTINGS_FILE);
  const names = [SETTINGS_FILE, ...(fs.existsSync(file) ? [path.basename(fs.realpathSync(file))] : [])];
  const text = patch
    .toString()
    .replaceAll(/\\([0-7]{3})/g, (_, code: string) => String.fromCharCode(parseInt(code, 8)));
  return names.some((name) => text.includes(name));
}

/** For the projects on this machine that set none of their own. */
export function budgetsOfEnvironment(): Pick<Settings['budgets'], 'scenarios'> {
  const given = process.env.REPLAYX_SCENARIOS?.trim();
  if (!given) return {};
  const { data } = Settings.safeParse({ budgets: { scenarios: Number(given) } });
  if (!data)
    throw new OperatorError(`REPLAYX_SCENARIOS is "${given}".`, 'Set it to a whole number up to 1000000, or unset it.');
  return { scenarios: data.budgets.scenarios };
}

/** The same file as HEAD has it. A link is followed as HEAD has that. */
export async function readCommittedSettings({ root, dir, head }: Project): Promise<Settings> {
  const input = `${head}:${path.relative(root, path.join(dir, SETTINGS_FILE))}\n`;
  const { stdout } = await tryGit(['cat-file', '--batch', '--follow-symlinks'], { cwd: root, input });
  const end = stdout.indexOf('\n');
  const [header, body] = [stdout.subarray(0, end).toString(), stdout.subarray(end + 1, -1)];
  if (/^\w+ blob \d+$/.test(header)) return readDocument(`${SETTINGS_FILE} in HEAD`, body, Settings);
  if (!/^symlink \d+$/.test(header)) return Settings.parse({});
  const outside = path.resolve(root, body.toString());
  return readDocument(outside, await readBytes(SETTINGS_FILE, outside, 1), Settings);
}
