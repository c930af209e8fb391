import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import type { AddressInfo } from 'node:net';
import { hasCode, messageOf, OperatorError } from '../contracts/errors.ts';

interface Listening {
  listener: http.Server;
  port: number;
  /** How a browser on this machine names the address. */
  name: string;
  close: () => Promise<void>;
}

/** For an address that links call `localhost`: the other address that this name may lead to. */
const OTHER_LOCALHOST: Record<string, string> = { '127.0.0.1': '::1', '0.0.0.0': '::1', '::1': '127.0.0.1' };

export const hostNameOf = (host: string): string =>
  ['127.0.0.1', '0.0.0.0', '::'].includes(host) ? 'localhost' : net.isIPv6(host) ? `[${host}]` : host;

/** Opens the port. Under `localhost` it takes both addresses, or another account could listen on one and collect tokens. */
export async function listen(host: string, wanted: number): Promise<Listening> {
  const listener = http.createServer().listen(wanted, host);
  await once(listener, 'listening').catch((error: unknown) => refuse(host, wanted, error));
  const { address, port } = listener.address() as AddressInfo;
  const name = hostNameOf(host);
  const second = net.createServer({ allowHalfOpen: true, noDelay: true }, (socket) =>
    listener.emit('connection', socket),
  );
  async function close(): Promise<void> {
    second.close();
    listener.close().closeAllConnections();
  }

  const other = name === 'localhost' && OTHER_LOCALHOST[address];
  if (!other) return { listener, port, name, close };
  try {
    await once(second.listen(port, other), 'listening');
  } catch (error) {
    const machineLacksIt = hasCode(error, 'EADDRNOTAVAIL') || hasCode(error, 'EAFNOSUPPORT');
    if (!machineLacksIt) {
      await close();
      return wanted === 0 && hasCode(error, 'EADDRINUSE') ? listen(host, 0) : refuse(other, port, error);
    }
  }
  return { listener, port, name, close };
}

function refuse(host: string, port: number, error: unknown): never {
  const problem = hasCode(error, 'EADDRINUSE') ? 'is in use' : `cannot be used (${messageOf(error)})`;
  throw new OperatorError(`Port ${port} of ${host} ${problem}.`, 'Choose another with --port.', { cause: error });
}
