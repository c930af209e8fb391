import { once } from 'node:events';
import net from 'node:net';
import path from 'node:path';
import { forwardTo } from '../probe/forward.ts';
import { CannotCopy } from './kinds/kind.ts';
import type { PrivateServer } from './private-server.ts';
import { readsOnly } from './read-only.ts';
import type { Snapshot } from './seed.ts';
import { CannotKeepApart, isDown } from './service.ts';
import type { Service } from './service.ts';

type PrivateService = Extract<Service, { access: 'private' }>;

/** The command ran on a server that lacked something which has been copied since. */
export class SeedHasGrown extends Error {}

/** One command's use of one service. */
export class Visit {
  private readonly door = net.createServer({ allowHalfOpen: true }, (client) => this.welcome(client));
  private readonly clients = new Set<net.Socket>();
  private readonly admissions: Promise<void>[] = [];
  private own?: { server: PrivateServer; left: Snapshot };

  /** `interrupt` ends the command, whose result then says nothing about the code. */
  constructor(
    readonly service: Service,
    private readonly interrupt: (why: unknown) => void,
  ) {}

  /** Opens the Unix socket that is the sandbox's only way to the service. */
  async open(sockets: string, prepared?: Snapshot): Promise<void> {
    const { service } = this;
    if (service.access === 'private') {
      const from = prepared ?? service.seed.latest;
      // Not at the first connection, where a test's own clock would be running.
      if (from) await this.guarded(async () => void (this.own = await service.seed.start(from)));
    }
    await once(this.door.listen(path.join(sockets, String(service.port))), 'listening');
  }

  /** Answers the private server's data, which is whole only when it `isKept`. */
  async close(isKept: boolean): Promise<Snapshot | undefined> {
    const { service, own } = this;
    this.door.close();
    for (const client of this.clients) client.destroy();
    await Promise.all(this.admissions);
    await (isKept ? own?.server.stop() : own?.server.kill());
    if (service.access === 'private' && own && this.admissions.length > 0) {
      await this.guarded(async () => {
        await (await service.copier()).review?.(own.server.log());
        this.refuseOutdated(service);
      });
    }
    return own?.left;
  }

  private welcome(client: net.Socket): void {
    const { service } = this;
    this.clients.add(client);
    client.on('error', () => undefined).on('close', () => this.clients.delete(client));
    if (service.access === 'none') return this.interrupt(isDown(service, service.why));
    if (service.access === 'private') return void this.admissions.push(this.guarded(() => this.admit(service, client)));
    const why = 'a command sent it more than a read over HTTP, and ReplayX cannot copy this kind of server';
    const filter =
      service.access === 'read-only'
        ? readsOnly().on('error', () => this.interrupt(new CannotKeepApart(service.name, why)))
        : undefined;
    const { host, port } = service;
    forwardTo({ host, port }, (error) => this.interrupt(isDown(service, error.message)), filter)(client);
  }

  private async admit(service: PrivateService, client: net.Socket): Promise<void> {
    const read = await (await service.copier()).admit(client);
    this.refuseOutdated(service);
    if (!read || !this.own) return void client.end();
    client.unshift(read);
    forwardTo({ path: this.own.server.socket })(client);
  }

  private refuseOutdated({ seed }: PrivateService): void {
    if (seed.latest?.version !== this.own?.left.version) throw new SeedHasGrown();
  }

  private async guarded(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.interrupt(
        error instanceof CannotCopy ? new CannotKeepApart(this.service.name, error.message, error.next) : error,
      );
    }
  }
}
