import { once } from 'node:events';
import net from 'node:net';
import path from 'node:path';
import { OperatorError } from '../contracts/errors.ts';
import type { Settings } from '../contracts/settings.ts';
import { forwardTo } from './probe/forward.ts';

export interface Services {
  /** Throws when a command has found a service down, since its result then says nothing about the code. */
  refuseUnreachable: () => void;
  close: () => void;
}

/** Opens a Unix socket in `folder` for each named host service. The sandbox has no other way out. */
export async function openServices(services: Settings['services'], folder: string): Promise<Services> {
  let down: OperatorError | undefined;
  const byPort = new Map(Object.entries(services).map(([name, service]) => [service.port, { name, ...service }]));
  const servers = [...byPort.values()].map(({ name, host, port }) => {
    const onUnreachable = (error: Error) => {
      down ??= new OperatorError(
        `replayx.yaml, services: ${name} does not answer at ${host}:${port} (${error.message}).`,
        'Start it, or remove the entry.',
      );
    };
    return net
      .createServer({ allowHalfOpen: true }, forwardTo({ host, port }, onUnreachable))
      .listen(path.join(folder, String(port)));
  });
  await Promise.all(servers.map((server) => once(server, 'listening')));
  return {
    refuseUnreachable() {
      if (down) throw down;
    },
    close: () => servers.forEach((server) => server.close()),
  };
}
