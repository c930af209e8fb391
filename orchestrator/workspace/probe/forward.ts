import net from 'node:net';
import type { Transform } from 'node:stream';

/** A connection handler that joins each client to `target`. An error on one side reaches the other as a closed socket. */
export const forwardTo =
  (target: net.NetConnectOpts, onUnreachable: (error: Error) => void = () => {}, filter?: Transform) =>
  (client: net.Socket): void => {
    const upstream = net.connect({ ...target, allowHalfOpen: true });
    upstream.once('error', onUnreachable).once('connect', () => upstream.off('error', onUnreachable));
    client.on('error', () => upstream.destroy());
    (filter ? client.pipe(filter) : client).pipe(upstream);
    upstream.on('error', () => client.destroy()).pipe(client);
  };
