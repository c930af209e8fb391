import fs from 'node:fs';
import os from 'node:os';
import { hasCode } from '../../../contracts/errors.ts';
import type { Connection, Endpoint } from './connection.ts';
import { isHeldInside, mayBeForwarded } from './holder.ts';

/** The kernel hands a table out in pages, and can skip a row when other sockets close in between. */
const READS = 3;
const MAPPED = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 255, 255];
const IPV6_LOOPBACK = [...Array<number>(15).fill(0), 1];

const [readTcp, readTcp6] = [sharedReader('/proc/net/tcp'), sharedReader('/proc/net/tcp6')];

/** Whether this account opened the client's end, by Linux's tables of sockets. */
export async function isOwnByProc(connection: Connection): Promise<boolean> {
  for (let read = 0; read < READS; read++) {
    const socket = await findSocket(connection);
    if (socket) return socket.uid === process.geteuid?.() && (!mayBeForwarded() || (await isHeldInside(socket.inode)));
  }
  throw new Error('no open socket of this system is the other end');
}

interface Row {
  uid: number;
  inode: string;
}

/** An IPv6 socket may reach an IPv4 address, and is then in the IPv6 table. */
async function findSocket({ from, to }: Connection): Promise<Row | undefined> {
  const key = (prefix: number[]) => `: ${hexOf(from, prefix)} ${hexOf(to, prefix)} `;
  const inTcp = from.address === '::1' ? undefined : rowOf(await readTcp(), key([]));
  return inTcp ?? rowOf(await readTcp6(), key(MAPPED));
}

/** A socket that was closed stays listed for a while, with no inode and as if it were root's. */
function rowOf(table: string, key: string): Row | undefined {
  for (let at = table.indexOf(key); at >= 0; at = table.indexOf(key, at + 1)) {
    const [_state, _queues, _timer, _retries, uid, _timeout, inode = '0'] = table
      .slice(at + key.length, table.indexOf('\n', at))
      .split(/ +/);
    if (inode !== '0') return { uid: Number(uid), inode };
  }
  return undefined;
}

/** An address is printed as 32-bit words in the machine's byte order. */
function hexOf({ address, port }: Endpoint, prefix: number[]): string {
  const bytes = Buffer.from(address === '::1' ? IPV6_LOOPBACK : [...prefix, ...address.split('.').map(Number)]);
  if (os.endianness() === 'LE') bytes.swap32();
  return `${bytes.toString('hex')}:${port.toString(16).padStart(4, '0')}`.toUpperCase();
}

/** Callers that come during a read share the next one, as an older table may not know their connections. */
function sharedReader(file: string): () => Promise<string> {
  let [current, next]: [Promise<unknown>, Promise<string>?] = [Promise.resolve()];
  function read(): Promise<string> {
    next = undefined;
    const table = fs.promises.readFile(file, 'latin1').catch((error: unknown) => {
      // A kernel without IPv6 has no table for it.
      if (hasCode(error, 'ENOENT') && fs.existsSync('/proc/net/tcp')) return '';
      throw error;
    });
    current = table;
    return table;
  }
  return () => (next ??= current.then(read, read));
}
