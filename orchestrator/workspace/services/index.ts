import fs from 'node:fs';
import path from 'node:path';
import type { Settings } from '../../contracts/settings.ts';
import { once } from '../../util/memoize.ts';
import type { Copy } from '../copy.ts';
import type { Removals } from '../removals.ts';
import type { Sandbox } from '../sandboxes/sandbox.ts';
import { identify } from './identify.ts';
import type { ProjectWords } from './project-words.ts';
import { discard, Seed } from './seed.ts';
import type { Snapshot } from './seed.ts';
import { CannotKeepApart } from './service.ts';
import type { Service } from './service.ts';
import { SeedHasGrown, Visit } from './visit.ts';

interface ServicesOptions {
  sandbox: Sandbox;
  scratch: string;
  removals: Removals;
  words: ProjectWords;
  signal: AbortSignal;
}

/** What one command runs with. */
interface Reach {
  /** The folder with a Unix socket for each service. */
  sockets?: string;
  signal: AbortSignal;
}

/** The services of replayx.yaml. A command gets a private server that holds a copy of the data, and never the original. */
export class Services {
  /** What the set-up command left, which the copy's other commands start from. */
  private readonly prepared = new WeakMap<Copy, Map<Service, Snapshot>>();
  private readonly shared = new WeakSet<Snapshot>();

  static async open(entries: Settings['services'], options: ServicesOptions): Promise<Services> {
    const byPort = new Map(Object.entries(entries).map(([name, entry]) => [entry.port, { name, ...entry }]));
    return new Services(await Promise.all([...byPort.values()].map((entry) => serviceOf(entry, options))), options);
  }

  private constructor(
    readonly all: Service[],
    private readonly options: ServicesOptions,
  ) {}

  /** Whether no command reaches a server of the operator's. */
  get arePrivate(): boolean {
    return this.all.every(({ access }) => access === 'private' || access === 'none');
  }

  /** Changes whenever more of the operator's data has been copied. */
  get version(): string {
    return this.all.map((service) => (service.access === 'private' ? service.seed.latest?.version : 0)).join();
  }

  /** Answers a function that gives another copy the servers' data as this one's set-up left it. */
  share(copy: Copy): (other: Copy) => Promise<void> {
    const left = new Map(this.prepared.get(copy));
    for (const snapshot of left.values()) this.shared.add(snapshot);
    return async (other) => {
      await this.release(other);
      this.prepared.set(other, new Map(left));
    };
  }

  private async release(copy: Copy): Promise<void> {
    const left = [...(this.prepared.get(copy)?.values() ?? [])];
    this.prepared.delete(copy);
    await Promise.all(left.filter((snapshot) => !this.shared.has(snapshot)).map(discard));
  }

  /** Does all the `work` on a copy again whenever it turns out to need data that had not been copied yet. */
  async untilSeeded<T>(copy: Copy, work: () => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await work();
      } catch (error) {
        if (!(error instanceof SeedHasGrown)) throw error;
        copy.builtFor = null;
      }
    }
  }

  /** Runs one command. Throws when it found a service down or out of bounds. */
  async serve<T>(
    copy: Copy,
    { role, text }: { role: 'setup' | 'command'; text: string },
    run: (reach: Reach) => Promise<T>,
  ): Promise<T> {
    const { scratch, removals, sandbox, signal, words } = this.options;
    if (this.all.length === 0 || !sandbox.hasPrivateNetwork) return run({ signal });
    words.noteCommand(text);
    if (role === 'setup') await this.release(copy);
    const prepared = this.prepared.get(copy) ?? new Map<Service, Snapshot>();
    this.prepared.set(copy, prepared);
    const [sockets, interruption] = [fs.mkdtempSync(path.join(scratch, 's')), new AbortController()];
    const visits = this.all.map((service) => new Visit(service, (why) => interruption.abort(why)));
    let result: T;
    try {
      await Promise.all(visits.map((visit) => visit.open(sockets, prepared.get(visit.service))));
      result = await run({ sockets, signal: AbortSignal.any([signal, interruption.signal]) });
    } finally {
      for (const visit of visits) {
        const left = await visit.close(role === 'setup');
        if (left && role === 'setup') prepared.set(visit.service, left);
        else if (left) await discard(left);
      }
      removals.discard(sockets);
    }
    interruption.signal.throwIfAborted();
    return result;
  }
}

async function serviceOf(
  { shared, ...entry }: Settings['services'][string] & { name: string },
  { sandbox, scratch, words }: ServicesOptions,
): Promise<Service> {
  if (shared) return { ...entry, access: 'shared' };
  if (!sandbox.launchServer) {
    const why = 'commands on this machine have no network of their own';
    throw new CannotKeepApart(entry.name, why, 'Use a sandbox that gives them one, as `replayx doctor` describes.');
  }
  const identity = await identify(entry);
  if (identity.is === 'down') return { ...entry, access: 'none', ...identity };
  if (identity.is === 'other') return { ...entry, access: 'read-only' };
  const { kind, answer } = identity;
  const seed = new Seed(sandbox.launchServer, scratch);
  const copier = once(() => kind.open({ ...entry, answer, words, seed }));
  return { ...entry, access: 'private', kind: kind.name, seed, copier };
}
