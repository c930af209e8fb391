import fs from 'node:fs';
import path from 'node:path';
import { OperatorError } from '../contracts/errors.ts';
import { isAlive } from '../contracts/is-alive.ts';
import { marksOf } from './files.ts';
import type { Mark } from './files.ts';

// A claim with this process's id may be left from an earlier one, as in a restarted container.
const heldHere = new Set<string>();

/**
 * Claims a run among the processes of this machine, and returns the release. Each first writes its own claim beside
 * the bundle and then looks for others, so two that start together may both give way but never both go on.
 */
export function lockRun(dir: string): () => void {
  const own = path.join(path.dirname(dir), `.${path.basename(dir)}.lock.${process.pid}${birthOf(process.pid)}`);
  if (heldHere.has(dir)) throw busy(dir, { file: own, number: process.pid });
  const release = (): void => {
    fs.rmSync(own, { force: true });
    heldHere.delete(dir);
  };
  fs.writeFileSync(own, '');
  heldHere.add(dir);
  for (const claim of marksOf(dir, 'lock').filter(({ file }) => file !== own)) {
    if (claim.number !== process.pid && isHeld(claim)) {
      release();
      throw busy(dir, claim);
    }
    fs.rmSync(claim.file, { force: true });
  }
  return release;
}

/** Whether a live process of this machine is working on the run. */
export const isLocked = (dir: string): boolean => marksOf(dir, 'lock').some(isHeld);

function isHeld({ file, number: pid }: Mark): boolean {
  return pid > 0 && isAlive(pid) && [`.${pid}`, `.${pid}${birthOf(pid)}`].includes(path.extname(file));
}

/** On Linux, what tells a process from a later one with its id, and from its own zombie. */
function birthOf(pid: number): string {
  try {
    const [state, ...fields] = fs
      .readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/^.*\) /s, '')
      .split(' ');
    return state === 'Z' ? '' : `-${fields[18]}`;
  } catch {
    return '';
  }
}

function busy(dir: string, { file, number }: Mark): OperatorError {
  return new OperatorError(
    `Run ${path.basename(dir)} is in use by process ${number}.`,
    `Wait for it to end. If that process is not ReplayX, delete ${file}.`,
  );
}
