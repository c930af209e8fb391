import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { scratch } from '../support/repository.ts';
import { eventually, freePort } from '../support/server.ts';

/** Temporal's own server on loopback, with no UI and no version check. It gives the variables that point at it. */
export async function temporalServer() {
  const port = await freePort();
  const flags = ['--ip', '127.0.0.1', '--port', port, '--headless', '--disable-config-file', '--disable-config-env'];
  const quiet = ['--dynamic-config-value', 'frontend.enableServerVersionCheck=false'];
  const child = spawn('temporal', ['server', 'start-dev', ...flags, ...quiet], {
    env: { PATH: process.env.PATH, HOME: scratch(), TEMPORAL_VERSION_CHECK_DISABLED: '1' },
  });
  const exited = once(child, 'exit');
  onTestFinished(() => (child.kill('SIGKILL'), exited.then(() => undefined)));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (chunk) => (output += chunk));
  await eventually(() => output).toContain(`:${port}`);
  return { REPLAYX_TEMPORAL_ADDRESS: `127.0.0.1:${port}`, REPLAYX_TEMPORAL_SILENCE_SECONDS: '5' };
}
