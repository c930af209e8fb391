import { setImmediate as settle } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MOST_CRASHES } from '../../orchestrator/service/queue/orders.ts';
import { Queue } from '../../orchestrator/service/queue/queue.ts';
import { scratch, write } from '../support/repository.ts';

const Step = fc.tuple(fc.constantFrom('add', 'add', 'seal', 'crash', 'crash', 'crash', 'cancel'), fc.nat());

test('in any order of reports, crashes and cancellations, each run is sealed once and none overtakes another', async () => {
  const home = scratch();
  let made = 0;
  const property = fc.asyncProperty(
    fc.integer({ min: 1, max: 3 }),
    fc.array(Step, { size: 'medium' }),
    async (workers, steps) => {
      const [added, sealed, cancelled] = [[] as string[], [] as string[], new Set<string>()];
      const launched: { runId: string; order: string }[] = [];
      const live: { runId: string; order: string; end: (ending) => void }[] = [];
      const launch = (runId, order) => {
        launched.push({ runId, order });
        const ended = new Promise<never>((end) => live.push({ runId, order, end }));
        return { ended, cancel: () => undefined, halt: () => undefined };
      };
      const hooks = {
        launch,
        isCancelled: (id) => cancelled.has(id),
        onSealed: (id) => sealed.push(id),
        log: () => undefined,
      };
      const queue = new Queue({ home, workers, workerCommand: [''], ...hooks });
      queue.start();
      async function play([kind, pick]: [string, number]) {
        const open = [...queue.running, ...queue.waiting];
        if (kind === 'add') queue.add(added[added.push(`run-${made++}`) - 1]);
        else if (kind === 'cancel' && open.length > 0) {
          cancelled.add(open[pick % open.length]);
          queue.cancel(open[pick % open.length]);
        } else if (live.length > 0) {
          const [{ runId, order, end }] = live.splice(pick % live.length, 1);
          const crashes = kind === 'crash' && order === 'run' ? 1 : 0;
          if (!crashes) write(home, { [`artifacts/${runId}/seal.json`]: '' });
          end({ text: kind, crashes });
        }
        await settle();
        await settle();
        expect(live.filter(({ order }) => order !== 'cancel').length).toBeLessThanOrEqual(workers);
        expect([...live.map(({ runId }) => runId), ...queue.waiting, ...sealed].sort()).toEqual(added.toSorted());
      }
      for (const step of steps) await play(step);
      while (live.length > 0) await play(['seal', 0]);

      expect(sealed.toSorted()).toEqual(added.toSorted());
      const tried = launched.filter(({ order }) => order === 'run').map(({ runId }) => runId);
      expect([...new Set(tried)]).toEqual(added.filter((id) => tried.includes(id)));
      for (const id of added) expect(tried.filter((each) => each === id).length).toBeLessThanOrEqual(MOST_CRASHES);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 50 });
});
