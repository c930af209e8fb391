// An uncommitted repro may be deleted or reused for another bug, so its skill keeps a copy.
import { CARRIED, readCarried } from '../bundle/carried.ts';
import { findCarriedFiles, isPrivate } from '../checks/carried-files.ts';
import { namedPaths, referencedFiles } from '../checks/files/references.ts';
import type { Commands } from '../contracts/incident.ts';
import type { Skill } from '../contracts/skill.ts';
import { fillingsFrom, placeholdersIn } from '../text/placeholders.ts';
import { readInside } from '../text/read-file.ts';
import { dataOf } from './run.ts';
import type { Run } from './run.ts';

/** Every run reads every skill of its repository. */
const MOST_BYTES = 256 * 1024;

/** The files that the commands name or that failed as tests, and what they load, as far as the base lacks them. */
export async function filesToKeep(run: Run, commands: Commands): Promise<Skill['files']> {
  const { bundle } = run;
  const { failure, receipts, regressionTest: written } = dataOf(run, 'repro');
  const stored = readCarried(bundle);
  if (written) stored.set(written.file, bundle.readFile(written.stored));
  if (stored.size === 0) return undefined;

  const named = await namedPaths(await run.workspace(), bundle.request.base, Object.values(commands));
  const failed = receipts
    .flatMap((id) => bundle.readReceipt(id).report?.tests ?? [])
    .filter(({ status }) => status === 'failed');
  const seen = [...failed, ...(failure?.frames ?? []), ...(written ? [written] : [])].flatMap(({ file }) => file ?? []);
  const needed = new Set([...named, ...seen].filter((file) => stored.has(file)));
  for (const file of needed)
    for (const next of referencedFiles(file, String(stored.get(file)), stored)) needed.add(next);

  const files = [...stored].filter(([file]) => needed.has(file));
  if (files.length === 0 || files.reduce((sum, [, { length }]) => sum + length, 0) > MOST_BYTES) return undefined;
  return files.map(([file, bytes]) =>
    Buffer.from(bytes.toString()).equals(bytes)
      ? { file, content: bytes.toString() }
      : { file, content: bytes.toString('base64'), encoding: 'base64' },
  );
}

/**
 * Carries the uncommitted files of a borrowed repro: the skill's copies, or else the checkout's.
 * Only the checkout has their secrets. If it lacks some, nothing is carried, and those files are returned.
 */
export async function borrowFiles(run: Run, { files }: Skill, commands: string[]): Promise<string[]> {
  const { bundle } = run;
  const workspace = await run.workspace();
  const { base } = bundle.request;
  const [carried, tracked] = [readCarried(bundle), await workspace.store.entries(base)];
  const wanted = files
    ? files.map(({ file, content, encoding }) => [file, Buffer.from(content, encoding)] as const)
    : await findCarriedFiles(workspace, base, commands);
  const borrowed = new Map([...wanted].filter(([file]) => !carried.has(file) && !tracked.has(file)));

  const lacking: string[] = [];
  for (const [file, kept] of borrowed) {
    if (placeholdersIn(kept.toString()).length === 0) continue;
    const present = (await isPrivate(workspace.project, file)) ? null : readInside(workspace.project.root, file);
    if (present && fillingsFrom(kept.toString(), present)) borrowed.set(file, present);
    else lacking.push(file);
  }
  if (lacking.length > 0) return lacking;
  // The files that are carried already come along, so that no placeholder gets two meanings.
  for (const [file, content] of bundle.secrets.concealFiles(new Map([...carried, ...borrowed])))
    if (borrowed.has(file)) bundle.writeFile(`${CARRIED}/${file}`, content);
  return [];
}
