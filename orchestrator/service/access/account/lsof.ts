import { execa } from 'execa';
import pLimit from 'p-limit';
import type { Connection, Endpoint } from './connection.ts';

const TIMEOUT_MILLISECONDS = 10_000;
/** Anyone on the machine can open connections, and each costs a process. */
const limit = pLimit(2);

/** Whether a process of this account holds the client's end, on a system with no `/proc`, such as macOS. */
export async function isOwnByLsof({ from, to }: Connection): Promise<boolean> {
  const args = ['-nPw', '-Fn', '-a', `-u${process.geteuid?.()}`, `-iTCP:${from.port}`];
  // macOS keeps it in /usr/sbin, which a service's PATH may lack.
  const options = { env: { PATH: `${process.env.PATH}:/usr/sbin` }, timeout: TIMEOUT_MILLISECONDS, reject: false };
  const { exitCode, stdout, shortMessage } = await limit(() => execa('lsof', args, options));
  // It exits 1 when it finds nothing.
  if (exitCode !== 0 && exitCode !== 1) throw new Error(shortMessage);
  return stdout.split('\n').includes(`n${nameOf(from)}->${nameOf(to)}`);
}

const nameOf = ({ address, port }: Endpoint): string => `${address === '::1' ? '[::1]' : address}:${port}`;
