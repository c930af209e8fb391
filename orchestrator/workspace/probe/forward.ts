import net from 'node:net';

/** A connection handler that joins each client to `target`. An error on one side reaches the other as a closed socket. */
export const forwardTo =
  (target: net.NetConnectOpts, onUnreachable: (error: Error) => void = () => {}) =>
  (client: net.Socket): void => {
    const upstream = net.connect({ ...target, allowHalfOpen: true });
    upstream.once('error', onUnreachable).once('connect', () => upstream.off('error', onUnreachable));
    client.on('error', () => upstream.destroy()).pipe(upstream);
    upstream.on('error', () => client.destroy()).pipe(client);
  };
