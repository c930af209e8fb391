import path from 'node:path';
import { memoize } from '../util/memoize.ts';
import type { Copies, CopiesOptions } from './copies.ts';
import { Copy } from './copy.ts';
import { LayeredCopy } from './layered-copy.ts';
import type { Overlay } from './sandboxes/sandbox.ts';
import { differing, makeWhiteout, readPlan, TreeLayer } from './tree-layer.ts';
import type { Plan } from './tree-layer.ts';

/** A layer with so few entries is kept for its own tree. */
const SMALL_LAYER = 4;

/** A layer, which all commands on its tree share. */
interface Lease {
  layer: TreeLayer;
  plan: Plan;
  ready: Promise<void>;
  users: number;
}

/** Copies that share one checkout of `head`. Null when the file system of `dir` cannot hold an overlay's layers. */
export async function openLayers(
  { dir, store, removals, head }: CopiesOptions,
  overlay: Overlay,
): Promise<Copies | null> {
  // A folder that is itself on an overlay, as in most containers, can take neither a whiteout nor an overlay's writes.
  const [whiteout, mounts] = await Promise.all([makeWhiteout(path.join(dir, 'whiteout')), overlay.worksIn(dir)]);
  if (!whiteout.ok || !mounts) return null;
  const base = new Copy(path.join(dir, 'base'), store);
  const checkedOut = base.checkOut(head);
  const prepared = Promise.allSettled([checkedOut]);
  const planOf = memoize((tree: string) => readPlan(store, head, tree));
  const leases = new Map<Plan, Lease>();
  let made = 0;

  const newLease = (plan: Plan): Lease => {
    const nearest = nearestIdle([...leases.values()], plan);
    if (nearest) leases.delete(nearest.plan);
    const layer = nearest?.layer ?? new TreeLayer(path.join(dir, `layer-${made++}`), store);
    return { layer, plan, ready: layer.follow(plan), users: 0 };
  };
  return {
    size: (await store.entries(head)).size,
    prepared,
    async use(tree, work) {
      const plan = await planOf(tree);
      const lease = leases.get(plan) ?? newLease(plan);
      leases.set(plan, lease);
      // A layer on which something failed is never idle again, since it may be half made.
      lease.users++;
      await Promise.all([checkedOut, lease.ready]);
      const below = [base.dir, lease.layer.dir];
      const copy = new LayeredCopy(path.join(dir, `copy-${made++}`), store, below, tree, base.index);
      const result = await work(copy);
      removals.discard(copy.dir, `${copy.dir}.index`);
      lease.users--;
      return result;
    },
  };
}

/** The idle layer that is least work to turn into `plan`, unless that is far more than making a new one. */
function nearestIdle(leases: Lease[], plan: Plan): Lease | undefined {
  return leases
    .filter((lease) => lease.users === 0 && lease.plan.entries.size > SMALL_LAYER)
    .map((lease) => ({ lease, writes: differing(lease.plan, plan).length + differing(plan, lease.plan).length }))
    .filter(({ writes }) => writes < 2 * plan.entries.size)
    .sort((a, b) => a.writes - b.writes)[0]?.lease;
}
