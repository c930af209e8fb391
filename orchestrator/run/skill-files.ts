// An uncommitted repro may be deleted or reused for another bug, so its skill keeps a copy.
import path from 'node:path';
import { CARRIED, readCarried } from '../bundle/carried.ts';
import { findCarriedFiles, isPrivate } from '../checks/carried-files.ts';
import { isTestFile } from '../checks/files/names.ts';
import { referencedFiles } from '../checks/files/references.ts';
import type { Commands } from '../contracts/incident.ts';
import type { Skill } from '../contracts/skill.ts';
import { fillingsFrom, placeholdersIn } from '../text/placeholders.ts';
import { readInside } from '../text/read-file.ts';
import { dataOf } from './run.ts';
import type { Run } from './run.ts';

/** Every run reads every skill of its repository. */
const MOST_BYTES = 256 * 1024;

/**
 * The files that the commands name or that failed as tests, and what they load, as far as the base lacks them.
 * It reads only the bundle, since a run that is resumed after its review has no workspace.
 */
export function filesToKeep(run: Run, commands: Commands): Skill['files'] {
  const { bundle } = run;
  const { failure, receipts } = dataOf(run, 'repro');
  // A test that an agent wrote is not among them. It may quote its report, which no other reporter may see.
  const stored = readCarried(bundle);
  if (stored.size === 0) return undefined;

  const loads = new Map(
    [...stored].map(([file, content]) => [file, referencedFiles(file, content.toString(), stored)]),
  );
  const [loaded, { folder }] = [new Set([...loads.values()].flat()), dataOf(run, 'intake')];
  const words = Object.values(commands).flatMap((command) => command.split(/[^\p{L}\p{N}_.-]+/u));
  // What is no test and is loaded by no other file was carried because a command, or a script that it calls, names it.
  const isNamed = (file: string) =>
    words.includes(path.basename(file)) || !(loaded.has(file) || isTestFile(path.relative(folder, file)));
  const tests = receipts.flatMap((id) => bundle.readReceipt(id).report?.tests ?? []);
  const seen = [...tests.filter(({ status }) => status === 'failed'), ...(failure?.frames ?? [])];
  const needed = new Set([...stored.keys()].filter((file) => isNamed(file) || seen.some((each) => each.file === file)));
  for (const file of needed) for (const next of loads.get(file) ?? []) needed.add(next);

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
