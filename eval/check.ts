import fs from 'node:fs';
import path from 'node:path';
import type { Bug } from './build.ts';
import { accepts } from './judge.ts';
import { allPass, inClone } from './shell.ts';

/** Runs everything that a case's labels claim, and returns the claims that are false. */
export async function check(bug: Bug): Promise<string[]> {
  const { failing, ...controls } = bug.commands;
  const passes = (patch: string | null, commands: string[]) =>
    inClone(bug.repo, patch, (clone) => allPass(clone, commands));

  const problems = [];
  if (await passes(null, [failing])) problems.push('the repro passes on the buggy release');
  if (!(await passes(null, Object.values(controls)))) problems.push('a healthy check fails on the buggy release');
  if (await accepts(bug, null)) problems.push('the judge accepts the buggy release');
  for (const { file, lines } of bug.fault) {
    const source = path.join(bug.repo, file);
    const length = fs.existsSync(source) ? fs.readFileSync(source, 'utf8').split('\n').length : 0;
    if (lines[1] > length) problems.push(`${file} has no line ${lines[1]}`);
  }
  for (const { name, kind, file } of bug.patches) {
    if (!(await passes(file, Object.values(bug.commands)))) problems.push(`a check fails with "${name}"`);
    const accepted = await accepts(bug, file);
    if (accepted !== (kind === 'right')) {
      problems.push(`the judge ${accepted ? 'accepts' : 'refuses'} "${name}", which is labelled ${kind}`);
    }
  }
  return problems;
}
