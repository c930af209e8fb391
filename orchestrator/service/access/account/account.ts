import type { Socket } from 'node:net';
import { messageOf } from '../../../contracts/errors.ts';
import { isOwnByLsof } from './lsof.ts';
import { isOwnByProc } from './proc.ts';

const ANOTHER_ACCOUNT = 'The request does not come from the account that started this server.';

/** A connection keeps its owner, so it is looked up once, however many requests it carries. */
const known = new WeakMap<Socket, Promise<string | null>>();

/** Why a loopback connection does not count as this account's. Null when it does. */
export function whyNotOwnAccount(socket: Socket): Promise<string | null> {
  const answer = known.get(socket) ?? lookUp(socket);
  known.set(socket, answer);
  return answer;
}

async function lookUp(socket: Socket): Promise<string | null> {
  const { remoteAddress, remotePort, localAddress, localPort } = socket;
  if (!remoteAddress || !remotePort || !localAddress || !localPort) return 'The connection is closed.';
  const isOwn = process.platform === 'linux' ? isOwnByProc : isOwnByLsof;
  try {
    const from = { address: plain(remoteAddress), port: remotePort };
    return (await isOwn({ from, to: { address: plain(localAddress), port: localPort } })) ? null : ANOTHER_ACCOUNT;
  } catch (error) {
    known.delete(socket);
    return `This server cannot tell which account is asking (${messageOf(error)}).`;
  }
}

const plain = (address: string): string => address.replace(/^::ffff:/, '');
