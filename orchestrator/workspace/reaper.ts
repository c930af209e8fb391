// SIGKILL gives this process no chance to end its commands, so a shell waits for its end and does that.
import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { once } from '../util/memoize.ts';

const SCRIPT = 'while read -r line; do groups=$line; done; for each in $groups; do kill -9 "-$each"; done';

const groups = new Set<number>();

const reaper = once((): Socket => {
  const shell = spawn('/bin/sh', ['-c', SCRIPT], { cwd: '/', detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
  shell.unref();
  // Without the shell, commands still end at their deadline or with the run.
  return (shell.stdin as Socket).on('error', () => undefined).unref();
});

/** Has a process group killed if this process ends before the returned function is called. */
export function watchGroup(leader: number | undefined): () => void {
  if (leader === undefined) return () => undefined;
  const tell = () => void reaper().write(`${[...groups].join(' ')}\n`);
  groups.add(leader);
  tell();
  return () => (groups.delete(leader), tell());
}
