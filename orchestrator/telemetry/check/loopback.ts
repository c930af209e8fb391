import { once } from 'node:events';
import net from 'node:net';
import type { AddressInfo } from 'node:net';

/** The only address that the check listens on or sends to. In the sandbox it is the sandbox's own. */
export const HOST = '127.0.0.1';

/** The check could not be made, which says nothing of the bug. */
export class CannotCheck extends Error {}

export async function listen(server: net.Server): Promise<number> {
  await once(server.listen(0, HOST), 'listening');
  return (server.address() as AddressInfo).port;
}

export const isListening = (port: number): Promise<boolean> =>
  new Promise((resolve) => {
    const socket = net.connect(port, HOST, () => (socket.destroy(), resolve(true)));
    socket.on('error', () => resolve(false));
  });

export async function freePort(): Promise<number> {
  const server = net.createServer();
  const port = await listen(server);
  await once(server.close(), 'close');
  return port;
}
