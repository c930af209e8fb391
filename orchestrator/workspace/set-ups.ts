// Runs the set-up command once for a tree, and gives other copies what it left.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import type { Execution } from './command.ts';
import type { Copy } from './copy.ts';
import type { Machinery } from './execute.ts';
import { runProgram } from './program.ts';
import type { Services } from './services/index.ts';

/** A short set-up of a large tree is quicker to run again than its result is to copy. */
const [ALWAYS_COPIED, FILES_A_MILLISECOND] = [500, 5];

type Restore = (copy: Copy) => Promise<void>;

export class SetUps {
  private readonly results = new Map<string, Promise<Restore | null>>();

  constructor(
    private readonly machinery: Machinery,
    private readonly services: Services,
  ) {}

  /** Sets up a copy that holds its tree. Answers the execution, or null when another copy's was enough. */
  async once(tree: string, copy: Copy, run: () => Promise<Execution>): Promise<Execution | null> {
    // What was set up on a server that has since been given more data is of no use.
    const keyNow = () => `${tree} ${this.services.version}`;
    const key = keyNow();
    const earlier = this.results.get(key);
    if (!earlier) {
      const execution = run();
      // One that was interrupted is left to the next copy.
      const result = execution.then(
        (ended) => this.keep(copy, ended),
        () => (this.results.delete(key), null),
      );
      this.results.set(key, result);
      await result;
      return execution;
    }
    const restore = await earlier;
    if (this.results.get(keyNow()) !== earlier) return this.once(tree, copy, run);
    return restore ? (await restore(copy), null) : run();
  }

  private async keep(copy: Copy, { receipt }: Execution): Promise<Restore | null> {
    const { store, launcher, removals } = this.machinery;
    const { size } = await store.entries(receipt.tree);
    if (receipt.exitCode !== 0 || size > ALWAYS_COPIED + FILES_A_MILLISECOND * receipt.milliseconds) return null;
    const kept = `${copy.dir}.${randomUUID()}`;
    // A set-up may leave a file that nobody can read. Each copy then runs its own.
    if (!(await duplicate(copy.dir, kept)).ok) return null;
    const shares = [launcher.caches.share(copy), this.services.share(copy)];
    return async (other) => {
      const old = `${other.dir}.${randomUUID()}`;
      fs.renameSync(other.dir, old);
      removals.discard(old);
      other.dirty = true;
      const { ok, stderr } = await duplicate(kept, other.dir);
      if (!ok) throw new Error(`What the set-up command left could not be copied: ${stderr}`);
      await Promise.all(shares.map(async (giveTo) => giveTo(other)));
    };
  }
}

/** Only where overlays are, which is on Linux. */
const duplicate = (from: string, to: string) =>
  runProgram('cp', ['-a', from, to], { env: { PATH: `/usr/bin:/bin:${process.env.PATH}` } });
