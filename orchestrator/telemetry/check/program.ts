import { spawn } from 'node:child_process';

const TAIL_CHARACTERS = 6000;

interface Program {
  pid: number;
  /** Null when a signal ended it. */
  ended: Promise<number | null>;
  hasEnded: () => boolean;
  /** The end of what it printed. It is kept apart, so that it cannot pass for the check's own result. */
  tail: () => string;
}

/** One of the operator's commands. It stays in the check's process group, and so ends with the check. */
export function startProgram(command: string, env: NodeJS.ProcessEnv): Program {
  const child = spawn('/bin/sh', ['-c', command], { env, stdio: ['ignore', 'pipe', 'pipe'] });
  let [tail, hasEnded] = ['', false];
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text: string) => (tail = (tail + text).slice(-TAIL_CHARACTERS)));
  const ended = new Promise<number | null>((resolve) =>
    child.on('close', (code) => ((hasEnded = true), resolve(code))),
  );
  return { pid: child.pid ?? 0, ended, hasEnded: () => hasEnded, tail: () => tail };
}
