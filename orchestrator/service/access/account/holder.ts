// What forwards a port into a container or into WSL opens its sockets as root, or as the container's own user.
// There a socket's uid is not enough: a process that this server can see must hold it.
import fs from 'node:fs';
import { hasCode } from '../../../contracts/errors.ts';

/** Linux gives the machine's own namespaces these numbers. */
const FIRST_NAMESPACES = { pid: 'pid:[4026531836]', user: 'user:[4026531837]' };
/** The program that relays Windows' connections into WSL. */
const WSL_RELAY = '/init';

export const mayBeForwarded = (): boolean => isNested('user') || (process.geteuid?.() === 0 && isNested('pid'));

/** A client is most often a new process, so the newest come first. */
export async function isHeldInside(inode: string): Promise<boolean> {
  const pids = (await fs.promises.readdir('/proc')).filter((name) => /^\d+$/.test(name));
  for (const pid of pids.sort((a, b) => Number(b) - Number(a))) {
    const descriptors = (await fs.promises.readdir(`/proc/${pid}/fd`).catch(unseen)) ?? [];
    const holds = descriptors.some((descriptor) => targetOf(`/proc/${pid}/fd/${descriptor}`) === `socket:[${inode}]`);
    if (holds) return targetOf(`/proc/${pid}/exe`) !== WSL_RELAY;
  }
  return false;
}

function isNested(kind: keyof typeof FIRST_NAMESPACES): boolean {
  return (targetOf(`/proc/self/ns/${kind}`) ?? FIRST_NAMESPACES[kind]) !== FIRST_NAMESPACES[kind];
}

function targetOf(link: string): string | undefined {
  try {
    return fs.readlinkSync(link);
  } catch (error) {
    return unseen(error);
  }
}

/** What is gone, or is another account's, holds nothing of ours. */
function unseen(error: unknown): undefined {
  if (['ENOENT', 'ESRCH', 'EACCES', 'EPERM'].some((code) => hasCode(error, code))) return undefined;
  throw error;
}
