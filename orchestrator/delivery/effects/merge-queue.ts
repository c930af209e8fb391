import type { ActionOf, Approval } from '../../contracts/delivery.ts';
import { once } from '../../util/memoize.ts';
import { Failed, Unreachable } from '../errors.ts';
import type { Remote } from '../remote.ts';
import type { Effect, Step } from './effect.ts';

export const MERGE_STEP = 'merge';
const [JOIN_STEP, LEAVE_STEP] = ['join the merge queue', 'leave the merge queue'];

/** Whether the forge may still merge by itself what this approval asked for. */
export const mayBeQueued = ({ confirmed, unconfirmed }: Approval): boolean =>
  [...confirmed, unconfirmed].some((name) => name === JOIN_STEP || name === LEAVE_STEP) &&
  !confirmed.some((name) => name === MERGE_STEP || name === LEAVE_STEP);

/** The steps of a merge that the forge makes itself, once its queue has tested the result. */
export function queueSteps(
  { api }: Remote,
  { number, commit, baseBranch }: ActionOf<'merge'>,
  earlierRemoval: string | null,
): Omit<Effect, 'check'> {
  const pull = once(() => api.pulls.read(number));

  /** The queue is read first, so that one which merges in between does not look dropped. */
  async function read() {
    const { isQueued, lastRemoval } = await api.queue.read(number);
    const { state, url } = await api.pulls.read(number);
    const removal = !isQueued && lastRemoval?.id !== earlierRemoval ? lastRemoval : null;
    return { isQueued, removal, isMerged: state === 'merged', url };
  }

  const join: Step = {
    name: JOIN_STEP,
    async look() {
      const { isQueued, removal, isMerged, url } = await read();
      return (isQueued || isMerged || removal !== null) && { url };
    },
    prepare: pull,
    act: async () => api.queue.join(await pull(), commit),
  };

  const merge: Step = {
    name: MERGE_STEP,
    waiting: `It waits in the merge queue of ${baseBranch}.`,
    async look() {
      const { removal, isMerged } = await read();
      if (isMerged || !removal) return isMerged;
      throw new Failed(
        `It left the merge queue without a merge (${removal.reason}).`,
        'See why on its pull request, and ask for the merge again.',
      );
    },
  };

  const withdrawal: Step = {
    name: LEAVE_STEP,
    async look() {
      const { isQueued, isMerged } = await read();
      if (isMerged) throw new Unreachable('It merged before it could leave the queue.', 'That is confirmed next.');
      return !isQueued;
    },
    act: async () => api.queue.leave(await pull()),
  };
  return { steps: [join, merge], withdrawal };
}
