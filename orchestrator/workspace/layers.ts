import fs from 'node:fs';
import path from 'node:path';
import type { Copies } from './copies.ts';
import { Copy } from './copy.ts';
import { LayeredCopy } from './layered-copy.ts';
import { memoize, once } from './memoize.ts';
import { tryBubblewrap } from './sandbox.ts';
import type { Store } from './store.ts';
import { differing, makeWhiteout, readPlan, TreeLayer } from './tree-layer.ts';

/** An idle layer is reused when that writes at most this many files more than a new one would. */
const SPARE_WRITES = 100;

/** Copies that share one checkout of `head`. Null when the file system of `dir` cannot hold an overlay's layers. */
export async function openLayers(dir: string, store: Store, head: string, size: number): Promise<Copies | null> {
  if (!(await canLayer(dir))) return null;
  const base = new Copy(path.join(dir, 'base'), store);
  const checkOutBase = once(() => base.checkOut(head));
  const planOf = memoize((tree: string) => readPlan(store, head, tree));
  const idle = new Set<TreeLayer>();
  let [layers, copies] = [0, 0];
  return {
    size,
    async use(tree, work) {
      const plan = await planOf(tree);
      const [nearest] = [...idle]
        .map((layer) => ({ layer, writes: differing(layer.plan, plan).length + differing(plan, layer.plan).length }))
        .filter(({ writes }) => writes <= plan.size + SPARE_WRITES)
        .sort((a, b) => a.writes - b.writes);
      const layer = nearest?.layer ?? new TreeLayer(path.join(dir, `layer-${layers++}`), store);
      idle.delete(layer);
      await Promise.all([checkOutBase(), layer.follow(plan, tree)]);
      const copy = new LayeredCopy(path.join(dir, `copy-${copies++}`), store, [base.dir, layer.dir], tree);
      const result = await work(copy);
      copy.remove();
      idle.add(layer);
      return result;
    },
  };
}

/** A folder that is itself on an overlay, as in most containers, can take neither a whiteout nor an overlay's writes. */
async function canLayer(dir: string): Promise<boolean> {
  const trial = () => fs.mkdtempSync(path.join(dir, 'trial-'));
  const results = await Promise.all([
    makeWhiteout(path.join(dir, 'whiteout'), false),
    tryBubblewrap('--overlay-src', trial(), '--overlay', trial(), trial(), '/tmp'),
  ]);
  return results.every(({ failed }) => !failed);
}
