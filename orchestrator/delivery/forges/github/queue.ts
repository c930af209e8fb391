import * as z from 'zod';
import type { Repository } from '../forge.ts';
import type { Api } from './api.ts';

const READ = `query ($owner: String!, $repo: String!, $number: Int!) {
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      isInMergeQueue
      timelineItems(last: 1, itemTypes: [REMOVED_FROM_MERGE_QUEUE_EVENT]) {
        nodes { ... on RemovedFromMergeQueueEvent { id reason } }
      }
    }
  }
}`;
const JOIN = `mutation ($id: ID!, $head: GitObjectID!) {
  enqueuePullRequest(input: { pullRequestId: $id, expectedHeadOid: $head }) { clientMutationId }
}`;
const LEAVE = `mutation ($id: ID!) { dequeuePullRequest(input: { id: $id }) { clientMutationId } }`;

const Queued = z.object({
  pullRequest: z.object({
    isInMergeQueue: z.boolean(),
    timelineItems: z.object({ nodes: z.array(z.object({ id: z.string(), reason: z.string().nullable() })) }),
  }),
});

export const queueOn = (api: Api): Repository['queue'] => ({
  async read(number) {
    const { isInMergeQueue, timelineItems } = (await api.query('the merge queue', READ, Queued, { number }))
      .pullRequest;
    const [last] = timelineItems.nodes;
    const reason = last?.reason?.toLowerCase().replaceAll('_', ' ') ?? 'no reason given';
    // A merge takes it out of the queue too, which may show before the merge does.
    if (reason === 'merged') return { isQueued: true, lastRemoval: null };
    return { isQueued: isInMergeQueue, lastRemoval: last ? { id: last.id, reason } : null };
  },
  join: ({ id }, head) => api.mutate('enqueuePullRequest', JOIN, { id, head }),
  leave: ({ id }) => api.mutate('dequeuePullRequest', LEAVE, { id }),
});
