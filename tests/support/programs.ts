import { spawnSync } from 'node:child_process';

/** Whether a system program works here. Without it a test skips loudly, and under CI it fails. */
export function has(name: string, command = `${name} --version`) {
  if (spawnSync('sh', ['-c', command]).status === 0) return true;
  if (process.env.CI) throw new Error(`${name} is missing, and CI must run every test. Install it in .ci/run.`);
  console.warn(`SKIPPING tests that need ${name}: \`${command}\` failed.`);
  return false;
}

export const hasSandbox = () => has('bubblewrap', 'bwrap --unshare-all --ro-bind / / true');
